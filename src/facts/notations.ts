import { exclusionsOf, supportOf } from '../evidence/requirements/readers/notations/support.js';
import type { Requirement } from '../evidence/requirements/types.js';
import { wholeOf } from './base.js';
import type { Fact, Spec } from './types.js';

/** The moves of state machines, the cells of permission tables, and the supported platforms. */
export function readNotations({ requirements }: Spec): Fact[] {
  return requirements.flatMap((requirement): Fact[] => {
    const { transitions = [], grants = [], text } = requirement;
    const base = wholeOf(requirement);
    return [
      ...transitions.map((move) => ({ kind: 'transition' as const, ...base, ...move })),
      ...grants.map((grant) => ({ kind: 'permission' as const, ...base, ...grant })),
      ...supportsIn(requirement).map((support) => ({ kind: 'environment' as const, ...base, ...support })),
      ...exclusionsOf(text).map((support) => ({ kind: 'environment' as const, ...base, ...support, whole: false })),
    ];
  });
}

function supportsIn({ text, items, scenario, row, leadIn, section }: Requirement) {
  const statement = items ? `${text.replace(/[:.]$/, '')}: ${items.join(', ')}` : text;
  return scenario || row ? [] : supportOf(statement, leadIn ?? section.at(-1) ?? '');
}
