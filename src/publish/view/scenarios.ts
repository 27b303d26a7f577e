import type { StoredScenario } from '../../store/scenarios/types.js';
import { scriptOf, wordingOf } from '../plans/wording.js';
import type { PageItem } from './data.js';
import type { PageResults } from './results.js';

const OUTDATED = { kind: 'outdated', why: 'The branch has changed its code since it was written, so it is in no run.' };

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
