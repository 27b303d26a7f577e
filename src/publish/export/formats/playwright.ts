import { counted } from '../../../core/text.js';
import { NO_SELECTOR } from '../../../store/cases/selectors.js';
import { finalResults } from '../../plans/cases.js';
import { cellText, provenance } from '../cells.js';
import { indented, singleLine } from '../code.js';
import { jsString } from '../playwright/literal.js';
import { locatorOf } from '../playwright/locator.js';
import { resultCode, stepCode } from '../playwright/sentences.js';
import type { ExportedCase, ExportFormat } from '../types.js';

/** A step or an expected result. It has no code until it is automated. */
interface Move {
  label: string;
  code?: string;
  hint?: string;
}

export const playwright: ExportFormat = {
  name: 'playwright',
  suffix: '.spec.ts',
  comment: '//',
  render: ({ title, cases }) =>
    [
      "import { expect, test } from '@playwright/test';",
      '',
      `test.describe(${jsString(cellText(title))}, () => {`,
      ...indented(cases.flatMap(testOf).slice(1)),
      '});',
      '',
    ].join('\n'),
  notices(cases) {
    const waiting = cases.filter((each) => !isRunnable(each, movesOf(each))).length;
    const why = 'a step or an expected result is not automated yet. Each has a TODO.';
    return waiting > 0
      ? [`${waiting} of ${counted(cases.length, 'test')} ${waiting === 1 ? 'is' : 'are'} test.fixme: ${why}`]
      : [];
  },
};

function testOf(testCase: ExportedCase): string[] {
  const moves = movesOf(testCase);
  const tags = testCase.tags.map((tag) => jsString(`@${tag}`)).join(', ');
  // Playwright's JUnit report leaves the tags out. It also refuses two tests of one title, and two cases may share theirs.
  const title = jsString(`${cellText(testCase.title)} @${testCase.id}`);
  const body = [
    ...testCase.preconditions.map((text) => comment(`Precondition: ${cellText(text)}`)),
    ...testCase.testData.map((text) => comment(`Data: ${cellText(text)}`)),
    ...(moves[0]?.code?.includes('page.goto(') ? [] : ["await page.goto('/');"]),
    ...moves.flatMap(({ label, code, hint }) =>
      code ? [comment(label), code] : [comment(`TODO ${label}`), ...(hint ? [comment(hint)] : [])],
    ),
    // Without this, a test whose `.fixme` is taken off too early would pass.
    ...(isRunnable(testCase, moves) ? [] : [`throw new Error(${jsString(unfinished(testCase))});`]),
  ];
  return [
    '',
    ...provenance(testCase).map(comment),
    `${isRunnable(testCase, moves) ? 'test' : 'test.fixme'}(${title}, { tag: [${tags}] }, async ({ page }) => {`,
    ...indented(body),
    '});',
  ];
}

function movesOf(testCase: ExportedCase): Move[] {
  const result = (text: string): Move => ({ label: `Expect: ${cellText(text)}`, code: resultCode(text) });
  const steps = testCase.steps.flatMap(({ number, text, selector, expected }) => {
    const element = locatorOf(selector);
    const hint = selector === null || selector === NO_SELECTOR ? undefined : (element ?? selector);
    const step = { label: `${number}. ${cellText(text)}`, code: stepCode(text, element), hint };
    return expected ? [step, result(expected)] : [step];
  });
  const results = finalResults(testCase).map(result);
  const asserts = [...steps, ...results].some(({ code }) => code?.startsWith('await expect('));
  const isSilent = !asserts && testCase.expectedResult.length === 0;
  return [...steps, ...results, ...(isSilent ? [{ label: 'Expect: the case has no expected result' }] : [])];
}

function isRunnable({ review }: ExportedCase, moves: Move[]): boolean {
  return !review && moves.every(({ code }) => code);
}

function unfinished({ review }: ExportedCase): string {
  return review ? `The case is ${review.kind}: review it first` : 'Not automated yet: finish each TODO';
}

function comment(text: string): string {
  return `// ${singleLine(text)}`;
}
