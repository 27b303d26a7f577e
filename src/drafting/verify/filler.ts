import { fold } from '../../core/fold.js';
import { terms } from '../../language/terms.js';

const EMPTY_PHRASE =
  /\b(?:(?:work(?:s|ing)?|functions?|behaves?|operates|handled) (?:correctly|properly|appropriately|gracefully|fine|as (?:expected|intended|designed|specified))|everything works|requirement is (?:met|satisfied)|lorem ipsum)/g;
const EMPTY_PHRASE_ELSEWHERE =
  /funktioniert (?:wie erwartet|korrekt)|fonctionne (?:comme prévu|correctement)|funciona (?:correc?tamente|como se espera)|работает корректно|符合预期|功能正常|正常に動作する/g;
const GENERIC = terms(`verify check ensure confirm test case perform execute run step action system
  application app feature functionality function behaviour behavior result outcome expected correct correctly proper
  properly appropriate work pass success successful successfully ok good fine requirement happen occur issue problem thing`);
const PARTICULAR = /[\d`"“]/;
const STAND_IN = new Set(['', 'TBD', 'TODO', 'n/a', 'none', 'null', 'string', 'xxx', 'placeholder'].map(fold));

/**
 * The words by which a line would fit any product, if it has such: a stand-in such as "TBD", a phrase such as
 * "works as expected", or nothing but generic words. What the author's own text (`cited`) says is never filler.
 */
export function fillerIn(line: string, cited: readonly string[] = []): string | undefined {
  const folded = fold(line);
  if (STAND_IN.has(folded)) return line.trim();
  const isAuthors = (words: string) => cited.some((text) => fold(text).includes(fold(words)));
  const phrases = [EMPTY_PHRASE, EMPTY_PHRASE_ELSEWHERE].flatMap((pattern) => line.toLowerCase().match(pattern) ?? []);
  const phrase = phrases.find((words) => !isAuthors(words));
  if (phrase) return phrase;
  const used = [...terms(line)];
  const generic = used.length > 0 && used.every((term) => GENERIC.has(term)) && !PARTICULAR.test(line);
  return generic && !isAuthors(line) ? line.trim() : undefined;
}
