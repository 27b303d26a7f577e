import { groupBy } from '../../../core/group-by.js';
import type { Block, Document, Span } from '../../documents/types.js';
import { indexAt } from '../excerpt.js';
import { featuresOf } from './features.js';
import { type Model, scoresOf } from './score.js';
import { placedSentences } from './sentences.js';
import { shippedModel } from './weights.js';

export interface ScoredSentence extends Span {
  block: Block;
  text: string;
  /** From 0 to 1: how likely it is to be a requirement. */
  score: number;
}

/** Scores every sentence of a document's paragraphs, list items and table rows. It was trained on English alone. */
export function scoreSentences(document: Document): ScoredSentence[] {
  const model = shippedModel();
  const sentences = placedSentences(document);
  const scores = scoresOf(sentences, featuresOf(sentences), model);
  return sentences.map(({ block, start, end, text }, at) => ({ block, start, end, text, score: scores[at] ?? 0 }));
}

/** Finds the score of the sentence that holds the middle of a span. */
export function scoreFinder(scored: ScoredSentence[]): (span: Span & { block: Block }) => number {
  const byBlock = groupBy(scored, ({ block }) => block);
  return ({ block, start, end }) => {
    const sentences = byBlock.get(block) ?? [];
    return sentences[indexAt(sentences, (start + end) / 2)]?.score ?? 0;
  };
}

/** The least scores of a requirement and of a candidate, which training sets. */
export function thresholds(): Model['thresholds'] {
  return shippedModel().thresholds;
}
