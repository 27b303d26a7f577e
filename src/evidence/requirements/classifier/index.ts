import type { Block, Document, Span } from '../../documents/types.js';
import { featuresOf } from './features.js';
import { type Model, scoresOf } from './score.js';
import { placedSentences } from './sentences.js';
import { shippedModel } from './weights.js';

export interface ClassifiedSentence extends Span {
  /** From 0 to 1: how likely it is to be a requirement. */
  score: number;
  verdict: 'requirement' | 'candidate' | 'other';
}

/** Judges every sentence of a document's paragraphs, list items and table rows. It was trained on English alone. */
export function classifySentences(document: Document): Map<Block, ClassifiedSentence[]> {
  const model = shippedModel();
  const sentences = placedSentences(document);
  const scores = scoresOf(sentences, featuresOf(sentences), model);
  const byBlock = new Map<Block, ClassifiedSentence[]>();
  for (const [index, { block, start, end }] of sentences.entries()) {
    const score = scores[index] ?? 0;
    const classified = byBlock.get(block) ?? [];
    classified.push({ start, end, score, verdict: verdictOf(score, model.thresholds) });
    byBlock.set(block, classified);
  }
  return byBlock;
}

export function verdictOf(score: number, thresholds: Model['thresholds']): ClassifiedSentence['verdict'] {
  if (score >= thresholds.requirement) return 'requirement';
  return score >= thresholds.candidate ? 'candidate' : 'other';
}
