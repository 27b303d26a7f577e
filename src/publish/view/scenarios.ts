import { ProofplanError } from '../../core/errors.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Places } from '../../store/state/gathered.js';
import type { Problem } from '../check/types.js';
import { readScenarios } from '../plans/scenarios.js';
import { scriptOf, wordingOf } from '../plans/wording.js';
import type { PageItem } from './data.js';
import type { PageResults } from './results.js';

const OUTDATED = { kind: 'outdated', why: 'The branch has changed its code since it was written, so it is in no run.' };

/** A damaged scenario is a fault to show, and hides no other part of the page. */
export function tryScenarios(places: Places): { stored: StoredScenario[]; faults: Problem[] } {
  try {
    return { stored: readScenarios(places), faults: [] };
  } catch (error) {
    if (!(error instanceof ProofplanError)) throw error;
    const message = `No scenario is shown. ${error.message} ${error.nextStep}`;
    return { stored: [], faults: [{ kind: 'malformed', message }] };
  }
}

export function pageScenario(scenario: StoredScenario, results: PageResults): PageItem {
  const { scenarioId: id, file, priority, number, why, covers } = scenario;
  const digest = wordingOf(scenario);
  const notes = [
    { name: 'Why', items: why },
    { name: 'Covers', items: covers.map(({ text }) => text) },
  ];
  return {
    kind: 'scenario',
    id,
    label: `Scenario ${number}`,
    group: scenario.plan,
    ...scriptOf(scenario),
    digest,
    file,
    priority,
    review: scenario.outdated ? OUTDATED : undefined,
    notes: notes.filter(({ items }) => items.length > 0),
    ...results(id, digest),
    order: number,
    requirementIds: [],
    facts: {},
    tags: [],
  };
}
