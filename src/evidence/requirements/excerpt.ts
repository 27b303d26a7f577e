import { countLeading } from '../../core/lists.js';
import type { Source } from '../../core/source.js';
import { sentenceSpans } from '../../language/sentences.js';
import { sourceOf } from '../documents/locate.js';
import type { Block, Document, Span } from '../documents/types.js';

/** A run of a block's text that still knows where it stands. */
export interface Excerpt extends Span {
  block: Block;
  text: string;
}

const AFTERTHOUGHT = /^\((?!P\d\)|Priority\b)[^()]{0,200}[^().!?]\)\.?$/i;

export function excerptOf(block: Block): Excerpt {
  return { block, start: 0, end: block.text.length, text: block.text };
}

/** Offsets count from the excerpt's own start. White space at either end is left out. */
export function slice(excerpt: Excerpt, from: number, to = excerpt.text.length): Excerpt {
  const piece = excerpt.text.slice(from, to);
  const text = piece.trim();
  const start = excerpt.start + from + (text ? piece.length - piece.trimStart().length : 0);
  return { block: excerpt.block, start, end: start + text.length, text };
}

/** Cuts before each offset, which must ascend, and drops empty pieces. */
export function splitAt(excerpt: Excerpt, offsets: number[]): Excerpt[] {
  return [0, ...offsets].map((from, index) => slice(excerpt, from, offsets[index])).filter(({ text }) => text);
}

export function offsetsOf(pattern: RegExp, text: string): number[] {
  return [...text.matchAll(pattern)].map(({ index }) => index);
}

/** A bracket after a full stop, as in "It locks. (5 minutes)", stays with its sentence. */
export function sentencesOf(excerpt: Excerpt): Excerpt[] {
  const sentences: Excerpt[] = [];
  for (const { start, end } of sentenceSpans(excerpt.text)) {
    const sentence = slice(excerpt, start, end);
    const owner = AFTERTHOUGHT.test(sentence.text) ? sentences.pop() : undefined;
    sentences.push(owner ? stretch(owner, sentence) : sentence);
  }
  return sentences;
}

/** From the start of one excerpt to the end of a later one in the same block. */
export function stretch({ block, start }: Excerpt, { end }: Excerpt): Excerpt {
  return { block, start, end, text: block.text.slice(start, end) };
}

/** The bold runs that reach into the excerpt, counted from its start. */
export function boldRuns({ block, start, end }: Excerpt): Span[] {
  return block.strong
    .filter((run) => run.end > start && run.start < end)
    .map((run) => ({ start: Math.max(run.start, start) - start, end: Math.min(run.end, end) - start }));
}

export function locate(first: Excerpt, last = first): Source {
  const source = sourceOf(first.block, first.start, first.end);
  const { line, endLine = line } = sourceOf(last.block, last.start, last.end);
  return endLine === undefined || endLine === source.line ? source : { ...source, endLine };
}

/** Of spans in ascending order, the first that ends after the offset, or else the last. */
export function indexAt(spans: Span[], offset: number): number {
  return Math.min(
    countLeading(spans, ({ end }) => end <= offset),
    Math.max(0, spans.length - 1),
  );
}

export function linesOf(excerpt: Excerpt): Excerpt[] {
  return splitAt(excerpt, offsetsOf(/\n/g, excerpt.text));
}

/** For each block, the next one of its document. */
export function blocksAfter(documents: Document[]): Map<Block, Block> {
  return new Map(documents.flatMap(({ blocks }) => blocks.slice(1).map((next, at) => [blocks[at] ?? next, next])));
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]{1,2}|[\p{L}\p{N}]+/gu) ?? [];
}
