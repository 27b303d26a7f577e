import { PRIORITIES, type Priority } from '../../core/priority.js';
import type { Document } from '../documents/types.js';
import { bareTitle } from './sections.js';
import { PRIORITY_WORDS } from './vocabulary/priorities.js';

/** The number of the author's top priority: 0, or 1 where the scale has no P0. */
export type Scale = 0 | 1;

const LEVEL = /^p?([0-5])(?![\p{L}\p{N}])/iu;
const BRACKETED = /\s?[([（<]([^()[\]（）<>]{1,40})[)\]）>]/g;
const LABELLED =
  /(?:priority|priorität|priorité|prioridade?|优先级|優先度)\s?[:：=]?\s?(.{1,30})|^(.{1,12}) priority$/i;
const TITLE_NOUN = / (?:priority|features?|requirements?|stories|goals?|items)\b.*/;
/** Outside a priority field, these words describe the product more often than they rank it. */
const AMBIGUOUS = /^(?:\d|.|normal|conditional|important|optional|mandatory|must|should|could)$/i;

export function scaleOf({ blocks }: Document): Scale {
  return blocks.some(({ text }) => /\bP0\b|\bpriority:? 0\b/i.test(text)) ? 0 : 1;
}

/** Reads the value of a priority field, such as `P1`, `High` or `Must have`. */
export function priorityOf(value: string, scale: Scale): Priority | undefined {
  const words = value.replace(/^[^\p{L}\p{N}]+/u, '');
  const level = LEVEL.exec(words)?.[1];
  if (level) return PRIORITIES[Math.min(3, Math.max(0, Number(level) - scale))];
  const [first = ''] = words.split(/\s?[(,.;:–—]| - /, 1);
  return PRIORITY_WORDS.find(([, pattern]) => pattern.test(first.trim()))?.[0];
}

/** Finds a marker such as `[P1]` or `(Priority: High)`, and gives the text without it. */
export function takePriority(text: string, scale: Scale): { text: string; priority?: Priority } {
  for (const { 0: marker, 1: inner = '', index } of text.matchAll(BRACKETED)) {
    const labelled = LABELLED.exec(inner);
    const atEdge = index === 0 || /^[\s.:\p{Emoji_Presentation}]*(?:MVP)?$/u.test(text.slice(index + marker.length));
    const isMarker =
      labelled ||
      /^P\d$/.test(inner) ||
      (atEdge && !/^\d/.test(inner) && (!AMBIGUOUS.test(inner) || /^\p{Lu}./u.test(inner)));
    const priority = isMarker ? priorityOf(labelled?.[1] ?? labelled?.[2] ?? inner, scale) : undefined;
    if (priority) return { text: (text.slice(0, index) + text.slice(index + marker.length)).trim(), priority };
  }
  return { text };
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
  return ranks && !/^(?:.|normal|conditional)$/.test(rank.replace(/^\d$/, 'p$&')) ? priorityOf(rank, scale) : undefined;
}
