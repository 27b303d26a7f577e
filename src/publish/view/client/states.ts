import {
  type CaseRun,
  hasFailed,
  isExplorers,
  RESULT_NAMES,
  type Result,
  resultOfRequirement,
  resultOfRuns,
} from '../../results/verdict.js';
import type { PageItem, PageRequirement } from '../data.js';
import { markOf, PAGE_BUILD, runBuild } from './marks.js';
import { casesNamed, data } from './model.js';

export type State = Result | 'no-case';

/** In the order of a meter. */
export const STATE_NAMES: Record<State, string> = { ...RESULT_NAMES, 'not-run': 'to run', 'no-case': 'without a case' };

export const STATES = Object.keys(STATE_NAMES) as State[];

/** Whether the page's results are of the build that the tester is running. Those of files are of any. */
function showsResults(): boolean {
  return data.reports.length > 0 || runBuild() === PAGE_BUILD;
}

/** The tester's mark, unless the page has that finding already or a later one. */
export function ownRun(item: PageItem): CaseRun | undefined {
  const { status: outcome, step, note: message, at, wording } = markOf(item) ?? {};
  if (!outcome) return undefined;
  const name = step ? `Step ${step} of your run` : 'Your run';
  const earlierWording = wording === item.digest ? undefined : wording;
  const own: CaseRun = { name, outcome, message, manual: true, at, earlierWording };
  return showsResults() && item.runs.some((run) => replaces(run, own)) ? undefined : own;
}

/** As among recorded results, a retest by hand replaces no test's or explorer's result, and a block replaces no failure. */
function replaces(next: CaseRun, earlier: CaseRun): boolean {
  if (!isByHand(next) || !isByHand(earlier) || next.project !== earlier.project) return false;
  if (next.at === earlier.at && next.outcome === earlier.outcome) return true;
  const counts = next.earlierWording === undefined && !(next.outcome === 'blocked' && hasFailed(earlier));
  return (counts || hasFailed(next)) && (next.at ?? '') > (earlier.at ?? '');
}

export function isByHand(run: CaseRun): boolean {
  return run.manual === true && !isExplorers(run);
}

export function runsOf(item: PageItem): CaseRun[] {
  const [own, given] = [ownRun(item), showsResults() ? item.runs : []];
  return own ? [...given.filter((run) => !replaces(own, run)), own] : given;
}

/** Whether a case still needs a run on this build. */
export function isLeft(item: PageItem): boolean {
  const result = resultOf(item);
  const isStale = item.review !== undefined && result !== 'fail' && !ownRun(item);
  return item.kind === 'case' && (isStale || ['not-run', 'skipped', 'blocked'].includes(result));
}

export function resultOf(item: PageItem): Result {
  return resultOfRuns(runsOf(item));
}

export function stateOf({ caseIds, runs: given }: PageRequirement): State {
  const runs = showsResults() ? given : [];
  return caseIds.length + runs.length === 0 ? 'no-case' : resultOfRequirement(casesNamed(caseIds).map(resultOf), runs);
}
