import { dirname, join, resolve } from 'node:path';
import { ProofplanError } from '../core/errors.js';
import { checkPriorities, type Priority } from '../core/priority.js';
import { type FullCase, finalResults, fullCases } from '../publish/plans/cases.js';
import { placesOf, readPlans, type StoredPlan } from '../publish/plans/read.js';
import { parseCaseId, sameName } from '../store/cases/ids.js';
import type { Step } from '../store/cases/types.js';
import { listScenarios } from '../store/scenarios/folder.js';
import type { StoredScenario } from '../store/scenarios/types.js';
import type { ExploreOptions } from './types.js';

/** A case or a branch's scenario, as the explorer runs it. */
export interface Subject {
  id: string;
  title: string;
  /** Absolute. */
  file: string;
  priority?: Priority;
  tags: string[];
  preconditions: string[];
  /** A checklist case has none. */
  steps: Step[];
  /** Those that follow the last step. */
  results: string[];
  testData: string[];
  /** Why it is not run. */
  obstacle?: string;
  scenario?: StoredScenario;
  planned?: { testCase: FullCase; plan: StoredPlan };
}

export async function selectSubjects(options: ExploreOptions): Promise<{ subjects: Subject[]; notices: string[] }> {
  const { cases: names = [], feature, priorities } = options;
  checkPriorities(priorities);
  const places = placesOf(options);
  const { workspace } = places;
  const plans = await readPlans(places, feature);
  const cases = plans.flatMap((plan) =>
    fullCases(plan).flatMap((each) => (each.file ? [fromCase(each, plan, join(workspace, each.file))] : [])),
  );
  const scenarios = () => listScenarios(workspace).map((each) => fromScenario(each, workspace));
  const only = plans.length === 1 ? plans[0]?.gathered.feature.name : feature;
  const named = (name: string) => {
    const fits = (subject: Subject) => isNamed(subject, name, only, workspace);
    const found = cases.some(fits) ? cases.filter(fits) : scenarios().filter(fits);
    if (found.length > 0) return found;
    const nextStep =
      'Name a case as login-TC-001, or a scenario by its scenarioId or file. "proofplan tc list" lists the cases.';
    throw new ProofplanError('CASE_NOT_FOUND', `There is no case or scenario ${name} that can be read.`, nextStep);
  };
  const all = () =>
    cases.length > 0 || feature !== undefined
      ? cases.filter(({ planned }) => planned?.testCase.depth !== 'charter')
      : scenarios().filter(({ obstacle }) => !obstacle);
  const chosen = names.length > 0 ? [...new Map(names.flatMap(named).map((each) => [each.id, each])).values()] : all();
  const subjects = chosen.filter(({ priority = 'P1' }) => priorities?.includes(priority) ?? true);
  if (subjects.length === 0) {
    const nextStep = 'Run "proofplan plan <spec>" first, or widen --feature and --priority.';
    throw new ProofplanError('NO_CASES', 'There is no case to explore.', nextStep);
  }
  const unreadable = plans.flatMap(({ scan }) => (names.length > 0 ? [] : scan.malformed));
  const notices = plans.flatMap(({ faults }) => faults.map(({ message }) => message));
  const broken = unreadable.map(({ id, path, reason }): Subject => {
    const empty = { tags: [], preconditions: [], steps: [], results: [], testData: [] };
    return { ...empty, id, title: id, file: path, obstacle: `Its file cannot be read: ${reason}.` };
  });
  return { subjects: [...subjects, ...broken], notices };
}

/** All that a script depends on. Selectors are left out, since the explorer writes them. */
export function wordsOf({ preconditions, steps, results, testData }: Subject): string[] {
  return [...preconditions, ...steps.flatMap(({ text, expected }) => [text, expected ?? '']), ...results, ...testData];
}

function isNamed({ id, file }: Subject, name: string, feature: string | undefined, workspace: string): boolean {
  const paths = [resolve(name), resolve(workspace, name)];
  const typed = name.replace(/^@/, '');
  return (
    sameName(id, parseCaseId(typed, feature)?.id ?? typed) || paths.some((path) => [file, dirname(file)].includes(path))
  );
}

function fromCase(testCase: FullCase, plan: StoredPlan, file: string): Subject {
  const { id, title, priority, tags, preconditions, steps, testData, review, depth } = testCase;
  const obstacle = review
    ? `The case is ${review.kind}, as its spec changed. Review it first: "proofplan check" says how.`
    : depth === 'charter'
      ? 'A charter is for a person to explore.'
      : undefined;
  const words = { preconditions, steps, results: finalResults(testCase), testData };
  return { id, title, file, priority, tags, ...words, obstacle, planned: { testCase, plan } };
}

function fromScenario(scenario: StoredScenario, workspace: string): Subject {
  const { scenarioId: id, title, priority, setup, assertions, outdated } = scenario;
  const steps = scenario.steps.map(({ action, outcome, inferred }, index) => ({
    number: index + 1,
    text: action,
    selector: null,
    ...(outcome && { expected: inferred ? `${outcome} (inferred)` : outcome }),
  }));
  const obstacle = outdated ? 'The branch has changed the code that this scenario covers.' : undefined;
  const words = { preconditions: setup, steps, results: assertions, testData: [] };
  return { id, title, file: join(workspace, scenario.file), priority, tags: [id], ...words, obstacle, scenario };
}
