import { type CaseRun, type Result, resultOfRequirement, resultOfRuns } from '../../results/verdict.js';
import type { PageItem, PageRequirement } from '../data.js';
import { markOf } from './marks.js';
import { casesNamed } from './model.js';

export type State = Result | 'no-case';

/** In the order of a meter. */
export const STATE_NAMES: Record<State, string> = {
  pass: 'passed',
  fail: 'failed',
  blocked: 'blocked',
  flaky: 'flaky',
  skipped: 'skipped',
  'not-run': 'to run',
  'no-case': 'without a case',
};

export const STATES = Object.keys(STATE_NAMES) as State[];

/** The tester's mark is a retest: it takes the place of the findings that the page was made with. */
export function runsOf(item: PageItem): CaseRun[] {
  const mark = markOf(item);
  if (!mark?.status) return item.runs;
  const name = mark.step ? `Step ${mark.step} of your run` : 'Your run';
  const own: CaseRun = { name, outcome: mark.status, message: mark.note, manual: true };
  return [...item.runs.filter(({ manual }) => !manual), own];
}

export function resultOf(item: PageItem): Result {
  return resultOfRuns(runsOf(item));
}

export function stateOf({ caseIds, runs }: PageRequirement): State {
  return caseIds.length === 0 && !runs ? 'no-case' : resultOfRequirement(casesNamed(caseIds).map(resultOf), runs);
}
