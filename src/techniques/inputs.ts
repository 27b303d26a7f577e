// The wording that the techniques for input values share.
import type { Passage } from '../core/source.js';

export const ACCEPTED = 'It is accepted';
/** A product may refuse a value, or give no way to enter it. */
export const NOT_ACCEPTED = 'It is refused, or cannot be entered at all';

export function ruleLine({ quote }: Passage): string {
  return `Rule: “${quote}”`;
}

/** Lowers the capital that a word has only because it opened a sentence. Names such as `API` and `Order_Form` stay. */
export function asName(words: string): string {
  return words.replace(/^(?:THE|A|\p{Lu}\p{Ll}+)(?= (?!\p{Lu}\p{Ll})|$)|^(?:THE|The|An?)(?= )/u, (word) =>
    word.toLowerCase(),
  );
}
