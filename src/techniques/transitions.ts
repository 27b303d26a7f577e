import { groupBy } from '../core/group-by.js';
import { ANY_STATE, EDGE, stateKey } from '../evidence/requirements/readers/notations/transition.js';
import type { Move } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { asCommand, asLine } from './clauses.js';
import { factsOf, type Technique } from './technique.js';

/** Each move that is drawn, each that is ruled out, and a try at leaving each final state. */
export const transitions: Technique = (facts) => {
  const moves = factsOf(facts, 'transition');
  const ended = new Set(moves.flatMap(({ from, to, event }) => (to === EDGE && !event ? from : [])));
  const twins = groupBy(moves, (move) => `${move.requirementId} ${routeOf(move)}`);
  return moves.flatMap((move) => {
    const { from, to, event, forbidden, final } = move;
    if (to === EDGE && !event) return finalCase(move, from);
    if (forbidden) return refusedCase(move);
    const allowed = allowedCase(move);
    // One row of a matrix may reach a state by several events.
    if (twins.get(`${move.requirementId} ${routeOf(move)}`)?.[0] !== move)
      allowed.purpose += `:${stateKey(event ?? '')}`;
    return [allowed, ...(final && !ended.has(to) ? [finalCase(move, to)] : [])];
  });
};

function named(state: string): string {
  return state === ANY_STATE ? 'any state' : `“${state}”`;
}

function base({ requirementId, from, guard, actor }: Move) {
  return {
    requirementIds: [requirementId],
    depth: 'designed',
    technique: 'state transition',
    basis: 'stated',
    preconditions: [
      ...(from === ANY_STATE
        ? ['The steps are repeated from each state']
        : from === EDGE
          ? []
          : [`The state is “${from}”`]),
      ...(guard ? [`This holds: ${guard}`] : []),
      ...(actor ? [`Done by: ${actor}`] : []),
    ],
    testData: [],
  } satisfies Partial<CaseIdea>;
}

function routeOf({ from, to }: Move): string {
  return `${from === EDGE ? 'start' : stateKey(from)}>${to === EDGE ? 'end' : stateKey(to)}`;
}

function allowedCase(move: Move): CaseIdea {
  const { from, to, event, guard, effect } = move;
  const cause = [event && `on “${event}”`, guard && `if “${guard}”`].filter(Boolean);
  const [change, step] =
    from === EDGE
      ? [`the first state is ${named(to)}`, 'Start from the beginning']
      : [`${named(from)} becomes ${named(to)}`, `Take the action that leads from ${named(from)} to ${named(to)}`];
  return {
    ...base(move),
    purpose: `transition:${routeOf(move)}`,
    path: 'main',
    title: asLine([to === EDGE ? `${named(from)} ends` : change, ...cause].join(' ')),
    steps: [event ? (asCommand(event) ?? `Trigger the event “${event}”`) : step],
    expectedResult: [
      to === EDGE ? 'The life cycle has ended' : `The state is ${named(to)}`,
      ...(effect ? [asLine(effect)] : []),
    ],
  };
}

function refusedCase(move: Move): CaseIdea {
  const { from, to, event } = move;
  return {
    ...base(move),
    purpose: `forbidden:${routeOf(move)}`,
    path: 'error',
    title: asLine(`${named(from)} cannot become ${named(to)}`),
    steps: [`Try to change the state to ${named(to)}${event ? ` by “${event}”` : ''}`],
    expectedResult: [`The state does not become ${named(to)}`],
  };
}

function finalCase(move: Move, state: string): CaseIdea {
  return {
    ...base({ ...move, from: state, guard: undefined, actor: undefined }),
    purpose: `final:${stateKey(state)}`,
    basis: 'inferred',
    path: 'error',
    title: `“${state}” is a final state`,
    steps: ['Try each action that changes the state elsewhere'],
    expectedResult: [`The state is still “${state}”`],
  };
}
