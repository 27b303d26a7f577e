// Moves as the lines of a Playwright test.
import { cellText } from '../cells.js';
import { indented, singleLine } from '../code.js';
import * as pageHelpers from './helpers.js';
import { jsString, RUN_VALUE } from './literal.js';
import { BODY, callsOf, chainOf } from './locator.js';
import { actionBefore, isCheck, KINDS, type Move, movesOf, needsTime, type Part, takesElement } from './moves.js';

/** How long something must fail to happen. */
export const QUIET_MS = 1000;

/** The body of a test. `remarks` gives the comments that stand above a part. */
export function testLines(parts: Part[], remarks: (part: Part) => string[]): string[] {
  const compared = movesOf(parts).filter((move) => move.changes && KINDS[move.do].counts);
  const settles = movesOf(parts).some(isCheck);
  const before = (check: Move) => `before${compared.indexOf(check) + 1}`;
  const linesOf = (move: Move, part: Part): string[] => {
    if (compared.includes(move)) return [checkCode(move, before(move))];
    if (isCheck(move))
      return [...(needsTime(move, part) ? [`await page.waitForTimeout(${QUIET_MS});`] : []), checkCode(move, '0')];
    const earlier = compared.filter((check) => actionBefore(check, parts) === move);
    return [
      ...earlier.map((check) => beforeCode(check, before(check))),
      `await ${runCode(move)};`,
      ...(settles ? ['await settle();'] : []),
    ];
  };
  const lines = parts.flatMap((part) => [
    ...remarks(part).map(comment),
    ...(part.moves ?? []).flatMap((move) => linesOf(move, part)),
  ]);
  const isFilled = movesOf(parts).some(({ value, selector, at }) => RUN_VALUE.test(`${value} ${selector} ${at}`));
  return [
    ...(isFilled ? [`const filled = ${pageHelpers.valueFiller.name}();`] : []),
    ...(settles ? [`const settle = ${pageHelpers.settler.name}(page);`] : []),
    ...lines,
  ];
}

/** A whole file. It ends with the source of the helpers that the tests call, and of those that they call. */
export function specCode(tests: string[], moreHelpers: object = {}): string {
  const helpers: { name: string }[] = Object.values({ ...pageHelpers, ...moreHelpers });
  const sources = new Set([tests.join('\n')]);
  for (const source of sources) {
    for (const helper of helpers)
      if (source.includes(`${helper.name}(`)) sources.add(String(helper).replaceAll('\t', '  '));
  }
  const untyped = sources.size > 1 ? '// @ts-nocheck The helpers at the end have no types.\n' : '';
  return `${untyped}import { expect, test } from '@playwright/test';\n\n${[...sources].join('\n\n')}\n`;
}

/** Playwright's JUnit report leaves tags out, so the id is in the title too. That also tells equal titles apart. */
export function testCode(
  { id, title, tags }: { id: string; title: string; tags: string[] },
  body: string[],
  { call = 'test', fixtures = 'page' },
): string[] {
  const details = `{ tag: [${tags.map((tag) => jsString(`@${tag}`)).join(', ')}] }`;
  return [
    `${call}(${jsString(`${cellText(title)} @${id}`)}, ${details}, async ({ ${fixtures} }) => {`,
    ...indented(body),
    '});',
  ];
}

export function comment(text: string): string {
  return `// ${singleLine(text)}`;
}

function runCode(move: Move): string {
  const { run, value } = KINDS[move.do];
  const given = value === 'argument' ? [valueCode(move.value)] : [];
  const target = targetCode(move);
  return typeof run === 'string' ? `${target}.${run}(${given})` : `${run.name}(${[target, ...given].join(', ')})`;
}

function checkCode(check: Move, before: string): string {
  const { matcher, value, counts } = KINDS[check.do];
  const not = check.not ? 'not.' : '';
  const expected = check.do === 'count' ? String(Number(check.value)) : valueCode(check.value);
  if (matcher) return `await expect(${targetCode(check)}).${not}${matcher}(${value ? expected : ''});`;
  const poll = `await expect.poll(() => ${runCode(check)})`;
  if (counts) return `${poll}.${check.not ? 'toBe(0)' : `toBeGreaterThan(${before})`};`;
  return `${poll}.${not}toBe(${value === 'expected' ? expected : true});`;
}

function beforeCode(check: Move, name: string): string {
  const count = check.at
    ? `${pageHelpers.lookAt.name}(page, ${valueCode(check.at)}, (page) => ${runCode(check)})`
    : runCode(check);
  return check.not ? `await expect.poll(() => ${count}).toBeGreaterThan(0);` : `const ${name} = await ${count};`;
}

function targetCode(move: Move): string {
  if (!takesElement(move)) return 'page';
  const calls = callsOf(move.selector);
  return !calls && KINDS[move.do].on === 'keyboard' ? 'page.keyboard' : `page.${chainOf(calls ?? BODY, valueCode)}`;
}

function valueCode(text = ''): string {
  return RUN_VALUE.test(text) ? `filled(${jsString(text)})` : jsString(text);
}
