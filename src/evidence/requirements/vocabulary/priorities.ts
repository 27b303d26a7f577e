import { exactly } from './patterns.js';

export type Rank = 'critical' | 'high' | 'medium' | 'low' | 'lowest';

const WORDS: Record<Rank, string> = {
  critical: 'critical, blocker, urgent, highest, very high',
  high: 'high, h, must, must have, must haves, essential, mandatory, hoch, muss, haute, alta, 高',
  medium: `medium, med, normal, moderate, important, major, should, s, should have, should haves, desirable, conditional,
    mittel, soll, moyenne, media, média, 中`,
  low: 'low, l, minor, could, c, could have, could haves, optional, niedrig, kann, basse, baja, baixa, 低',
  lowest: 'lowest, very low, trivial, bonus, stretch, nice to have, nice to haves',
};

const RANKS = new Map(
  Object.entries(WORDS).flatMap(([rank, words]) => words.split(/,\s+/).map((word) => [word, rank as Rank])),
);

/** The rank that a priority's name gives, in any letter case. Each reader maps the ranks to its own levels. */
export function rankOf(name: string): Rank | undefined {
  return RANKS.get(name.toLowerCase().replaceAll('-', ' '));
}

/** A requirement with this priority is not to be built. */
export const DECLINED = exactly(
  "won['’]?t(?: have)?, will not have, w, out of scope, deferred, rejected, removed, deleted, withdrawn",
);

export const PRIORITY_LABEL = exactly(
  'priority, prio, importance, moscow, priorität, priorité, prioridade?, 优先级, 優先度',
);
