import { fold } from '../../core/fold.js';
import { terms } from '../../language/terms.js';
import { EMPTY_PHRASES, GENERIC_WORDS, STAND_INS } from './filler-words.js';

const GENERIC = terms(GENERIC_WORDS);
const PARTICULAR = /[\d`"“]/;
const STAND_IN = new Set(STAND_INS.map(fold));

/**
 * The words by which a line would fit any product, if it has such: a stand-in such as "TBD", a phrase such as
 * "works as expected", or nothing but generic words. What the author's own text (`cited`) says is never filler.
 */
export function fillerIn(line: string, cited: readonly string[] = []): string | undefined {
  const folded = fold(line);
  if (STAND_IN.has(folded)) return line.trim();
  const isAuthors = (words: string) => cited.some((text) => fold(text).includes(fold(words)));
  const lower = line.toLowerCase();
  const phrase = EMPTY_PHRASES.find((words) => lower.includes(words) && !isAuthors(words));
  if (phrase) return phrase;
  const used = [...terms(line)];
  const generic = used.length > 0 && used.every((term) => GENERIC.has(term)) && !PARTICULAR.test(line);
  return generic && !isAuthors(line) ? line.trim() : undefined;
}
