import { join } from 'node:path';
import { digest } from '../../core/digest.js';
import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { CHANGES_FOLDER, keptInside } from '../../store/features.js';
import type { Finding } from '../../store/findings/schema.js';
import { listScenarios } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Places } from '../../store/state/gathered.js';
import type { Problem } from '../check/types.js';
import { runsOfFindings } from '../results/findings.js';
import type { PageItem } from './data.js';

const OUTDATED = { kind: 'outdated', why: 'The branch has changed its code since it was written, so it is in no run.' };

/** A damaged scenario is a fault to show, and hides no other part of the page. */
export function pageScenarios(
  { workspace, plans }: Places,
  findings: Finding[],
): { scenarios: PageItem[]; faults: Problem[] } {
  const findingsOf = groupBy(findings, ({ scenarioId }) => scenarioId);
  try {
    const stored = listScenarios(workspace, keptInside(plans, join(plans, CHANGES_FOLDER)));
    return { scenarios: stored.map((each) => pageScenario(each, findingsOf.get(each.scenarioId) ?? [])), faults: [] };
  } catch (error) {
    if (!(error instanceof ProofplanError)) throw error;
    return {
      scenarios: [],
      faults: [{ kind: 'malformed', message: `No scenario is shown. ${error.message} ${error.nextStep}` }],
    };
  }
}

function pageScenario(scenario: StoredScenario, findings: Finding[]): PageItem {
  const { scenarioId: id, title, file, priority, number, why, covers } = scenario;
  const script = {
    title,
    preconditions: scenario.setup,
    testData: [],
    steps: scenario.steps.map(({ action, outcome, inferred, before }) => ({
      text: action,
      expected: outcome || undefined,
      inferred,
      before: before ?? undefined,
    })),
    expected: scenario.assertions,
  };
  const notes = [
    { name: 'Why', items: why },
    { name: 'Covers', items: covers.map(({ text }) => text) },
  ];
  return {
    kind: 'scenario',
    id,
    label: `Scenario ${number}`,
    group: scenario.plan,
    ...script,
    digest: digest(JSON.stringify(script)),
    file,
    priority,
    review: scenario.outdated ? OUTDATED : undefined,
    notes: notes.filter(({ items }) => items.length > 0),
    runs: runsOfFindings(findings, script.steps.length),
    order: number,
    requirementIds: [],
    facts: {},
    tags: [],
  };
}
