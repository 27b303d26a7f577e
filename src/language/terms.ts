import { stemmer } from 'stemmer';
import { spaceHumps } from '../core/identifiers.js';
import { remembering } from './remembering.js';
import { STOP_WORDS } from './stop-words.js';

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;
const CONTRACTED_NEGATIVE = /n['’]t$/;
const CLITIC = /['’].*/;
const NUMBER = /^\p{N}+$/u;

/** Empty for a word that is no term. */
const termOf = remembering((written) => {
  const word = written.replace(CLITIC, '');
  const idle = word.length < 2 || STOP_WORDS.has(word) || NUMBER.test(word) || CONTRACTED_NEGATIVE.test(written);
  return idle ? '' : stemmer(word);
});

/**
 * What a text is about: its stemmed content words, in order of first use. Identifiers are split, so `maxRetries`
 * meets "max retries". Numbers and negations are left out: a statement and its opposite have the same terms.
 */
export function terms(text: string): Set<string> {
  const found = new Set<string>();
  for (const written of spaceHumps(text).toLowerCase().match(WORD) ?? []) {
    const term = termOf(written);
    if (term) found.add(term);
  }
  return found;
}

export function sharedTerms(a: ReadonlySet<string>, b: ReadonlySet<string>): string[] {
  return [...a].filter((term) => b.has(term));
}

/** The share of all their terms that both texts have, from 0 to 1. Texts without terms have nothing in common. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = sharedTerms(a, b).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}
