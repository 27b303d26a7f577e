import { digest } from '../../core/digest.js';
import { oneLine, plain } from '../../core/text.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { overlap, terms } from '../../language/terms.js';

const QUOTE_OR_INVISIBLE = /['"`‘’‚“”„«»‹›\p{Cf}]/gu;
const DASHES = /\p{Pd}+/gu;
/** Keywords that authors capitalise for emphasis only. Elsewhere letter case counts: it may be a name or a message. */
const KEYWORD =
  /\b(?:shall|must|should|may|will|not|given|when|then|and|or|but|if|while|where|the|required|optional)\b/gi;
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
/** A space that a wrap or a formatter may have added: any that does not part two words of a spaced script. */
const LOOSE_SPACE = new RegExp(` (?=[^\\p{L}\\p{N}]|[${UNSPACED}])|(?<=[^\\p{L}\\p{N}]|[${UNSPACED}]) `, 'gu');
const UNSPACED_PAIR = new RegExp(`(?=([${UNSPACED}]{2}))`, 'gu');
/** A quotation, or else a mark after a number, which then stands for inches, feet, seconds or minutes. */
const QUOTATION_OR_UNIT =
  /(?<![\p{L}\p{N}])(?:["“„][^"“”]{0,400}["“”]|['‘‚][^'‘’]{0,400}['‘’])|(?<=\d)(?:(["”])|(['’])(?!\p{L}|\d{3}))/gu;
const CLOSING_MARK = /[.;,:。]$/;
const NUMBER = /\p{N}+/gu;

/** All the words that a test of the requirement rests on, without its id. */
export function wordingOf({ text, leadIn, items = [], example }: Requirement): string {
  const missing = (part: string | undefined): part is string => part !== undefined && !text.includes(part);
  const parts = [...[leadIn].filter(missing), text, items.filter(missing).join('; '), ...[example].filter(missing)];
  return oneLine(plain(parts.join(' ')));
}

/** Equal for two texts that differ only in wrapping, quote style and markup. */
export function bareText(text: string): string {
  return oneLine(text.normalize('NFKC').replace(QUOTE_OR_INVISIBLE, ''))
    .replace(DASHES, '-')
    .replace(KEYWORD, (word) => word.toLowerCase())
    .replace(LOOSE_SPACE, '');
}

/** As `bareText`, for a whole statement. A list item may lose its capital and its full stop, but 5' is not 5". */
export function bareStatement(wording: string): string {
  const unitFor = (found: string, inches?: string, feet?: string) => (inches ? '″' : feet ? '′' : found);
  return hashedWords(/\d['’"”]/.test(wording) ? wording.replace(QUOTATION_OR_UNIT, unitFor) : wording);
}

/** Stored digests are made of this, so it never changes. */
export function hashedWords(wording: string): string {
  const bare = bareText(wording).replace(CLOSING_MARK, '');
  return bare.charAt(0).toLowerCase() + bare.slice(1);
}

export function sameWords(a: string, b: string): boolean {
  return a === b || bareStatement(a) === bareStatement(b);
}

/** What `overlap` compares to tell a rewording from another statement. */
export function traits(text: string): Set<string> {
  const pairs = [...text.matchAll(UNSPACED_PAIR)].map(([, pair = '']) => pair);
  return new Set([...terms(text), ...(text.match(NUMBER) ?? []), ...pairs]);
}

/** The items whose text has at least the `least` share of its traits in common with `wanted`, the most alike first. */
export function mostAlike<Item>(items: Item[], textOf: (item: Item) => string, wanted: string, least: number): Item[] {
  const own = traits(wanted);
  return items
    .map((item) => ({ item, score: overlap(own, traits(textOf(item))) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

export function wordingHash(wording: string): string {
  return digest(hashedWords(wording));
}

/** An id, with the mark that we put on one that has passed to another requirement. */
const TRACE_ID = /[\p{L}\p{N}]+(?:(?:[-_./:{}]|\[\]){1,4}[\p{L}\p{N}]+)*\}?(?: \(removed\))?/gu;

export function idsIn(text: string): string[] {
  return [...new Set(text.match(TRACE_ID))];
}

export function replaceIds(text: string, ids: Map<string, string>, most = Infinity): string {
  let left = most;
  return text.replace(TRACE_ID, (id) => (ids.has(id) && left-- > 0 ? (ids.get(id) ?? id) : id));
}
