import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { listedFirst } from '../../core/lists.js';
import { PRIORITIES } from '../../core/priority.js';
import { counted } from '../../core/text.js';
import { BUILT_IN } from '../../drafting/job.js';
import { causeOf, changeLines } from '../../store/state/explain.js';
import type { PlanOptions } from './plan.js';
import { idRanges } from './report/id-ranges.js';
import type { PlanResult } from './result.js';
import { AWAITS_LINK } from './write/imported.js';

const MOST_SHOWN = 10;

type Summarised = Omit<PlanResult, 'notices'>;

/** What `plan` prints: the totals, what changed, where the files went and the next step. */
export function summarisePlan(result: Summarised, options: PlanOptions): string[] {
  const { title, cases, candidates, coverage, gaps, dismissed, questions, changes, file, existingTests } = result;
  const levels = PRIORITIES.map((level) => `${cases.filter(({ priority }) => priority === level).length} ${level}`);
  const blocking = questions.filter((question) => question.blocking).length;
  const held = cases.filter((each) => each.file === null).length - (options.dryRun ? changes.written.length : 0);
  const drafters = [...groupBy(cases, ({ drafter }) => drafter)].map(([name, own]) => `${name} (${own.length})`);
  const folder = `${posix.dirname(file)}/`;
  const files =
    changes.written.length > 0 ? `${counted(changes.written.length, 'case file')} in ${folder}` : 'no new case files';
  return [
    `${title}: ${counted(cases.length, 'case')} (${levels.join(', ')})`,
    `  ${coverage.covered} of ${counted(coverage.requirements, 'requirement')} covered (${coverage.percent}%), ${coverage.designed} by designed cases, ${counted(gaps.length, 'gap')}${dismissed.length > 0 ? `, ${dismissed.length} dismissed` : ''}`,
    ...importedLines(result),
    ...(existingTests
      ? [
          `  ${existingTests.proven.length} of ${coverage.requirements} proven by existing tests (${counted(existingTests.tests, 'test')} read)`,
        ]
      : []),
    `  ${counted(questions.length, 'question')} for the author${blocking > 0 ? `, ${blocking} blocking` : ''}`,
    ...(candidates.length > 0 ? [`  ${counted(candidates.length, 'candidate')} to promote or dismiss`] : []),
    ...(cases.every(({ drafter }) => drafter === BUILT_IN) ? [] : [`  drafters: ${drafters.join(', ')}`]),
    ...(changes.firstRun && !cases.some(({ review }) => review) ? [] : ['', ...rerunLines(result)]),
    '',
    `${options.dryRun ? 'Would write' : 'Wrote'} ${files}${held > 0 ? `; ${held} held back` : ''}`,
    `Plan: ${file}`,
    `Next: ${nextStep(result, options)}`,
  ];
}

function importedLines({ imported, coverage, feature, gaps }: Summarised): string[] {
  if (!imported) return [];
  const { cases, uncovered, unlinked } = imported;
  const left = uncovered.length > 0 ? `, and not ${listedFirst(uncovered, MOST_SHOWN)}` : '';
  const held = gaps.filter(({ reason }) => reason === AWAITS_LINK).length;
  const loose = `  ${unlinked.length} of them with no requirement: "proofplan import --feature ${feature}" suggests a link where it finds one`;
  return [
    `  ${counted(cases, 'imported case')}, covering ${counted(coverage.requirements - uncovered.length, 'requirement')}${left}`,
    ...(unlinked.length > 0 ? [loose] : []),
    ...(held > 0
      ? [
          `  no case was written for ${counted(held, 'requirement')} that they seem to test, until you accept or decline those links`,
        ]
      : []),
  ];
}

function rerunLines({ cases, changes }: Summarised): string[] {
  const named = (label: string, ids: string[]) =>
    ids.length > 0 ? [`  ${label}: ${idRanges(ids.map((id) => ({ id })))}`] : [];
  const reviews = groupBy(cases, ({ review }) => review && `${review.kind} ${causeOf(review.changes)}`);
  const lines = [
    ...(['added', 'updated', 'dropped', 'retired'] as const).flatMap((label) => named(label, changes[label])),
    ...[...reviews.values()].flatMap((own) => [
      `  ${own[0]?.review?.kind}: ${idRanges(own)}`,
      ...(own[0]?.review?.changes.flatMap(changeLines) ?? []),
    ]),
    ...(changes.text.length > 0
      ? ['  edits to text that no case rests on:', ...changes.text.slice(0, MOST_SHOWN).flatMap(changeLines)]
      : []),
    ...(changes.text.length > MOST_SHOWN
      ? [`    and ${changes.text.length - MOST_SHOWN} more, which --json lists`]
      : []),
  ];
  const { added, reworded, removed } = changes.requirements;
  const isSame = added.length + reworded.length + removed.length === 0;
  const totals = `Requirements since the last plan: ${added.length} new, ${reworded.length} reworded, ${removed.length} removed`;
  return [isSame ? 'No requirement was added, reworded or removed since the last plan.' : totals, ...lines];
}

function nextStep({ cases, questions, changes, dismissed }: Summarised, { dryRun, update, out }: PlanOptions): string {
  const check = `proofplan check${out === undefined ? '' : ` --out ${out}`}`;
  const review = cases.find((each) => each.review);
  if (dryRun) return 'run again without --dry-run.';
  if (review) {
    const isDue = ({ review, status }: (typeof cases)[number]) =>
      status === 'pending' && (review?.kind === 'stale' || (review && dismissed.length > 0));
    const canUpdate = !update && cases.some(isDue);
    return `${canUpdate ? 'add --update to rewrite or remove the unedited cases; ' : ''}edit or delete the flagged cases, then: ${check} --accept ${review.id}`;
  }
  if (!changes.firstRun) return `commit any changes; "${check}" keeps the plan and the spec in step.`;
  const ask = questions.some(({ blocking }) => blocking) ? ', settle its blocking questions' : '';
  return `read the plan${ask} and commit it; "${check}" then flags what a spec edit makes stale.`;
}
