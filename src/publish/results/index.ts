// What test reports and findings say about some plans. `check`, `view` and `record` all take it from here.
import { groupByEach, groupsOf } from '../../core/group-by.js';
import { listedFirst } from '../../core/lists.js';
import { counted } from '../../core/text.js';
import { statusOf } from '../../store/findings/schema.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Problem, ResultCounts } from '../check/types.js';
import type { StoredPlan } from '../plans/read.js';
import { type Attribution, requirementKey, subjectsOf } from './attribution.js';
import { attributeFindings, findingProblems, subjectOf } from './findings.js';
import type { Reports } from './read.js';
import { type Targets, targetsOf } from './targets.js';
import { attributeTests } from './tests.js';
import { unreportedFiles } from './unreported.js';
import { type CaseRun, failureText, hasFailed } from './verdict.js';

const MOST_NAMED = 5;

export interface Attributed {
  attributions: Attribution[];
  targets: Targets;
  /** By the id of a case or a scenario, or by a requirement's key. */
  runsOf(subject: string): CaseRun[];
  counts: ResultCounts;
  problems: Problem[];
  notices: string[];
}

export function attributeReports(reports: Reports, plans: StoredPlan[], scenarios: StoredScenario[] = []): Attributed {
  const targets = targetsOf(plans, scenarios, reports);
  const tests = attributeTests(reports, targets);
  const { findings, ignored } = reports;
  const attributions = [...tests, ...attributeFindings(findings, targets), ...unreportedFiles(reports, targets)];
  const bySubject = groupByEach(attributions, subjectsOf);
  const unsure = groupByEach(attributions, ({ run, possibleIds = [] }) => (run.outcome === 'pass' ? [] : possibleIds));

  const leftTests = tests.filter((each) => subjectsOf(each).length === 0);
  const leftFindings = findings.filter((each) => !statusOf(each) || !subjectOf(each, targets));
  const left = [...leftTests.map(({ run }) => run), ...leftFindings.map((each) => ({ outcome: statusOf(each) }))];
  const read = tests.length + findings.length;
  const counts = { read, joined: read - left.length, left: left.length, leftFailed: left.filter(hasFailed).length };
  const skipped = tests.filter((each) => subjectsOf(each).length > 0 && each.run.outcome === 'skipped');

  const unnamed = leftTests.flatMap(({ run, fault }) => (hasFailed(run) && !fault ? `“${run.name}”` : []));
  const outdated = attributions.flatMap(({ run, ids }) => (run.earlierWording ? ids : []));
  const unjudged = leftFindings.filter((each) => subjectOf(each, targets)).length;
  const some = (names: string[]) => listedFirst([...new Set(names)], MOST_NAMED);
  return {
    attributions,
    targets,
    counts,
    runsOf(subject) {
      const own = (bySubject.get(subject) ?? []).map(({ run }) => run);
      // What is unsure keeps the other tests from passing the case. Without others, the case has not run.
      return own.some(({ manual }) => !manual) ? [...own, ...(unsure.get(subject) ?? []).map(unsureRun)] : own;
    },
    problems: [
      ...plans.flatMap((plan) => failures(plan, bySubject)),
      ...oncePerId(attributions),
      ...findings.flatMap((each) => findingProblems(each, targets)),
      ...(counts.joined > skipped.length ? [] : [nothingRan(counts)]),
    ],
    notices: [
      unnamed.length > 0 && `Failed, but for no case that was checked: ${some(unnamed)}.`,
      outdated.length > 0 && `Made on earlier wording, so only a failure counts: the findings on ${some(outdated)}.`,
      unjudged > 0 && `Left out for want of a status: ${counted(unjudged, 'finding')}.`,
      ignored.length > 0 && `Not read, being in no known format: ${some(ignored)}.`,
    ].filter((notice) => notice !== false),
  };
}

function unsureRun({ run, fault }: Attribution): CaseRun {
  const message = `It may be a test of this case, and its result is ${run.outcome}.`;
  return fault === 'unreported' ? run : { ...run, outcome: 'skipped', message };
}

/** The first failure of each case and of each requirement. */
function failures({ gathered, cases }: StoredPlan, bySubject: Map<string, Attribution[]>): Problem[] {
  const feature = gathered.feature.name;
  const failure = (subject: string, about: Pick<Problem, 'caseId' | 'requirementId' | 'file'>): Problem[] => {
    const failed = bySubject.get(subject)?.find(({ run }) => hasFailed(run));
    const source = failed?.source ?? (about.file === undefined ? undefined : { file: about.file });
    return failed ? [{ kind: 'failed', message: failureText(failed.run), source, feature, ...about }] : [];
  };
  return [
    ...cases.flatMap(({ view: { id, requirementIds, file } }) =>
      failure(id, { caseId: id, requirementId: requirementIds[0], file: file ?? undefined }),
    ),
    ...gathered.evidence.requirements.flatMap(({ id }) => failure(requirementKey(feature, id), { requirementId: id })),
  ];
}

/** An id that fits no case is one problem, at a test that failed if there is one. */
function oncePerId(attributions: Attribution[]): Problem[] {
  const failedFirst = attributions.toSorted((a, b) => Number(hasFailed(b.run)) - Number(hasFailed(a.run)));
  const problems = failedFirst.flatMap(({ problems = [] }) => problems);
  return groupsOf(problems, (each) => each.caseId ?? JSON.stringify(each)).map(([first]) => first);
}

function nothingRan({ read, joined }: ResultCounts): Problem {
  if (read === 0) return { kind: 'nothing-ran', message: 'The reports hold no result.' };
  const message =
    joined > 0
      ? 'Every test of a case was skipped.'
      : "No result belongs to a case. Put @<feature>-TC-NNN in each test's title or tags.";
  return { kind: 'nothing-ran', message };
}
