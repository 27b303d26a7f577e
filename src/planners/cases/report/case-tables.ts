import { fold } from '../../../core/fold.js';
import { groupByEach } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import { capitalise } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { subjectsOf } from '../../../evidence/requirements/subjects.js';
import type { Tracked } from '../../../store/identity/types.js';
import type { Outline } from '../../../store/ledger/schema.js';
import { paragraphs, quoted, table } from '../../../store/markup.js';
import { hashCase } from '../../../store/state/case-text.js';
import { isInferred } from '../../../store/state/inferred.js';
import type { NumberedQuestion } from '../../../store/state/questions.js';
import type { PlannedCase } from '../../../store/state/view.js';
import type { Revision } from '../write/revise.js';
import { caseCell } from './case-row.js';
import type { PlanLinks } from './links.js';

const HEADINGS: Record<Priority, string> = {
  P0: 'Must Test',
  P1: 'Should Test',
  P2: 'Nice to Test',
  P3: 'If Time Allows',
};
const COLUMNS = ['ID', 'Requirement', 'Test Case', 'Category', 'Priority', 'Status'];

export function caseTables(
  live: Revision['live'],
  questions: NumberedQuestion[],
  states: Outline['states'],
  links: PlanLinks,
): string {
  const cases = live.map(({ view }) => view);
  const blockers = groupByEach(questions, ({ blocks }) => blocks);
  const labels = new Map(questions.map(({ label, question }) => [question.text, label]));
  const tables = PRIORITIES.map((priority) => {
    const rows = live
      .filter(({ view }) => view.priority === priority)
      .map(({ view: testCase, file, entry }) => {
        const isEdited = file !== undefined && hashCase(file.text) !== entry.hash;
        const cell = caseCell(testCase, states, labels.get(testCase.assumes ?? ''));
        return [
          links.case(testCase),
          requirementCell(testCase, cell, isEdited, links),
          cell,
          escapeText(testCase.category),
          priority,
          statusCell(testCase, blockers.get(testCase)?.map(({ label }) => label) ?? []),
        ];
      });
    return paragraphs(`### ${priority} — ${HEADINGS[priority]}`, rows.length > 0 ? table(COLUMNS, rows) : 'None.');
  });
  const legend = [
    links.gathered.evidence.requirements.some(({ idOrigin }) => idOrigin === 'generated') &&
      "An id such as R-001 is this plan's own, and links to its sentence in the documents.",
    cases.some(({ basis, expectedResult }) => basis === 'inferred' || expectedResult.some(isInferred)) &&
      'A result marked (inferred) is what a tester would assume; the documents do not state it.',
    cases.some(({ depth }) => depth === 'checklist') &&
      'A checklist case quotes a requirement for which no steps were designed: the tester chooses how to try it.',
    cases.some(({ file }) => file === null) && 'A case without a link has no file yet.',
  ];
  return paragraphs('## Test Cases by Priority', legend.filter(Boolean).join(' '), ...tables);
}

function requirementCell(testCase: PlannedCase, row: string, isEdited: boolean, links: PlanLinks): string {
  const { requirementIds, review, depth } = testCase;
  const tracked = links.gathered.byId.get(requirementIds[0] ?? '');
  if (!tracked) {
    const [change] = review?.changes ?? [];
    if (depth === 'charter') return 'None: exploratory';
    return change ? `Removed: ${quoted(change.before)}` : 'None';
  }
  const name = nameOf(tracked, testCase, row, isEdited, links);
  // Ids of the plan's own making mean little to a reader. The case's file has them all, with their words.
  const authors = requirementIds.filter((id) => links.gathered.byId.get(id)?.requirement.idOrigin !== 'generated');
  const [first = tracked.requirement.id, ...others] = authors;
  const also = others.length > 0 && `(also ${escapeText(others.join(', '))})`;
  return [links.requirement(first), name, also].filter(Boolean).join(' ');
}

/**
 * A drafter's or a person's title says what the case proves, and a built-in one only repeats its row. A requirement that
 * its author gave no name is shown by where it stands, or by its words if the row only tries a value at its limit.
 */
function nameOf(
  { requirement, wording }: Tracked,
  testCase: PlannedCase,
  row: string,
  isEdited: boolean,
  links: PlanLinks,
) {
  const title = testCase.drafter !== BUILT_IN || isEdited ? testCase.title : undefined;
  const said = row.replace(/^Checklist: “/, '');
  const firstUnsaid = (...names: (string | undefined)[]) =>
    names.map((name) => escapeText(name ?? '')).find((name) => !said.startsWith(name));
  const name = firstUnsaid(title, requirement.name);
  if (name || requirement.name) return name;
  if (testCase.boundary && !fold(row).includes(fold(wording))) return quoted(wording, Infinity);
  const parent = links.gathered.byId.get(requirement.parentId ?? '')?.requirement;
  const section = firstUnsaid(subjectsOf({ section: requirement.section.slice(1) }).at(-1));
  return firstUnsaid(parent?.name) ?? (section && `(in ${section})`);
}

function statusCell({ status, review }: PlannedCase, blockedBy: string[]): string {
  const isBlocked = blockedBy.length > 0;
  const parts = [
    !(isBlocked && status === 'pending') && escapeText(status),
    isBlocked && `blocked by ${blockedBy.join(', ')}`,
    review && `**${review.kind}**`,
  ];
  return capitalise(parts.filter(Boolean).join(', '));
}
