import type { Passage } from '../../core/source.js';
import type { Tracking } from './types.js';
import { bareStatement, wordingHash } from './wording.js';

/** A sentence that may be a requirement. It is not counted, and gets no case. */
export interface Candidate extends Passage {
  /** From its words, so it stays the same while they do. */
  id: string;
}

/** The unsure sentences that the plan neither holds, here or in the same words elsewhere, nor has dismissed, in the order of the text. */
export function candidatesOf({ byRules, passedOver, all, text, looseDismissals }: Tracking): Candidate[] {
  const held = new Set(all.flatMap(({ units }) => units));
  const settled = new Set([
    ...looseDismissals.map(({ wording }) => bareStatement(wording)),
    ...all.map(({ requirement }) => bareStatement(requirement.quote)),
  ]);
  return [...byRules.candidates, ...passedOver]
    .map(({ quote, source }) => ({ quote, source, units: text.unitsAt({ quote, source }) }))
    .filter(
      ({ quote, units }) =>
        !settled.has(bareStatement(quote)) && !(units.length > 0 && units.every((unit) => held.has(unit))),
    )
    .sort((a, b) => (a.units[0]?.index ?? 0) - (b.units[0]?.index ?? 0))
    .map(asCandidate);
}

export function asCandidate({ quote, source }: Passage): Candidate {
  return { id: `C-${wordingHash(quote).slice(0, 6)}`, quote, source };
}
