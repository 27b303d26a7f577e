import { groupBy } from '../../core/group-by.js';
import type { Problem } from '../check/types.js';
import type { StoredPlan } from '../plans/read.js';
import type { Scenarios } from '../plans/scenarios.js';
import { requirementKey } from '../results/attribution.js';
import { type Result, WORST_FIRST } from '../results/verdict.js';
import { decided, describeRun, failureOf, isLeft, type JudgedCase, judgeCases } from './cases.js';
import {
  type Concern,
  caseConcerns,
  planConcern,
  requirementConcerns,
  scenarioConcerns,
  strayConcern,
} from './concerns.js';
import { readCriteria } from './criteria.js';
import { type History, recordedHint } from './history.js';
import { type BuildResults, runOf } from './standing.js';
import type { BuildSummary, Reason, ReleaseCase, ReleaseResult } from './verdict.js';

export interface Grounds {
  plans: StoredPlan[];
  /** What `check` finds in the plans, without results. */
  problems: Problem[];
  scenarios: Scenarios;
  history: History;
  workspace: string;
  /** Set if `plans` are only this feature's. */
  feature?: string;
}

/** Most urgent first. */
const KINDS: Reason['kind'][] = [
  'noResults',
  'unreadablePlan',
  'failed',
  'brokenRun',
  'blocked',
  'blockingQuestion',
  'uncovered',
  'stale',
  'outdatedPlan',
  'flaky',
  'skipped',
  'notRun',
];

export function judge(grounds: Grounds): ReleaseResult {
  const { plans, history, feature } = grounds;
  const criteria = readCriteria(grounds.workspace);
  const { builds, since } = history;
  const cases = judgeCases(plans, builds);
  const unknown = unknownSubjects(grounds, cases);
  // A scenario that cannot be read matters only where the build may have a result of it.
  const problems = [...grounds.problems, ...(unknown.length > 0 ? grounds.scenarios.faults : [])];
  const concerns = concernsOf({ ...grounds, problems }, cases);
  const stops = (each: Concern) =>
    each.priority ? criteria[each.kind].includes(each.priority) : each.kind !== 'outdatedPlan' || criteria.outdatedPlan;
  const all = withoutRepeats(concerns.filter(stops)).map(({ priority: _, ...reason }) => reason);
  const waivers = history.waivers.map((waiver) => ({
    ...waiver,
    waives: all.filter(({ subject }) => subject === waiver.subject),
  }));
  const waived = new Set(waivers.flatMap(({ waives }) => waives));
  const reasons = all.filter((reason) => !waived.has(reason));

  const before = since ? builds.indexOf(since) + 1 : 0;
  const changed = (from: Result, to: Result) =>
    cases.filter((each) => decided(each.history.slice(0, before)).at(-1) === from && decided([each.result])[0] === to);
  const holding = new Set(reasons.map(({ caseId }) => caseId));
  const urgency = ({ id, history }: JudgedCase) =>
    (holding.has(id) ? 2 : 0) + Number(decided(history).at(-1) === 'fail');
  const ids = (own: JudgedCase[]) => own.map(({ id }) => id);
  const noted = concerns.filter((each) => !stops(each) && (each.kind === 'outdatedPlan' || !each.caseId));
  return {
    verdict: reasons.length === 0 ? 'GO' : 'NO-GO',
    build: builds.at(-1)?.name ?? null,
    since: since?.name ?? null,
    feature,
    reasons,
    waivers,
    fixed: ids(changed('fail', 'pass')),
    regressed: ids(changed('pass', 'fail')),
    flaky: ids(cases.filter(({ isFlaky }) => isFlaky)),
    left: ids(cases.filter(isLeft).sort((a, b) => a.priority.localeCompare(b.priority) || urgency(b) - urgency(a))),
    remarks: [...otherFailures(unknown, builds.at(-1)), ...withoutRepeats(noted).map(({ message }) => message)],
    builds: builds.map((build, index) => summaryOf(build, index, cases)),
    cases: cases.map(publicCase),
  };
}

