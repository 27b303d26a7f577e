import { planProblems } from '../check/plan-problems.js';
import { noPlans, placesOf, readPlans } from '../plans/read.js';
import { readScenarios } from '../plans/scenarios.js';
import { readHistory } from './history.js';
import { judge } from './judge.js';
import type { ReleaseOptions } from './types.js';
import type { ReleaseResult } from './verdict.js';

/** Says whether a build can ship, from what was recorded for it. Writes nothing. */
export async function release(options: ReleaseOptions = {}): Promise<ReleaseResult> {
  const places = placesOf(options);
  const { feature } = options;
  const history = readHistory(places, options);
  const plans = await readPlans(places, feature, { ask: true });
  if (plans.length === 0) throw noPlans(places, feature, '--plans');
  const scenarios = readScenarios(places, feature);
  const problems = planProblems(plans, places, feature);
  return judge({ plans, problems, scenarios, history, workspace: places.workspace, feature });
}
