import { withoutLiterals } from './masked.js';

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

/** Words that are common in one group and are not words of the other. */
const ENGLISH = wordSet(
  'the of and to is are be been shall must should can cannot with that this these for from when if then not it its they their by at or has have which user users after before only each every',
);
const OTHER = wordSet(
  [
    'der die das und ist sind wird werden nicht ein eine einen einer mit für von zu zur zum auf wenn dann muss müssen soll kann können dem den ich möchte bei nach im',
    'le la les des du une est sont doit doivent peut pour avec dans sur pas que qui lorsque alors et au aux je être',
    'el los las del una es debe deben puede para con por cuando entonces se en de y su quiero usuario sistema',
    'uma um não deve devem pode quando então com ao da dos é usuário',
    'il gli di che della sono può allora utente è',
    'het een van niet moet kan wordt zijn voor gebruiker',
    'och att är ska inte som på ikke skal nie się jest musi oraz yang dan harus untuk dengan bir ve için của và phải',
  ].join(' '),
);
export const SHALL_OR_MUST = /\b(?:shall|must)\b/i;
const NON_LATIN_LETTER = /(?!\p{Script=Latin})\p{L}/gu;

/** Code spans and quoted strings do not count. A text that gives no sign either way is `whenUnsure`. */
export function isEnglish(text: string, whenUnsure = true): boolean {
  const prose = withoutLiterals(text).toLowerCase();
  const words = prose.match(/\p{Script=Latin}+/gu) ?? [];
  const foreignLetters = prose.match(NON_LATIN_LETTER)?.length ?? 0;
  if (foreignLetters > 1 && foreignLetters > words.length / 2) return false;
  const english = words.filter((word) => ENGLISH.has(word)).length;
  const other = words.filter((word) => OTHER.has(word)).length;
  if (english === other || (english === 0 && other === 1)) return whenUnsure;
  return english > other;
}
