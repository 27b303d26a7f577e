import { supportOf } from '../evidence/requirements/readers/notations/support.js';
import type { Requirement } from '../evidence/requirements/types.js';
import { wholeOf } from './base.js';
import type { Fact, Spec } from './types.js';

/** The moves of state machines, the cells of permission tables, and the supported platforms. */
export function readNotations({ requirements }: Spec): Fact[] {
  return requirements.flatMap((requirement): Fact[] => {
    const { transitions = [], grants = [], supports = supportsIn(requirement) } = requirement;
    const base = wholeOf(requirement);
    return [
      ...transitions.map((move) => ({ kind: 'transition' as const, ...base, ...move })),
      ...grants.map((grant) => ({ kind: 'permission' as const, ...base, ...grant })),
      ...supports.map((support) => ({ kind: 'environment' as const, ...base, ...support })),
    ];
  });
}

function supportsIn({ text, items, scenario, row, leadIn, section }: Requirement) {
  const statement = items ? `${text.replace(/[:.]$/, '')}: ${items.join(', ')}` : text;
  return scenario || row ? [] : supportOf(statement, leadIn ?? section.at(-1) ?? '');
}
