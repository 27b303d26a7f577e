import { groupBy } from '../core/group-by.js';
import { arrowTransitions } from '../evidence/requirements/readers/notations/arrows.js';
import { exclusionsOf, supportOf } from '../evidence/requirements/readers/notations/support.js';
import { stateKey } from '../evidence/requirements/readers/notations/transition.js';
import type { Requirement } from '../evidence/requirements/types.js';
import { wholeOf } from './base.js';
import type { Fact, Move, Spec } from './types.js';

const MOST_WORDS_IN_A_STATE = 2;

/** The moves of state machines, the cells of permission tables, and the supported platforms. */
export function readNotations({ requirements }: Spec): Fact[] {
  const stated = requirements.flatMap((requirement): Fact[] => {
    const { transitions = [], grants = [], text } = requirement;
    const base = wholeOf(requirement);
    return [
      ...transitions.map((move) => ({ kind: 'transition' as const, ...base, ...move })),
      ...grants.map((grant) => ({ kind: 'permission' as const, ...base, ...grant })),
      ...supportsIn(requirement).map((support) => ({ kind: 'environment' as const, ...base, ...support })),
      ...exclusionsOf(text).map((support) => ({ kind: 'environment' as const, ...base, ...support, whole: false })),
    ];
  });
  return [...stated, ...arrowMoves(requirements)];
}

/** Arrows also mean "leads to" in prose. States have short names, and a machine has more than one move. */
function arrowMoves(requirements: Requirement[]): Move[] {
  const isName = (state: string): boolean => state.split(' ').length <= MOST_WORDS_IN_A_STATE;
  const statesOf = (moves: Move[]): string[] => moves.flatMap(({ from, to }) => [from, to]);
  const lines = requirements
    .filter(({ transitions, scenario, row }) => !transitions && !scenario && !row)
    .map((each) =>
      arrowTransitions(each.text, titleAbove(each)).map(
        (move): Move => ({ kind: 'transition', ...wholeOf(each), ...move }),
      ),
    )
    .filter((moves) => statesOf(moves).every(isName));
  const uses = groupBy(statesOf(lines.flat()), stateKey);
  return lines.filter((moves) => statesOf(moves).some((state) => uses.get(stateKey(state))?.[1])).flat();
}

function titleAbove({ leadIn, section }: Requirement): string {
  return leadIn ?? section.at(-1) ?? '';
}

function supportsIn(requirement: Requirement) {
  const { text, items, scenario, row } = requirement;
  const statement = items ? `${text.replace(/[:.]$/, '')}: ${items.join(', ')}` : text;
  return scenario || row ? [] : supportOf(statement, titleAbove(requirement));
}
