import { groupBy, groupsOf } from '../core/group-by.js';
import { arrowTransitions } from '../evidence/requirements/readers/notations/arrows.js';
import { stateDiagramOf } from '../evidence/requirements/readers/notations/state-diagram.js';
import { ANY_STATE, EDGE, stateKey, type Transition } from '../evidence/requirements/readers/notations/transition.js';
import { transitionEntries } from '../evidence/requirements/readers/notations/transition-table.js';
import { requirementFinder, tablesOf, titleAbove, wholeOf } from './notations.js';
import type { FactBase, Move, Spec } from './types.js';

const LONGEST_NAME = 2;

type Stated = Transition & FactBase;

/** The moves of state diagrams, transition tables and lines of arrows. */
export function readTransitions(spec: Spec): Move[] {
  const machines = [
    ...tablesOf(spec, transitionEntries).map((moves) => withFinals(moves, new Set())),
    ...diagrams(spec),
  ];
  const drawn = machines.flat();
  const known = new Set(drawn.map(({ requirementId }) => requirementId));
  const written = spec.requirements
    .filter(({ id, scenario, row, quote }) => !known.has(id) && !scenario && !row && !quote.includes('-->'))
    .flatMap((requirement) =>
      arrowTransitions(requirement.text, titleAbove(requirement)).map((move) =>
        moveOf({ ...move, ...wholeOf(requirement) }),
      ),
    );
  // Arrows also mean "leads to" in prose. States have short names, and a machine has more than one move.
  const isName = (state = ''): boolean => state.split(' ').length <= LONGEST_NAME;
  const lines = groupsOf(written, ({ requirementId }) => requirementId).filter((moves) =>
    moves.every(({ from, to }) => isName(from) && isName(to)),
  );
  const names = lines.flat().flatMap(({ from = '', to = '' }) => [from, to].map(stateKey));
  const uses = groupBy(names, (name) => name);
  const isLinked = ({ from = '', to = '' }: Move): boolean =>
    [from, to].some((state) => uses.get(stateKey(state))?.[1]);
  return [...drawn, ...lines.filter((moves) => moves.some(isLinked)).flat()];
}

function diagrams({ documents, requirements }: Spec): Move[][] {
  const requirementAt = requirementFinder(requirements);
  return documents
    .flatMap(({ blocks }) => blocks.flatMap((block) => stateDiagramOf(block) ?? []))
    .map(({ arrows, aliases, junctions, nested }) => {
      const named = (id: string): string => aliases.get(id) ?? id;
      // Nothing rests in a junction, and an inner start or end is not the machine's, so these name no state to check.
      const isPlain = ({ from, to, within }: Transition): boolean =>
        ![from, to].some((id) => junctions.has(id) || (within && id === EDGE));
      const moves = arrows.flatMap(({ line, transition }): Stated[] => {
        const requirement = isPlain(transition) && requirementAt(line);
        const [from, to] = [named(transition.from), named(transition.to)];
        return requirement ? [{ ...transition, from, to, ...wholeOf(requirement) }] : [];
      });
      const open = arrows.flatMap(({ transition }) => (isPlain(transition) ? [] : transition.from));
      return withFinals(moves, new Set([...nested, ...open].map(named)));
    });
}

/** Marks the first move into each state that has no way out, unless it is one of the `open` ones. */
function withFinals(moves: Stated[], open: Set<string>): Move[] {
  const allowed = moves.filter(({ forbidden }) => !forbidden);
  const ways = allowed.filter(({ to }) => to !== EDGE).map(({ from }) => from);
  const left = new Set([...ways, ...open].map(stateKey));
  const isWhole = !left.has(ANY_STATE) && new Set(ways).size > 1;
  return moves.map((move) => {
    const isFinal = isWhole && !move.forbidden && move.to !== EDGE && !left.has(stateKey(move.to));
    if (isFinal) left.add(stateKey(move.to));
    return { ...moveOf(move), ...(isFinal && { final: true }) };
  });
}

function moveOf({ from, to, within, ...details }: Stated): Move {
  return { kind: 'transition', ...details, ...(from !== EDGE && { from }), ...(to !== EDGE && { to }) };
}
