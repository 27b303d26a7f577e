// What the builds say of each case.
import { fullCases, inRunOrder } from '../plans/cases.js';
import type { StoredPlan } from '../plans/read.js';
import { wordingOf } from '../plans/wording.js';
import { type CaseRun, gistOf, hasFailed, type Result, resultOfRuns, untagged } from '../results/verdict.js';
import type { BuildResults } from './standing.js';
import type { ReleaseCase } from './verdict.js';

/** How far back flakiness is looked for. */
export const FLAKY_BUILDS = 10;
/** Fewer changes between pass and fail may be one regression and its fix. */
const FLAKY_CHANGES = 3;

export interface JudgedCase extends Omit<ReleaseCase, 'stale'> {
  history: Result[];
  /** On the judged build. */
  standing: CaseRun[];
  isFlaky: boolean;
  /** Why it is stale. */
  staleness?: string;
}

/** By priority, and within each in the order of a run. The last of `builds` is the one that is judged. */
export function judgeCases(plans: StoredPlan[], builds: BuildResults[]): JudgedCase[] {
  const cases = plans.flatMap((plan) => {
    const wordings = new Map(fullCases(plan).map((each) => [each.id, wordingOf(each)]));
    return inRunOrder(plan).map(({ id, title, priority, review }): JudgedCase => {
      const { standing = [], replaced = [] } = builds.at(-1)?.runsOf(id, wordings.get(id)) ?? {};
      const result = resultOfRuns(standing);
      const history = [...builds.slice(0, -1).map((build) => resultOfRuns(build.runsOf(id).standing)), result];
      const isReworded = result === 'not-run' && standing.length > 0;
      const staleness = review
        ? 'its spec has changed'
        : isReworded
          ? 'its words have changed since it ran'
          : undefined;
      const passedOnRerun = result !== 'fail' && replaced.some((run) => hasFailed(run) && !run.manual);
      const isFlaky = passedOnRerun || isUnsteady(history.slice(-FLAKY_BUILDS));
      return { id, title, priority, result, failure: failureOf(standing), history, standing, isFlaky, staleness };
    });
  });
  return cases.sort((a, b) => a.priority.localeCompare(b.priority));
}

export function failureOf(runs: CaseRun[]): string | undefined {
  const run = runs.find(hasFailed);
  return run && describeRun(run);
}

export function describeRun(run: CaseRun): string {
  const { manual, by, project, earlierWording } = run;
  const notes = [project, manual && by, earlierWording !== undefined && 'on earlier wording'].filter(Boolean);
  const name = manual ? run.name : `Test “${untagged(run.name)}”`;
  const gist = gistOf(run);
  return `${name}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}${gist ? `: ${gist}` : '.'}`;
}

/** The passes and failures among a case's results. A build on which it did not run says nothing. */
export function decided(history: Result[]): ('pass' | 'fail')[] {
  return history.flatMap((result) => (result === 'fail' ? 'fail' : ['pass', 'flaky'].includes(result) ? 'pass' : []));
}

/** It passed only on a retry, or it kept going back and forth. */
function isUnsteady(history: Result[]): boolean {
  const changes = decided(history).filter((result, index, all) => index > 0 && result !== all[index - 1]);
  return changes.length >= FLAKY_CHANGES || history.includes('flaky');
}

export function isLeft({ result, staleness }: JudgedCase): boolean {
  return result !== 'fail' && (staleness !== undefined || (result !== 'pass' && result !== 'flaky'));
}
