import { PRIORITIES, type Priority } from '../../core/priority.js';
import type { Document } from '../documents/types.js';
import { bareTitle } from './sections.js';
import { type Rank, rankOf } from './vocabulary/priorities.js';

/** The number of the author's top priority: 0, or 1 where the scale has no P0. */
export type Scale = 0 | 1;

const LEVELS: Record<Rank, Priority> = { critical: 'P0', high: 'P0', medium: 'P1', low: 'P2', lowest: 'P3' };
const LEVEL = /^p?([0-5])(?![\p{L}\p{N}])/iu;
const BRACKETED = /\s?[([（<]([^()[\]（）<>]{1,40})[)\]）>]/g;
const LABELLED =
  /(?:priority|priorität|priorité|prioridade?|优先级|優先度)\s?[:：=]?\s?(.{1,30})|^(.{1,12}) priority$/i;
const TITLE_NOUN = / (?:priority|features?|requirements?|stories|goals?|items)\b.*/;
/** Inside a sentence, these words describe the product more often than they rank it. */
const AMBIGUOUS = /^(?:.|normal|conditional|important|optional|mandatory|major|minor|urgent)$/i;
const ONLY_RANKS = /have|stretch|bonus/;
/** What stands between an opening marker and its statement. */
const SEPARATOR = /^\s?(?:[:：.]|[–—-]\s)/;
const TEXT_ENDS = /^[\s.:\p{Emoji_Presentation}]*(?:MVP)?$/u;

export function scaleOf({ blocks }: Document): Scale {
  return blocks.some(({ text }) => /\bP0\b|\bpriority:? 0\b/i.test(text)) ? 0 : 1;
}

/** Reads the value of a priority field, such as `P1`, `High` or `Must have`. */
export function priorityOf(value: string, scale: Scale): Priority | undefined {
  const words = value.replace(/^[^\p{L}\p{N}]+/u, '');
  const level = LEVEL.exec(words)?.[1];
  if (level) return PRIORITIES[Math.min(3, Math.max(0, Number(level) - scale))];
  const [first = ''] = words.split(/\s?[(,.;:–—]| - /, 1);
  const rank = rankOf(first.trim());
  return rank && LEVELS[rank];
}

/** Anything more than the rank, as in "(0 to 1)" or "(low, high)", is the author's statement. */
function isRankAlone(words: string, opens: boolean): boolean {
  if (!rankOf(words)) return false;
  return (opens && words.length > 1) || ONLY_RANKS.test(words) || (/^\p{Lu}/u.test(words) && !AMBIGUOUS.test(words));
}

/** Finds a marker such as `[P1]` or `(Priority: High)`, and gives the text without it. */
export function takePriority(text: string, scale: Scale): { text: string; priority?: Priority } {
  for (const { 0: marker, 1: inner = '', index } of text.matchAll(BRACKETED)) {
    const labelled = LABELLED.exec(inner);
    const opens = index === 0;
    const atEdge = opens || TEXT_ENDS.test(text.slice(index + marker.length));
    const isMarker = labelled || /^P\d$/.test(inner) || (atEdge && isRankAlone(inner, opens));
    const priority = isMarker ? priorityOf(labelled?.[1] ?? labelled?.[2] ?? inner, scale) : undefined;
    if (!priority) continue;
    const rest = text.slice(index + marker.length);
    return { text: (opens ? rest.replace(SEPARATOR, '') : text.slice(0, index) + rest).trim(), priority };
  }
  return { text };
}

/** A marker between an id and its statement, as in "FR-1 (P0): …", belongs to the id. */
export function withoutOpeningPriority(text: string): string {
  const marker = /^[([（][^()[\]（）]{1,40}[)\]）]\s?[:：]\s*/.exec(text)?.[0] ?? '';
  return marker && takePriority(marker, 0).priority ? text.slice(marker.length) : text;
}

/** The priority that a sentence gives if it says nothing else: `(Priority: High)`, `Priority: High.` or `[P1]`. */
export function priorityAlone(sentence: string, scale: Scale): Priority | undefined {
  const marker = sentence.replace(/\.$/, '');
  const { text, priority } = takePriority(LABELLED.exec(marker)?.index === 0 ? `(${marker})` : marker, scale);
  return text === '' ? priority : undefined;
}

/** The priority that a title such as `Bonus features`, `Must have` or `P1 - Search` gives to all under it. */
export function priorityOfTitle(title: string, scale: Scale): Priority | undefined {
  // Templates mark their own sections as optional or mandatory.
  const marked = takePriority(title.replace(/\((?:optional|mandatory)\)/i, ''), scale).priority;
  const level = /^\W*(P\d)\b|[:–—-] (P\d)$/.exec(title);
  if (marked || level) return marked ?? priorityOf(level?.[1] ?? level?.[2] ?? '', scale);
  const bare = bareTitle(title);
  const rank = LABELLED.exec(bare)?.[1] ?? bare.replace(TITLE_NOUN, '');
  const ranks = rank !== bare || /have|bonus/.test(bare);
  return ranks && !/^(?:.|normal|conditional|major|minor|urgent)$/.test(rank.replace(/^\d$/, 'p$&'))
    ? priorityOf(rank, scale)
    : undefined;
}
