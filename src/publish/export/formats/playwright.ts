import { counted } from '../../../core/text.js';
import { NO_SELECTOR } from '../../../store/cases/selectors.js';
import { finalResults } from '../../plans/cases.js';
import { cellText, provenance } from '../cells.js';
import { indented } from '../code.js';
import { comment, specCode, testCode, testLines } from '../playwright/lines.js';
import { jsString } from '../playwright/literal.js';
import { actionBefore, isCheck, movesOf, needsElement, type Part } from '../playwright/moves.js';
import { partsOf, startingAt } from '../playwright/parts.js';
import type { ExportedCase, ExportFormat } from '../types.js';

export const playwright: ExportFormat = {
  name: 'playwright',
  suffix: '.spec.ts',
  comment: '//',
  isOneWay: true,
  render({ title, cases }) {
    const tests = cases.flatMap(testOf).slice(1);
    return specCode([`test.describe(${jsString(cellText(title))}, () => {`, ...indented(tests), '});']);
  },
  notices(cases) {
    const waiting = cases.filter((each) => !isRunnable(each, automated(each))).length;
    const why =
      'a step or an expected result is not automated yet. Each has a TODO. "proofplan explore" can fill them in.';
    return waiting > 0
      ? [`${waiting} of ${counted(cases.length, 'test')} ${waiting === 1 ? 'is' : 'are'} test.fixme: ${why}`]
      : [];
  },
};

function testOf(testCase: ExportedCase): string[] {
  const parts = automated(testCase);
  const runs = isRunnable(testCase, parts);
  const body = [
    ...testCase.preconditions.map((text) => comment(`Precondition: ${cellText(text)}`)),
    ...testCase.testData.map((text) => comment(`Data: ${cellText(text)}`)),
    ...testLines(startingAt('/', parts), (part) => remarksOf(part, testCase)),
    ...testCase.details.flatMap(({ name, items }) => items.map((text) => comment(`${name}: ${cellText(text)}`))),
    // Without this, a test whose `.fixme` is taken off too early would pass.
    ...(runs ? [] : [`throw new Error(${jsString(unfinished(testCase))});`]),
  ];
  return [
    '',
    ...provenance(testCase).map(comment),
    ...testCode(testCase, body, { call: runs ? 'test' : 'test.fixme' }),
  ];
}

/** Without a page to look at, a move that needs an element has only its step's selector. */
function automated(testCase: ExportedCase): Part[] {
  const parts = partsOf(testCase.steps, finalResults(testCase)).map((part) =>
    part.moves?.some((move) => needsElement(move) && !move.selector) ? { ...part, moves: undefined } : part,
  );
  const checks = movesOf(parts).filter(isCheck);
  for (const check of checks) check.changes = !check.stays && actionBefore(check, parts) !== undefined;
  const isSilent = checks.length === 0 && testCase.expectedResult.length === 0;
  return isSilent ? [...parts, { kind: 'result', id: 'result', text: 'the case has no expected result' }] : parts;
}

function remarksOf({ kind, text, step, moves }: Part, { steps }: ExportedCase): string[] {
  if (!text) return [];
  const label = `${kind === 'step' ? `${step}.` : 'Expect:'} ${cellText(text)}`;
  const selector = kind === 'step' && steps.find(({ number }) => number === step)?.selector;
  return moves ? [label] : [`TODO ${label}`, ...(selector && selector !== NO_SELECTOR ? [selector] : [])];
}

function isRunnable({ review }: ExportedCase, parts: Part[]): boolean {
  return !review && parts.every(({ moves }) => moves);
}

function unfinished({ review }: ExportedCase): string {
  return review ? `The case is ${review.kind}: review it first` : 'Not automated yet: finish each TODO';
}
