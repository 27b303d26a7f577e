import { groupBy, groupByEach } from '../../core/group-by.js';
import { counted } from '../../core/text.js';
import { sameName } from '../../store/cases/ids.js';
import type { StoredPlan } from '../plans/read.js';
import { type Attribution, attribute } from '../results/attribute.js';
import { type AttributedFinding, attributeFindings, runsOfFindings } from '../results/findings.js';
import type { Reports } from '../results/read.js';
import { unreportedTests } from '../results/unreported.js';
import { type CaseRun, hasFailed, resultOfRequirement, resultOfRuns } from '../results/verdict.js';
import { failure, nothingRan, some, strayProblems } from './result-problems.js';
import type { CheckedFeature, Problem, ResultCounts } from './types.js';

/** What the reports say, in terms of the checked features. */
interface Attributed {
  tests: Attribution[];
  findings: AttributedFinding[];
  unreported: Map<string, CaseRun[]>;
}

/** Puts test results and findings on the cases and requirements of `features`, in place. */
export function applyResults(
  features: CheckedFeature[],
  reports: Reports,
  plans: StoredPlan[],
): { problems: Problem[]; notices: string[]; results: ResultCounts } {
  const stepCounts = new Map(plans.flatMap(({ cases }) => cases.map(({ view }) => [view.id, view.steps.length])));
  const otherFeatures = reports.featureNames.filter((name) => !features.some(({ feature }) => sameName(feature, name)));
  const targets = { features, otherFeatures, areAll: reports.areAll };
  const tests = attribute(reports.tests, targets);
  const findings = attributeFindings(reports.findings, targets);
  const attributed = { tests, findings, unreported: unreportedTests(reports, tests, features) };
  const results = countsOf(attributed);
  const hasRun = tests.some((each) => isJoined(each) && each.result.outcome !== 'skipped') || findings.some(isJudged);
  const problems = [
    ...judgeCases(features, attributed, stepCounts),
    ...judgeRequirements(features, tests),
    ...strayProblems(tests, findings),
    ...(hasRun ? [] : [nothingRan(results)]),
  ];
  return { problems, notices: noticesOf(attributed, reports.ignored), results };
}

function judgeCases(features: CheckedFeature[], attributed: Attributed, stepCounts: Map<string, number>): Problem[] {
  const { tests, findings, unreported } = attributed;
  const byCase = groupByEach(tests, ({ caseIds }) => caseIds);
  const byPossibleCase = groupByEach(tests, ({ result, possibleIds }) =>
    result.outcome === 'pass' ? [] : possibleIds,
  );
  const findingsByCase = groupBy(findings, ({ caseId }) => caseId);
  return features.flatMap(({ feature, cases }) =>
    cases.flatMap((each) => {
      const own = byCase.get(each.id) ?? [];
      const seen = (findingsByCase.get(each.id) ?? []).map(({ finding }) => finding);
      const manual = runsOfFindings(seen, stepCounts.get(each.id) ?? 0);
      const unsure = [...(byPossibleCase.get(each.id) ?? []).map(possibleRun), ...(unreported.get(each.id) ?? [])];
      // What is unsure keeps the other tests from passing the case. Without others, the case has not run.
      each.tests = [...own.map(runOf), ...manual, ...(own.length > 0 ? unsure : [])];
      each.result = resultOfRuns(each.tests);
      const file = each.file ?? undefined;
      const failed = [...own.map(({ result }) => result), ...manual].find(hasFailed);
      const about = { feature, caseId: each.id, requirementId: each.requirementIds[0], file };
      return failed ? { ...failure(failed, file), ...about } : [];
    }),
  );
}

function judgeRequirements(features: CheckedFeature[], tests: Attribution[]): Problem[] {
  const named = groupByEach(tests, ({ requirements }) => requirements.map(({ feature, id }) => `${feature} ${id}`));
  return features.flatMap(({ feature, cases, requirements }) => {
    const resultOf = new Map(cases.map(({ id, result }) => [id, result]));
    return requirements.flatMap((each) => {
      const own = named.get(`${feature} ${each.id}`) ?? [];
      const ofCases = each.caseIds.map((id) => resultOf.get(id) ?? 'not-run');
      if (own.length > 0) each.tests = own.map(runOf);
      each.result = resultOfRequirement(ofCases, each.tests);
      const failed = own.map(({ result }) => result).find(hasFailed);
      return failed ? { ...failure(failed), feature, requirementId: each.id } : [];
    });
  });
}

function countsOf({ tests, findings }: Attributed): ResultCounts {
  const left = [
    ...tests.flatMap((each) => (isJoined(each) ? [] : each.result)),
    ...findings.filter((each) => !isJudged(each)),
  ];
  const read = tests.length + findings.length;
  return { read, joined: read - left.length, left: left.length, leftFailed: left.filter(hasFailed).length };
}

function noticesOf({ tests, findings, unreported }: Attributed, ignored: string[]): string[] {
  const unnamed = tests
    .filter((each) => !isJoined(each) && !each.doubt && each.unknownIds.length === 0)
    .flatMap(({ result }) => (hasFailed(result) && !result.outsideTest ? `“${result.name}”` : []));
  const unjudged = findings.filter(({ caseId, outcome }) => caseId && !outcome).length;
  return [
    unnamed.length > 0 && `Failed, but for no case that was checked: ${some(unnamed)}.`,
    unreported.size > 0 &&
      `Jest tests of ${some([...unreported.keys()])} are in no report. jest-junit leaves out a file that fails to load; the report of jest --json does not.`,
    unjudged > 0 && `Left out for want of a status: ${counted(unjudged, 'finding')}.`,
    ignored.length > 0 && `Not read, being in no known format: ${some(ignored)}.`,
  ].filter((notice) => notice !== false);
}

function isJudged({ caseId, outcome }: AttributedFinding): boolean {
  return caseId !== undefined && outcome !== undefined;
}

function isJoined({ caseIds, requirements }: Attribution): boolean {
  return caseIds.length + requirements.length > 0;
}

function runOf({ result: { name, outcome, project, message } }: Attribution): CaseRun {
  return { name, outcome, project, message };
}

function possibleRun({ result: { name, outcome, project } }: Attribution): CaseRun {
  return { name, outcome: 'skipped', project, message: `It may be a test of this case, and its result is ${outcome}.` };
}
