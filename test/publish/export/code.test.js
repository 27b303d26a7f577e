import { runInNewContext } from 'node:vm';
import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator } from '@cucumber/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsString } from '../../../src/publish/export/playwright/literal.js';
import { id, project } from '../../planners/cases/project.js';
import { exporting, shop } from './project.js';

const AWKWARD = 'a\u2028Scenario: \' " """ \\ | # @x */ end';

function pickles(text) {
  const ids = IdGenerator.incrementing();
  return compile(new Parser(new AstBuilder(ids), new GherkinClassicTokenMatcher()).parse(text), 'a.feature', ids);
}

/** Loads a spec with a stand-in for Playwright, and lists what it declares. */
function declared(spec) {
  const tests = [];
  const declare =
    (runs) =>
    (title, { tag }) =>
      tests.push({ title, tag, runs });
  const stand = Object.assign(declare(true), { fixme: declare(false), describe: (_, body) => body() });
  runInNewContext(spec.replace(/^import .*/m, ''), { test: stand });
  return tests;
}

test('gherkin has a tagged scenario a case, under the rule of its section', async () => {
  const ws = exporting(project());
  await ws.plan();
  const text = await ws.exported('gherkin');
  expect(text).toContain('Rule: Returns');
  expect(pickles(text).map(({ tags }) => tags.at(-1).name)).toEqual([1, 2, 3].map((number) => `@${id(number)}`));
  expect(pickles(text)[0].steps.map(({ type, text }) => [type, text])).toEqual([
    ['Action', 'you press the button'],
    ['Outcome', 'the system must lend a book to a member for 21 days.'],
  ]);
});

test('gherkin puts an order in the second person, and no other step', async () => {
  const steps = ['As a guest, open `/cart`', 'Reload', 'Search is off', 'In Paris, the shop closes'];
  const [only] = pickles(await (await shop({ steps })).exported('gherkin'));
  expect(only.steps.map(({ text }) => text)).toEqual([
    'as a guest, open /cart',
    'you reload',
    'Search is off',
    'in Paris, the shop closes',
  ]);
});

test('gherkin keeps awkward text in its step or cell', async () => {
  const ws = await shop({
    title: '# @x',
    preconditions: ['Paris is set'],
    steps: ['| a |'],
    test_data: ['Name: `a|b\\n`'],
  });
  const [only, ...rest] = pickles(await ws.exported('gherkin'));
  expect(rest).toEqual([]);
  expect(only.name).toBe('# @x @shop-TC-001');
  expect(only.steps.map(({ text }) => text)).toEqual(['Paris is set', 'this test data:', '| a |']);
  expect(only.steps[1].argument.dataTable.rows[0].cells.map(({ value }) => value)).toEqual(['Name', 'a|b\\n']);
});

test('playwright runs a test only if every step and result is automated', async () => {
  const click = { text: 'Click "Pay"', selector: '#pay' };
  const paid = 'The page shows "Paid"';
  const ws = await shop(
    { steps: ['Navigate to `/cart`', click], expected_result: [paid] },
    { steps: ['Click "Pay"'], expected_result: [paid] },
    { steps: [click], expected_result: [paid, 'A receipt is sent'] },
    { steps: [click] },
    {
      title: AWKWARD,
      preconditions: [AWKWARD],
      steps: [{ text: AWKWARD, selector: '#a' }],
      expected_result: [AWKWARD],
    },
  );
  const spec = await ws.exported('playwright');
  const tests = declared(spec);
  expect(tests.map(({ runs }) => runs)).toEqual([true, false, false, false, false]);
  expect(tests[0]).toMatchObject({ title: 'Pay @shop-TC-001', tag: ['@regression', '@shop', '@shop-TC-001'] });
  expect(spec.match(/throw new Error/g)).toHaveLength(4);
});

test('any text survives as a string literal', () => {
  const text = fc.string({ unit: fc.constantFrom("'", '"', '\\', '\n', '\u2028', 'n', '😀') });
  fc.assert(fc.property(text, (value) => runInNewContext(jsString(value)) === value));
});

test('a spec that someone has finished by hand is replaced only with --force', async () => {
  const ws = await shop({});
  const file = 'plans/exports/shop.spec.ts';
  const spec = await ws.exported('playwright');
  ws.write(file, spec.replaceAll('\n', '\r\n'));
  expect(await ws.exported('playwright')).toBe(spec);
  ws.write(file, spec.replace('.fixme', ''));
  await expect(ws.export('playwright')).rejects.toMatchObject({ code: 'OUTPUT_EXISTS' });
  expect(ws.read(file)).not.toBe(spec);
  await ws.export('playwright', { force: true });
  expect(ws.read(file)).toBe(spec);
});
