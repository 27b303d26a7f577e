import { ANY_STATE, EDGE, stateKey } from '../evidence/requirements/readers/notations/transition.js';
import type { Move } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { asCommand, asLine } from './clauses.js';
import { factsOf, type Technique } from './technique.js';

/** Each move that is drawn, each that is ruled out, and a try at leaving each final state. */
export const transitions: Technique = (facts) => {
  const moves = factsOf(facts, 'transition');
  const ended = new Set(moves.flatMap(({ from, to, event }) => (to === EDGE && !event ? from : [])));
  return moves.flatMap((move) => {
    const { from, to, event, forbidden, final } = move;
    if (to === EDGE) return event ? endCase(move) : finalCase(move, from);
    if (forbidden) return refusedCase(move);
    return [allowedCase(move), ...(final && !ended.has(to) ? [finalCase(move, to)] : [])];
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

function trigger(event: string): string {
  return asCommand(event) ?? `Trigger the event “${event}”`;
}

function allowedCase(move: Move): CaseIdea {
  const { from, to, event, guard, effect } = move;
  const starts = from === EDGE;
  const cause = [event && `on “${event}”`, guard && `if “${guard}”`].filter(Boolean);
  const change = starts ? 'Start from the beginning' : `Take the action that leads from ${named(from)} to ${named(to)}`;
  return {
    ...base(move),
    purpose: `transition:${routeOf(move)}`,
    path: 'main',
    title: asLine(
      [starts ? `the first state is ${named(to)}` : `${named(from)} becomes ${named(to)}`, ...cause].join(' '),
    ),
    steps: [event ? trigger(event) : change],
    expectedResult: [`The state is ${named(to)}`, ...(effect ? [asLine(effect)] : [])],
  };
}

function endCase(move: Move): CaseIdea {
  const { from, event = '', effect } = move;
  return {
    ...base(move),
    purpose: `transition:${routeOf(move)}`,
    path: 'main',
    title: asLine(`${named(from)} ends on “${event}”`),
    steps: [trigger(event)],
    expectedResult: ['The life cycle has ended', ...(effect ? [asLine(effect)] : [])],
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
