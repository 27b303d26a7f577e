import type { SentenceFeatures } from './features.js';
import type { PlacedSentence } from './sentences.js';
import type { Vector } from './vector.js';

/** A logistic regression. */
export interface Linear {
  bias: number;
  weights: ArrayLike<number>;
  /** What a weight of 1 stands for. Default: 1. */
  unit?: number;
}

/** Judges each sentence alone: by its wording, and by its wording and setting together. */
export interface FirstPass {
  wording: Linear;
  whole: Linear;
}

export interface Model {
  first: FirstPass;
  /** Over what `neighbourhoods` gives. */
  second: Linear;
  thresholds: { requirement: number; candidate: number };
}

/** For each sentence of one document, the probability that it is a requirement. */
export function scoresOf(
  sentences: PlacedSentence[],
  features: SentenceFeatures[],
  { first, second }: Pick<Model, 'first' | 'second'>,
): number[] {
  return neighbourhoods(sentences, features, first).map((inputs) => sigmoid(second.bias + dot(inputs, second)));
}

/** What the first pass makes of each sentence, of those beside it, and of its list, section and document. */
export function neighbourhoods(sentences: PlacedSentence[], features: SentenceFeatures[], first: FirstPass): Vector[] {
  const byWording = features.map(({ wording }) => first.wording.bias + dot(wording, first.wording));
  const byWhole = features.map(
    ({ wording, setting }) => first.whole.bias + dot(wording, first.whole) + dot(setting, first.whole),
  );
  const around = [byWording, byWhole].flatMap((odds) => {
    const leanings = odds.map((value) => 2 * sigmoid(value) - 1);
    return [
      odds.map((value) => value / 2),
      neighbour(sentences, leanings, -1),
      neighbour(sentences, leanings, 1),
      meanOfOthers(sentences, leanings, ({ block }) => block),
      meanOfOthers(sentences, leanings, ({ group }) => group),
      meanOfOthers(sentences, leanings, ({ section }) => section),
      meanOfOthers(sentences, leanings, ({ block }) => block.section.at(-2) ?? ''),
      meanOfOthers(sentences, leanings, () => 'document'),
    ];
  });
  const slots = around.map((_, slot) => slot);
  return sentences.map((_, index) => ({ slots, values: around.map((column) => column[index] ?? 0) }));
}

function neighbour(sentences: PlacedSentence[], leanings: number[], step: number): number[] {
  return sentences.map(({ section }, index) =>
    sentences[index + step]?.section === section ? (leanings[index + step] ?? 0) : 0,
  );
}

/** The mean over the other sentences with the same key, drawn towards 0 where they are few. */
function meanOfOthers(
  sentences: PlacedSentence[],
  leanings: number[],
  keyOf: (sentence: PlacedSentence) => unknown,
): number[] {
  const totals = new Map<unknown, { sum: number; count: number }>();
  const own = sentences.map((sentence, index) => {
    const key = keyOf(sentence);
    const total = totals.get(key) ?? { sum: 0, count: 0 };
    totals.set(key, total);
    total.sum += leanings[index] ?? 0;
    total.count++;
    return total;
  });
  return own.map(({ sum, count }, index) => (sum - (leanings[index] ?? 0)) / count);
}

function dot({ slots, values }: Vector, { weights, unit = 1 }: Linear): number {
  let sum = 0;
  for (let at = 0; at < slots.length; at++) sum += (values[at] ?? 0) * (weights[slots[at] ?? 0] ?? 0);
  return sum * unit;
}

function sigmoid(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}
