import type { Flow } from '../facts/types.js';
import type { CaseIdea, Script } from './case.js';
import { asEvent, asLine, asPhrase, asResult, asSituation, asStep, isPersonsAction, withoutShall } from './clauses.js';
import { factsOf, type Technique } from './technique.js';

type Situation = Pick<Flow, 'given' | 'unmet' | 'when' | 'scripted'>;

/** Each flow as the one case that its clauses describe. */
export const flows: Technique = (facts) => factsOf(facts, 'flow').filter(hasSteps).map(flowCase);

/** With nothing to do, a case would only repeat its sentence, which is what the checklist is for. */
function hasSteps({ given, when, needsAction, foreign }: Flow): boolean {
  return !needsAction || (!foreign && [...given, ...when].some(isPersonsAction));
}

function flowCase(flow: Flow): CaseIdea {
  const { requirementId, name, given, unmet = [], when, outcomes, data = [], evidence, scripted } = flow;
  const expectedResult = outcomes.map(flow.foreign ? asLine : asResult);
  const cause = when.at(-1) ?? given.at(-1) ?? denialOf(unmet);
  return {
    requirementIds: [requirementId],
    depth: 'designed',
    technique: scripted ? 'scenario' : 'requirement',
    purpose: 'stated',
    basis: 'stated',
    path: 'main',
    title: name ? asLine(name) : titleOf(cause, outcomes[0] ?? '', flow.foreign),
    ...situationLines(flow),
    expectedResult,
    testData: data,
    ...(evidence && { evidence }),
  };
}

export function titleOf(cause: string, outcome: string, foreign = false): string {
  return `${asLine(cause)}: ${(foreign ? asPhrase : withoutShall)(outcome).replace(/:$/, '')}`;
}

/** With no event, bringing about the last condition is the step. */
export function situationLines({
  given,
  unmet = [],
  when,
  scripted,
}: Situation): Pick<Script, 'preconditions' | 'steps'> {
  const denied = unmet.map((clause) => `This does not hold: ${asPhrase(clause)}`);
  if (when.length > 0)
    return { preconditions: [...denied, ...given.map(asLine)], steps: when.map(scripted ? asStep : asEvent) };
  const last = given.at(-1);
  if (last !== undefined)
    return { preconditions: [...denied, ...given.slice(0, -1).map(asLine)], steps: [asSituation(last)] };
  const which = unmet.length > 1 ? 'none of these holds' : 'this does not hold';
  return { preconditions: [], steps: [`Set up a situation in which ${which}: ${unmet.map(asPhrase).join('; ')}`] };
}

/** Clauses that do not hold, as part of a title. */
export function denialOf(unmet: string[]): string {
  const quoted = unmet.map((clause) => `“${asPhrase(clause)}”`);
  return quoted.length > 1 ? `neither ${quoted.join(' nor ')}` : `not ${quoted.join('')}`;
}
