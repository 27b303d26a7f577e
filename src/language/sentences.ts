import { remembering } from './remembering.js';

/** Offsets into the text; `end` is exclusive. */
export interface SentenceSpan {
  start: number;
  end: number;
}

/** A full stop after one of these never ends a sentence. */
const ABBREVIATIONS = new Set(
  'e.g eg i.e ie cf vs viz approx incl excl resp esp fig figs sec sect ref para vol mr mrs ms dr prof st al z.b d.h u.a bzw bzgl ggf vgl inkl nr p.ex ej'.split(
    ' ',
  ),
);
/** These end a sentence only before a capital letter. */
const ABBREVIATIONS_BEFORE_NUMBERS = new Set('no max min etc p pp v ver ca art req'.split(' '));
/** Units that are spelt like one of the abbreviations: `50 ms.` and `5 sec.` do end a sentence. */
const UNIT_AFTER_NUMBER = /\d ?(?:ms|sec)$/i;

const ENCLOSED =
  /`[^`\n]{1,400}`|"[^"\n]{1,300}"|“[^”\n]{1,300}”|「[^」\n]{1,300}」|\([^()\n]{1,400}\)|（[^（）\n]{1,400}）/u;
const STOP = /[.!?]{1,3}["”’')\]]{0,2}(?= |$)|[。！？][”」）]?|\n|(?<=\p{Ll}{3})\.(?=\p{Lu}\p{Ll}{2,15}[ ,])/u;
const ENCLOSED_OR_STOP = new RegExp(`(?<enclosed>${ENCLOSED.source})|${STOP.source}`, 'gu');
const ENDS_WITH_OWN_STOP = /[.!?]["”)]$/;

/** Where each sentence of a text lies. Nothing inside a code span, a quotation or a parenthesis ends one. */
export const sentenceSpans = remembering((text): readonly SentenceSpan[] => {
  const spans: SentenceSpan[] = [];
  let start = 0;
  const close = (end: number): void => {
    const piece = text.slice(start, end);
    const from = end - piece.trimStart().length;
    if (from < end) spans.push({ start: from, end: start + piece.trimEnd().length });
    start = end;
  };
  for (const match of text.matchAll(ENCLOSED_OR_STOP)) {
    const end = match.index + match[0].length;
    const before = text.slice(Math.max(start, match.index - 24), match.index);
    const after = text.slice(end, end + 24);
    const ends = match.groups?.enclosed
      ? ENDS_WITH_OWN_STOP.test(match[0]) && /^ \p{Lu}\p{Ll}/u.test(after)
      : endsSentence(before, match[0], after);
    if (ends) close(end);
  }
  close(text.length);
  return spans;
});

function endsSentence(before: string, stop: string, after: string): boolean {
  if (!/^[.!?]/.test(stop)) return true;
  const next = after.trimStart();
  if (stop !== '.') return !/^\p{Ll}/u.test(next);
  const word = (/[\p{L}.]*$/u.exec(before)?.[0] ?? '').toLowerCase();
  if (ABBREVIATIONS.has(word) && !UNIT_AFTER_NUMBER.test(before)) return false;
  if (ABBREVIATIONS_BEFORE_NUMBERS.has(word) || /^(?:\p{L}\.)+\p{L}$/u.test(word)) return /^\p{Lu}\p{Ll}/u.test(next);
  if (/^\s*(?:[\d.]+|\p{L})$/u.test(before)) return false;
  // A sentence may open with a name such as `iOS` or `kubelet`, but `Foo.bar` without a space is one name.
  if (!after.startsWith(' ') && after !== '') return /(?:^| )\p{Ll}+$/u.test(before);
  return true;
}
