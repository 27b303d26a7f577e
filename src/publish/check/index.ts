import { readConfig } from '../../core/config/index.js';
import { reportsToRead } from '../../core/config/results.js';
import { type FeatureOptions, findPlaces } from '../../store/state/gathered.js';
import type { AllowOptions } from '../plans/load.js';
import { noPlans, readPlans, type StoredPlan } from '../plans/read.js';
import { requirementKey } from '../results/attribution.js';
import type { Attributed } from '../results/index.js';
import { resultOfRequirement, resultOfRuns } from '../results/verdict.js';
import { planProblems } from './plan-problems.js';
import { tagProblems } from './tags.js';
import { checkThresholds, type Thresholds, thresholdProblems } from './thresholds.js';
import type { CheckedFeature, CheckResult } from './types.js';

export interface CheckOptions extends FeatureOptions, AllowOptions, Thresholds {
  /** Test reports, findings files, or folders of them. */
  results?: string[];
  /** Cases to record as reviewed before the check, or requirements or places whose cases are. Nothing else is ever written. */
  accept?: string[];
}

/** Reads every plan's documents again, and reports where the cases no longer fit them. */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const places = { ...findPlaces(options), allow: options.allow };
  const config = readConfig(places.workspace);
  const { feature: only, accept = [], minCoverage = config.minCoverage, minPassed = config.minPassed } = options;
  const { reports: paths, notices: unread } = reportsToRead(places.workspace, options.results);
  checkThresholds({ minCoverage, minPassed }, paths.length > 0);
  const areAll = only === undefined && options.out === undefined;
  const reports = paths[0] && (await (await import('../results/read.js')).readReports(paths, places, areAll));
  const review = accept.length > 0 ? await (await import('./accept.js')).acceptCases(accept, places, only) : undefined;

  const plans = await readPlans(places, only);
  if (plans.length === 0) throw noPlans(places, only, '--out');
  const results = reports ? (await import('../results/index.js')).attributeReports(reports, plans) : undefined;
  const features = plans.map((plan) => checkedFeature(plan, results));
  const problems = [
    ...planProblems(plans, places, only),
    ...(results?.problems ?? []),
    ...(await tagProblems(places.workspace, features, areAll)),
    ...features.flatMap((each) => thresholdProblems(each, { minCoverage, minPassed })),
  ];
  const notices = [...unread, ...(review?.notices ?? []), ...(results?.notices ?? [])];
  return {
    ok: problems.length === 0,
    problems,
    features,
    ...(results && { results: results.counts }),
    accepted: review?.accepted ?? [],
    notices,
  };
}

function checkedFeature({ gathered, hasSpec, proof, cases }: StoredPlan, results?: Attributed): CheckedFeature {
  const feature = gathered.feature.name;
  const counted = new Set(proof.counted);
  const resultOf = (id: string) => resultOfRuns(results?.runsOf(id) ?? []);
  return {
    feature,
    ...(hasSpec && { coverage: proof.coverage() }),
    requirements: gathered.evidence.requirements.map((requirement) => {
      const { id, source } = requirement;
      const caseIds = proof.cases(id).map((each) => each.id);
      const tests = results?.runsOf(requirementKey(feature, id));
      const judged = tests && { result: resultOfRequirement(caseIds.map(resultOf), tests), ...(tests[0] && { tests }) };
      return { id, source, caseIds, counted: counted.has(requirement), ...judged };
    }),
    cases: cases.map(({ view: { id, file, status, requirementIds } }) => {
      const judged = results && { tests: results.runsOf(id), result: resultOf(id) };
      return { id, file, status, requirementIds, ...judged };
    }),
  };
}
