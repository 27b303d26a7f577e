import { PRIORITIES, type Priority } from '../../core/priority.js';
import { rankOf } from '../../evidence/requirements/vocabulary/priorities.js';

/** Gives the level of a word. High is P0, as in a case file, unless the system or `words` have a level above it. */
export function levelReader(words: string[], own?: Record<Priority, string>): (word: string) => Priority | undefined {
  const scale = ['high', 'medium', 'low'];
  if ([...words, own?.P0 ?? ''].some((word) => rankOf(word) === 'critical')) scale.unshift('critical');
  return (word) => {
    const [, named] = /^p([0-4])(?![\d.])/i.exec(word) ?? [];
    if (named) return PRIORITIES[Number(named)] ?? 'P3';
    // Azure counts down from 1, and so do most sheets. Nothing tells which way a sheet with words beside the numbers counts.
    if (/^[0-4]$/.test(word)) return PRIORITIES[Math.max(0, Number(word) - 1)];
    const rank = rankOf(word) ?? '';
    return rank === 'lowest' ? 'P3' : PRIORITIES[scale.indexOf(rank)];
  };
}
