import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import { capitalise } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { subjectsOf } from '../../../evidence/requirements/subjects.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { NumberedQuestion } from '../../../store/state/questions.js';
import type { PlannedCase } from '../../../store/state/view.js';
import { caseLink, paragraphs, quoted, sourceLink, table } from './markup.js';

const HEADINGS: Record<Priority, string> = {
  P0: 'Must Test',
  P1: 'Should Test',
  P2: 'Nice to Test',
  P3: 'If Time Allows',
};
const COLUMNS = ['ID', 'Requirement', 'Test Case', 'Category', 'Priority', 'Status'];
const SHOWN_RESULTS = 3;
/** The cases of these techniques hold their requirement's words, so a row need not quote them again. */
const IN_OWN_WORDS = new Set(['requirement', 'scenario', 'decision table']);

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
    cases.some(({ depth }) => depth === 'checklist') &&
      'A *checklist* case quotes a requirement for which no steps were designed: the tester chooses how to try it.',
    cases.some(({ file }) => file === null) && 'A case without a link has no file yet.',
    ...tables,
  );
}

function requirementCell(testCase: PlannedCase, above: PlannedCase | undefined, gathered: Gathered): string {
  const [id = '', ...others] = testCase.requirementIds;
  const tracked = gathered.byId.get(id);
  if (!tracked) {
    const [change] = testCase.review?.changes ?? [];
    if (testCase.depth === 'charter') return 'None: exploratory';
    return change ? `Removed: ${quoted(change.before)}` : 'None';
  }
  const isRepeat =
    above?.requirementIds[0] === id || (testCase.drafter === BUILT_IN && IN_OWN_WORDS.has(testCase.technique));
  const words = isRepeat ? escapeText(subjectsOf(tracked.requirement).at(-1) ?? '') : quoted(tracked.wording);
  const also = others.length > 0 ? `<br>Also ${escapeText(others.join(', '))}` : '';
  return `**${escapeText(id)}** ${words} ${sourceLink(tracked.requirement.source, gathered)}${also}`;
}

function caseCell({ title, preconditions, steps, expectedResult, basis, depth, technique }: PlannedCase): string {
  if (depth === 'checklist') return `*Checklist:* ${escapeText(title)}`;
  if (depth === 'charter') return [title, ...preconditions.slice(0, 1)].map((line) => escapeText(line)).join('<br>');
  const part = (label: string, lines: string[]): string | false => {
    const fresh = lines
      .map((line) => line.replace(/\.$/, ''))
      .filter((line) => !title.toLowerCase().includes(line.toLowerCase()));
    const more = fresh.length - SHOWN_RESULTS;
    const shown = [
      ...fresh.slice(0, SHOWN_RESULTS).map((line) => escapeText(line)),
      ...(more > 0 ? [`and ${more} more`] : []),
    ];
    return fresh.length > 0 && `**${label}**: ${shown.join('; ')}`;
  };
  const isScenario = technique === 'scenario';
  const row = [
    escapeText(title),
    isScenario && part('Given', preconditions),
    isScenario && part('Do', steps),
    part('Expect', expectedResult),
  ];
  return `${row.filter(Boolean).join('<br>')}${basis === 'inferred' ? ' (*inferred*)' : ''}`;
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
