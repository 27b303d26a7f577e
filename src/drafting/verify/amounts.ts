import { findAmounts } from '../../language/amounts.js';
import { type Measure, NUMBER_WORDS } from '../../language/units.js';

/** A number as the verifier compares it: without its sign, and with the last word of its unit. */
export interface ClaimedAmount {
  /** As written, with its unit. */
  text: string;
  value: number;
  /** Lower case. Empty for a bare number. */
  unit: string;
  measure?: Measure;
}

const DIGITS = /\d+(?:[.,]\d+)*/g;
const LITERAL_MARKS = /[`"“”]/g;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]+/gu;
const REPETITIONS = new Map([
  ['once', 1],
  ['twice', 2],
]);

export function amountsOf(text: string): ClaimedAmount[] {
  const spaced = text.replace(LITERAL_MARKS, ' ').replace(UNSPACED, ' $& ');
  return findAmounts(spaced).map(({ start, end, value, unit, measure }) => ({
    text: spaced.slice(start, end),
    value: Math.abs(value),
    unit: unit.toLowerCase().split(' ').at(-1) ?? '',
    ...(measure && measure !== 'physical' && { measure }),
  }));
}

/** `amountsOf`, with the numbers that it passes over: those in identifiers, versions and other languages' formats. */
export function allAmountsOf(text: string): ClaimedAmount[] {
  const amounts = amountsOf(text.replace(/\ban? (?=(?:second|minute|hour|day|week|month|year)\b)/gi, '1 '));
  const runs = (text.normalize('NFKC').match(DIGITS) ?? []).flatMap((run) => [
    Number(run.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.')),
    ...(/[.,].*[.,]/.test(run) ? run.split(/[.,]/).map(Number) : []),
  ]);
  const worded = (text.toLowerCase().match(/[a-z]+/g) ?? []).flatMap(
    (word) => NUMBER_WORDS.get(word) ?? REPETITIONS.get(word) ?? [],
  );
  const others = [...runs, ...worded].filter((value) => !amounts.some((amount) => amount.value === value));
  return [...amounts, ...others.map((value) => ({ text: String(value), value, unit: '' }))];
}
