import { groupBy } from '../../core/group-by.js';
import { formatSource } from '../../core/source.js';
import { counted } from '../../core/text.js';
import { causeOf, changeLines } from '../../store/state/explain.js';
import { RESULTS, type Result } from '../results/verdict.js';
import type { CheckedFeature, CheckResult, Problem, ProblemKind, ResultCounts } from './types.js';

const NEXT_STEPS: Partial<Record<ProblemKind, string>> = {
  stale: 'run plan with --update to rewrite unedited cases; edit the others, then check --accept <case>',
  orphaned:
    'delete the case, trace it to another requirement, or keep it with check --accept <case>; after a dismissal, plan --update deletes unedited ones',
  uncovered: 'run plan again, or write a case that traces to it',
  'unknown-case': 'correct the tag or remove it; "proofplan tc list" lists the cases',
  'unreported-tests': 'mend the file; for a run of only some files, use the report of jest --json',
  'changed-text': 'see whether the edit calls for a new or changed case, then run plan again',
  'changed-requirement': 'look over the cases under it, then run plan again',
};

/** Cases that share a cause are listed together. */
export function problemGroups(problems: Problem[]): string[] {
  return [...groupBy(problems, ({ kind }) => kind)].flatMap(([kind, own]) => {
    const causes = groupBy(own, (problem) =>
      problem.changes ? `${problem.feature} ${causeOf(problem.changes)}` : problem,
    );
    const next = NEXT_STEPS[kind];
    return [
      `${kind} (${own.length})`,
      ...[...causes.values()].flatMap(problemLines),
      ...(next ? [`  Next: ${next}.`] : []),
      '',
    ];
  });
}

/** What `check` prints. */
export function summariseCheck({ problems, features, accepted, results }: Omit<CheckResult, 'notices'>): string[] {
  return [
    ...(accepted.length > 0 ? [`Accepted ${accepted.join(', ')}. The next plan updates test-plan.md.`] : []),
    ...problemGroups(problems),
    ...features.flatMap(featureLines),
    ...(results ? [countsLine(results)] : []),
    problems.length === 0 ? 'No problems.' : `${counted(problems.length, 'problem')}.`,
  ];
}

export function countsLine({ read, joined, left, leftFailed }: ResultCounts): string {
  return `Results: ${read} read, ${joined} joined, ${left} left; ${leftFailed} of those left failed.`;
}

/** GitHub Actions workflow commands, one a problem. */
export function annotations(problems: Problem[]): string[] {
  const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);
  return problems.map((problem) => {
    const { file, line, endLine } = problem.source ?? {};
    const title = `proofplan ${problem.kind} ${subject(problem)}`.trim();
    const properties = Object.entries({ file, line, endLine, title })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${property(String(value))}`);
    return `::error ${properties.join(',')}::${data(problem.message)}`;
  });
}

function subject({ feature, caseId, requirementId }: Problem): string {
  return caseId ?? [feature, requirementId].filter(Boolean).join(' ');
}

function problemLines(sharing: Problem[]): string[] {
  const [first] = sharing;
  if (!first) return [];
  const subjects = `  ${sharing.map(subject).join(', ')}`;
  const place = first.kind === 'stale' && sharing.length > 1 && first.changes?.length === 1 && first.source;
  const together = place ? [`    to accept them together: --accept ${JSON.stringify(formatSource(place))}`] : [];
  if (first.changes) return [subjects, ...first.changes.flatMap(changeLines), ...together];
  const head = [subjects.trim(), first.source && formatSource(first.source)].filter(Boolean).join('  ');
  return head ? [`  ${head}`, `    ${first.message}`] : [`  ${first.message}`];
}

function featureLines({ feature, coverage, cases, requirements }: CheckedFeature): string[] {
  const covered =
    coverage &&
    `, ${coverage.covered} of ${counted(coverage.requirements, 'requirement')} covered (${coverage.percent}%)`;
  const counting = requirements.filter((each) => each.counted);
  const head = `${feature}: ${counted(cases.length, 'case')}${covered ?? ''}`;
  return [head, ...resultLines('cases', cases), ...resultLines('requirements', counting)];
}

export function resultLines(label: string, items: { id: string; result?: Result }[]): string[] {
  const groups = groupBy(items, ({ result }) => result);
  const present = RESULTS.filter((result) => groups.has(result));
  if (present.length === 0) return [];
  const named = present.filter((result) => result !== 'pass' && result !== 'not-run');
  const idsOf = (result: Result) => groups.get(result)?.map(({ id }) => id) ?? [];
  return [
    `  ${label}: ${present.map((result) => `${idsOf(result).length} ${result}`).join(', ')}`,
    ...named.map((result) => `    ${result}: ${idsOf(result).join(', ')}`),
  ];
}
