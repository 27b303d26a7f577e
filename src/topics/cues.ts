import { identifierWords } from '../core/identifiers.js';
import type { Block } from '../evidence/documents/types.js';
import type { Cues, Idea, Match, Topic } from './types.js';

/** A cue in a text. */
export interface Hit {
  /** As the topic lists it. Two hits of one cue are one piece of evidence. */
  cue: string;
  /** The words that it matched. */
  words: string;
  sure: boolean;
  /** The index of its first word. */
  at: number;
}

/** Stands between clauses, so that no cue reaches from one into the next. */
const BREAK = '.';
/** In a cue, this stands for a few words of the same clause. */
const GAP = '...';
const LONGEST_GAP = 5;
const WORD_OR_BREAK = /[\p{L}\p{N}]+|[.,;:!?|](?=\s)|[()\n]/gu;
const ADDRESS = /\bhttps?:\/\/\S+/g;
const DISOWNED = /\b(?:out[- ]of[- ]scope|exclusions|future (?:enhancement|version|release|work)s?)\b|^exclude\b/i;
/** Passed over, so that "delete account" also finds "delete their account". */
const DETERMINERS = new Set(['a', 'an', 'the', 'their', 'its', 'his', 'her', 'my', 'your', 'our', 's']);

export function proseWords(text: string): string[] {
  return (text.replace(ADDRESS, ' ').toLowerCase().match(WORD_OR_BREAK) ?? [])
    .map((word) => (/^[\p{L}\p{N}]/u.test(word) ? word : BREAK))
    .filter((word) => !DETERMINERS.has(word));
}

/** A heading that asks is a template's, and stands there whatever the answer. */
export function headingWords(heading: string): string[] {
  return heading.includes('?') ? [] : proseWords(`${heading}\n`);
}

/** Such a paragraph may name a topic only to rule it out. */
export function isDisowned({ section, text }: Block): boolean {
  return DISOWNED.test(text) || DISOWNED.test(section.at(-1) ?? '');
}

/** Identifiers and paths are split, so `resetPassword` and `reset_password` are both "reset password". */
export function codeWords(text: string): string[] {
  return text
    .replace(ADDRESS, ' ')
    .split(/[^\w\s.-]+/)
    .flatMap((piece) => [...identifierWords(piece).filter((word) => !DETERMINERS.has(word)), BREAK]);
}

interface Pattern {
  cue: string;
  kind: keyof Cues;
  /** For each word, its spellings. */
  slots: string[][];
}

/** Patterns are looked up by this many letters of their first word. */
const KEY_LENGTH = 2;
const indexes = new WeakMap<object, Map<string, Pattern[]>>();

function indexOf(cues: Cues | string[]): Map<string, Pattern[]> {
  const known = indexes.get(cues);
  if (known) return known;
  const lists = Array.isArray(cues) ? { sure: cues, supporting: [], except: [] } : cues;
  const patterns = (['except', 'sure', 'supporting'] as const)
    .flatMap((kind) => lists[kind].map((cue) => ({ cue, kind, slots: slotsOf(cue) })))
    .sort((a, b) => b.slots.length - a.slots.length);
  const index = new Map<string, Pattern[]>();
  for (const pattern of patterns) {
    for (const key of new Set(pattern.slots[0]?.map((word) => word.slice(0, KEY_LENGTH)))) {
      index.set(key, [...(index.get(key) ?? []), pattern]);
    }
  }
  indexes.set(cues, index);
  return index;
}

function slotsOf(cue: string): string[][] {
  return cue
    .split(' ')
    .filter((word) => !DETERMINERS.has(word))
    .map((word) => word.split('/'));
}

function fits(spelling: string, word: string): boolean {
  if (spelling.endsWith('*')) return word.startsWith(spelling.slice(0, -1));
  return word.startsWith(spelling) && (word.length === spelling.length || word === `${spelling}s`);
}

/** Where the slots end if they start at `at`, and -1 if they do not stand there. */
function endOf([slot, ...rest]: string[][], words: string[], at: number): number {
  if (!slot) return at;
  if (slot[0] !== GAP)
    return slot.some((spelling) => fits(spelling, words[at] ?? '')) ? endOf(rest, words, at + 1) : -1;
  for (let next = at; next <= at + LONGEST_GAP && words[next] !== BREAK; next++) {
    const end = endOf(rest, words, next);
    if (end !== -1) return end;
  }
  return -1;
}

/**
 * From left to right, the longest cue first. A word serves one cue only, except that those after a gap stay free. The
 * cues of a plain list are all sure.
 */
export function findCues(cues: Cues | string[], words: string[]): Hit[] {
  const index = indexOf(cues);
  const hits: Hit[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const found = index
      .get(word.slice(0, KEY_LENGTH))
      ?.find(({ slots }) => slots[0]?.some((spelling) => fits(spelling, word)) && endOf(slots, words, at) !== -1);
    if (!found) continue;
    const { cue, kind, slots } = found;
    const end = endOf(slots, words, at);
    if (kind !== 'except') hits.push({ cue, words: words.slice(at, end).join(' '), sure: kind === 'sure', at });
    if (!cue.includes(GAP)) at = end - 1;
  }
  return hits;
}

/** The cues of some prose, less those that it denies. */
export function proseCues(cues: Cues, words: string[]): Hit[] {
  return findCues(cues, words).filter(({ at }) => !words.slice(Math.max(at - 2, 0), at).includes('no'));
}

/** The cue, if any, by which a heading or a name gives the topic. Where the text repeats the word, that is the same cue. */
export function namingCue(cues: Cues, words: string[]): Hit[] {
  const hits = findCues(cues, words);
  const titles = findCues(cues.except, words).length > 0 ? [] : findCues(cues.titles, words);
  const named = hits.find(({ sure }) => sure) ?? titles[0];
  return named ? [{ ...named, cue: hits.find(({ at }) => at === named.at)?.cue ?? named.cue }] : [];
}

/** Each different sure cue counts 2 and each supporting one 1. Without a sure cue there is nothing. */
export function weigh(hits: Hit[]): number {
  const count = (some: Hit[]) => new Set(some.map(({ cue }) => cue)).size;
  const sure = count(hits.filter((hit) => hit.sure));
  return sure > 0 ? sure + count(hits) : 0;
}

/** The words of each different cue, the sure ones first. */
export function wordsFound(hits: Hit[]): string[] {
  const sureFirst = hits.toSorted((a, b) => Number(b.sure) - Number(a.sure));
  const first = new Map<string, string>();
  for (const { cue, words } of sureFirst) if (!first.has(cue)) first.set(cue, words);
  return [...first.values()];
}

/** No source states an idea, and a product may rightly differ, so each says that it is only an idea. */
function ideasFor({ ideas }: Topic, words: string[]): Idea[] {
  return ideas
    .filter(({ when }) => when.length === 0 || findCues(when, words).length > 0)
    .map((idea) => ({
      ...idea,
      try: `If it applies: ${idea.try}`,
      expect: `Usual, unless designed otherwise: ${idea.expect}`,
    }));
}

/** What the sections or files in which a topic was found add up to. */
export function matchIn(topic: Topic, places: { hits: Hit[]; words: string[] }[]): Match {
  const hits = places.flatMap((place) => place.hits);
  const words = places.flatMap((place) => place.words);
  return { topic, cues: wordsFound(hits), ideas: ideasFor(topic, words), strength: weigh(hits) + places.length };
}
