import { groupBy } from '../core/group-by.js';
import { ANY_STATE, stateKey } from '../evidence/requirements/readers/notations/transition.js';
import type { Move } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { asCommand, asLine } from './clauses.js';
import { factsOf, type Technique } from './technique.js';

/** Each move that is drawn, each that is ruled out, and a try at leaving each final state. */
export const transitions: Technique = (facts) => {
  const moves = factsOf(facts, 'transition');
  const ended = new Set(moves.flatMap(({ from, to, event }) => (to === undefined && !event ? from : [])));
  const twins = groupBy(moves, (move) => `${move.requirementId} ${routeOf(move)}`);
  return moves.flatMap((move) => {
    const { requirementId, from, to, event, forbidden, final } = move;
    if (to === undefined) return from && !event ? [finalCase(move, from)] : [endCase(move)];
    if (forbidden) return [refusedCase(move, to)];
    const allowed = allowedCase(move, to);
    // One row of a matrix may reach a state by several events.
    const isTwin = twins.get(`${requirementId} ${routeOf(move)}`)?.[0] !== move;
    return [
      isTwin ? { ...allowed, purpose: `${allowed.purpose}:${stateKey(event ?? '')}` } : allowed,
      ...(final && !ended.has(to) ? [finalCase(move, to)] : []),
    ];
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
      ...(from === ANY_STATE ? ['The steps are repeated from each state'] : from ? [`The state is “${from}”`] : []),
      ...(guard ? [`This holds: ${guard}`] : []),
      ...(actor ? [`Done by: ${actor}`] : []),
    ],
    testData: [],
  } satisfies Partial<CaseIdea>;
}

function routeOf({ from = 'start', to = 'end' }: Move): string {
  return `${stateKey(from)}>${stateKey(to)}`;
}

function trigger(event: string): string {
  return asCommand(event) ?? `Trigger the event “${event}”`;
}

function allowedCase(move: Move, to: string): CaseIdea {
  const { from, event, guard, effect } = move;
  const cause = [event && `on “${event}”`, guard && `if “${guard}”`].filter(Boolean);
  const change = from ? `Take the action that leads from ${named(from)} to ${named(to)}` : 'Start from the beginning';
  return {
    ...base(move),
    purpose: `transition:${routeOf(move)}`,
    path: 'main',
    title: asLine(
      [from ? `${named(from)} becomes ${named(to)}` : `the first state is ${named(to)}`, ...cause].join(' '),
    ),
    steps: [event ? trigger(event) : change],
    expectedResult: [`The state is ${named(to)}`, ...(effect ? [asLine(effect)] : [])],
  };
}

function endCase(move: Move): CaseIdea {
  const { from = '', event = '', effect } = move;
  return {
    ...base(move),
    purpose: `transition:${routeOf(move)}`,
    path: 'main',
    title: asLine(`${named(from)} ends on “${event}”`),
    steps: [trigger(event)],
    expectedResult: ['The life cycle has ended', ...(effect ? [asLine(effect)] : [])],
  };
}

function refusedCase(move: Move, to: string): CaseIdea {
  const { from = ANY_STATE, event } = move;
  return {
    ...base(move),
    purpose: `forbidden:${routeOf(move)}`,
    path: 'error',
    title: asLine(`${named(from)} cannot become ${named(to)}`),
    steps: [`Try to change the state to ${named(to)}${event ? ` by “${event}”` : ''}`],
    expectedResult: [`The state does not become ${named(to)}`],
  };
}

function finalCase({ requirementId }: Move, state: string): CaseIdea {
  return {
    requirementIds: [requirementId],
    depth: 'designed',
    technique: 'state transition',
    purpose: `final:${stateKey(state)}`,
    basis: 'inferred',
    path: 'error',
    title: `“${state}” is a final state`,
    preconditions: [`The state is “${state}”`],
    steps: ['Try each action that changes the state elsewhere'],
    expectedResult: [`The state is still “${state}”`],
    testData: [],
  };
}