function concernsOf({ plans, problems, scenarios, history }: Grounds, cases: JudgedCase[]): Concern[] {
  const build = history.builds.at(-1);
  const strays = build?.strays().filter(({ result }) => result.fault) ?? [];
  const hasRun =
    decided(cases.map(({ result }) => result)).length > 0 ||
    requirementKeys(plans).some((key) => build?.runsOf(key).standing.some(({ outcome }) => outcome !== 'skipped'));
  const concerns: Concern[] = [
    ...(hasRun ? [] : [noResults(history)]),
    ...cases.flatMap(caseConcerns),
    ...scenarios.stored.flatMap((each) => (build ? scenarioConcerns(each, build) : [])),
    ...plans.flatMap((plan) => requirementConcerns(plan, build)),
    ...strays.map(strayConcern),
    ...problems.map(planConcern),
  ];
  return concerns.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

function requirementKeys(plans: StoredPlan[]): string[] {
  return plans.flatMap(({ gathered }) =>
    [...gathered.byId.keys()].map((id) => requirementKey(gathered.feature.name, id)),
  );
}

function noResults({ builds, recorded }: History): Concern {
  const build = builds.at(-1);
  const message = build?.recordings.length
    ? `No case has passed or failed on build ${build.name}.`
    : `No results are recorded${build ? ` for build ${build.name}` : ''}. ${recordedHint(recorded)}`;
  return { kind: 'noResults', message };
}

/** A stale case, or a requirement without one, is one reason, though it may break several criteria. */
function withoutRepeats(reasons: Concern[]): Concern[] {
  const said = new Set(
    reasons.flatMap(({ kind, subject }) => (kind === 'stale' || kind === 'uncovered' ? subject : [])),
  );
  return reasons.filter(({ kind, subject }) => !((kind === 'outdatedPlan' || kind === 'notRun') && said.has(subject)));
}

/** What the build has results of, and the plans do not have. */
function unknownSubjects({ plans, scenarios, history, feature }: Grounds, cases: JudgedCase[]): string[] {
  const scenarioIds = scenarios.stored.map(({ scenarioId }) => scenarioId);
  const known = new Set([...cases.map(({ id }) => id), ...scenarioIds, ...requirementKeys(plans)]);
  const subjects = feature === undefined ? history.builds.at(-1)?.subjects() : [];
  return subjects?.filter((subject) => !known.has(subject)) ?? [];
}

/** Those of cases that the plans no longer have, and of tests that name no case. */
function otherFailures(unknown: string[], build?: BuildResults): string[] {
  const ofGone = unknown.flatMap((subject) => {
    const failure = failureOf(build?.runsOf(subject).standing ?? []);
    return failure ? `${subject} failed, and is no longer in a plan. ${failure}` : [];
  });
  const strays = build?.strays().filter(({ result }) => !result.fault) ?? [];
  return [...ofGone, ...strays.map((each) => `A test of no case failed. ${describeRun(runOf(each))}`)];
}

function summaryOf({ name, recordings }: BuildResults, index: number, cases: JudgedCase[]): BuildSummary {
  const groups = groupBy(cases, ({ history }) => history[index]);
  const counts = Object.fromEntries(WORST_FIRST.map((result) => [result, groups.get(result)?.length ?? 0]));
  const commits = [...new Set(recordings.flatMap(({ commit }) => commit ?? []))];
  return { name, recordedAt: recordings[0]?.recordedAt, commits, counts: counts as BuildSummary['counts'] };
}

function publicCase({ id, title, priority, result, staleness, failure, history, isFlaky }: JudgedCase): ReleaseCase {
  const stale = staleness ? true : undefined;
  return { id, title, priority, result, stale, failure, ...((history.includes('fail') || isFlaky) && { history }) };
}
