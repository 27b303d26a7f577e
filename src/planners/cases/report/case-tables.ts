import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import { capitalise } from '../../../core/text.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { PlannedCase } from '../../../store/state/view.js';
import { caseLink, paragraphs, quoted, sourceLink, table } from './markup.js';
import type { NumberedQuestion } from './questions.js';

const HEADINGS: Record<Priority, string> = {
  P0: 'Must Test',
  P1: 'Should Test',
  P2: 'Nice to Test',
  P3: 'If Time Allows',
};
const COLUMNS = ['ID', 'Requirement', 'Test Case', 'Category', 'Priority', 'Status'];
const SHOWN_RESULTS = 3;

export function caseTables(cases: PlannedCase[], questions: NumberedQuestion[], gathered: Gathered): string {
  const links = questions.flatMap(({ label, blocks }) => blocks.map((testCase) => ({ label, testCase })));
  const blockers = groupBy(links, ({ testCase }) => testCase);
  const tables = PRIORITIES.map((priority) => {
    const rows = cases
      .filter((testCase) => testCase.priority === priority)
      .map((testCase, index, all) => [
        caseLink(testCase, gathered),
        requirementCell(testCase, all[index - 1], gathered),
        caseCell(testCase),
        escapeText(testCase.category),
        priority,
        statusCell(testCase, blockers.get(testCase)?.map(({ label }) => label) ?? []),
      ]);
    return paragraphs(`### ${priority} — ${HEADINGS[priority]}`, rows.length > 0 ? table(COLUMNS, rows) : 'None.');
  });
  return paragraphs(
    '## Test Cases by Priority',
    cases.some(({ basis }) => basis === 'inferred') &&
      'A result marked *inferred* is what a tester would assume; the documents do not state it.',
    cases.some(({ file }) => file === null) && 'A case without a link has no file yet.',
    ...tables,
  );
}

function requirementCell(testCase: PlannedCase, above: PlannedCase | undefined, gathered: Gathered): string {
  const [id = '', ...others] = testCase.requirementIds;
  const tracked = gathered.byId.get(id);
  if (!tracked) {
    const [change] = testCase.review?.changes ?? [];
    return change ? `Removed: ${quoted(change.before)}` : 'None';
  }
  const words = quoted(tracked.wording, above?.requirementIds[0] === id ? 60 : undefined);
  const also = others.length > 0 ? `<br>Also ${escapeText(others.join(', '))}` : '';
  return `**${escapeText(id)}** ${words} ${sourceLink(tracked.requirement.source, gathered)}${also}`;
}

function caseCell({ title, expectedResult, basis }: PlannedCase): string {
  if (expectedResult.length === 0) return escapeText(title);
  const more = expectedResult.length - SHOWN_RESULTS;
  const shown = expectedResult.slice(0, SHOWN_RESULTS).map((result) => escapeText(result.replace(/\.$/, '')));
  const results = [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
  return `${escapeText(title)}<br>**Expect**${basis === 'inferred' ? ' (*inferred*)' : ''}: ${results}`;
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
