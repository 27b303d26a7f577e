import { describe, expect, test } from 'vitest';
import { strategy } from '../../../src/index.js';
import { branch, repository } from '../../support/git.js';
import { actions, having, PACKAGE, strategyFor, suite } from './support.js';

const CART = `export function sum(items) {\n  return items.length;\n}\nexport async function load() {\n  return 1;\n}\n`;
const SUMS = 'expect(sum([1])).toBe(1);';

describe('UPDATE', () => {
  test.each([
    [
      'a weak assertion',
      `test('x', () => { const n = sum([]); expect(n).toBeDefined(); });`,
      /most wrong results also pass/,
    ],
    ['no assertion', `test('x', () => { sum([]); });`, /asserts nothing/],
    ['a tautology', `test('x', () => { expect(true).toBe(true); });`, /cannot fail/],
    [
      'a dropped promise',
      `test('x', () => { expect(load()).resolves.toBe(1); });`,
      /Nothing awaits the assertion on line 4/,
    ],
    [
      'a sleep',
      `test('x', async () => { await new Promise((done) => setTimeout(done, 500)); ${SUMS} });`,
      /waits a fixed time/,
    ],
    ['a skip', `test.skip('x', () => { ${SUMS} });`, /skipped with no reason/],
    ['an only', `test.only('x', () => { ${SUMS} });`, /tests beside it do not run/],
    [
      'a mock of its subject',
      `vi.mock('../src/cart.js');\ntest('x', () => { sum.mockReturnValue(1); ${SUMS} });`,
      /real code never runs/,
    ],
  ])('%s', async (_, tests, rationale) => {
    expect((await strategyFor(suite(CART, tests))).decisions).toMatchObject([
      { action: 'UPDATE', rationale: expect.stringMatching(rationale) },
    ]);
  });

  test.each([
    [
      'a helper that asserts',
      `function sums(items, n) { expect(sum(items)).toBe(n); }\ntest('x', () => { sums([1], 1); });`,
    ],
    ['an expectation in a variable', `test('x', () => { const check = expect(sum([])); check.toBe(0); });`],
    ['an equality on typeof', `test('x', () => { expect(typeof sum([])).toBe('number'); });`],
    ['a title that claims only survival', `test('does not throw on nothing', () => { sum([]); });`],
    ['a comment that says so', `test('x', () => {\n// must not crash\nsum([]); });`],
    [
      'a mock that keeps the original',
      `vi.mock('../src/cart.js', async (importOriginal) => importOriginal());\ntest('x', () => { ${SUMS} });`,
    ],
    [
      'a wait inside a fake',
      `test('x', () => { sum([async () => { await new Promise((done) => setTimeout(done, 9)); }]); ${SUMS} });`,
    ],
    ['a mock of something else', `vi.mock('node:fs');\ntest('x', () => { ${SUMS} });`],
  ])('but not %s', async (_, tests) => {
    expect((await strategyFor(suite(CART, tests))).decisions).toMatchObject([{ action: 'KEEP' }]);
  });

  test('but not a skipped override, by which a subclass opts out', async () => {
    const result = await strategyFor({
      'pom.xml': '<project/>',
      'src/test/java/BaseTest.java':
        'import org.junit.jupiter.api.*;\nclass BaseTest {\n  @Test void adds() { assertEquals(2, Sum.of(1, 1)); }\n}',
      'src/test/java/OldTest.java':
        'import org.junit.jupiter.api.*;\nclass OldTest extends BaseTest {\n  @Override @Test @Disabled void adds() {}\n}',
    });
    expect(result.counts).toMatchObject({ KEEP: 2, UPDATE: 0 });
  });

  test('an expectation that the branch outdates', async () => {
    const source = (fee) =>
      `export function fee() {\n  return ${fee};\n}\nexport function limit() {\n  return 25;\n}\n`;
    const files = suite(
      source(25),
      `test('fee', () => { expect(fee()).toBe(25); });\ntest('limit', () => { expect(limit()).toBe(25); });`,
    );
    const result = await strategy([], { root: branch(files, { 'src/cart.js': source(30) }).root, base: 'main' });
    expect(result.decisions).toMatchObject([
      { action: 'UPDATE', rationale: 'Line 4 expects `25`, which this branch changes to `30` at src/cart.js:2.' },
    ]);
  });
});

describe('equal tests', () => {
  const twice = (first, second) => `test('${first}', () => { ${SUMS} });\ntest('${second}', () => {\n  ${SUMS}\n});`;

  test('a copy is deleted, and names the test that stays', async () => {
    const result = await strategyFor(suite(CART, twice('counts', 'counts')));
    expect(result.decisions).toMatchObject([
      { action: 'DELETE', source: { line: 5 }, replacement: { line: 4 } },
      { action: 'KEEP' },
    ]);
    expect(result.net).toEqual({ before: 2, after: 1 });
  });

  test('another title is merged, also where both read data that nothing changes', async () => {
    const shared = `const cart = { items: [1] };\n${twice('counts', 'counts frozen items').replaceAll('[1]', 'cart.items')}`;
    for (const tests of [twice('counts', 'counts frozen items'), shared])
      expect(actions(await strategyFor(suite(CART, tests)))).toEqual({
        counts: 'KEEP',
        'counts frozen items': 'MERGE',
      });
  });

  // Vitest would obey its environment comment even inside a string of this file, so that one is spelled in two parts.
  const same = `test('counts', () => { ${SUMS} });`;
  const python = (text) => ({
    'pytest.ini': '[pytest]',
    'test_cart.py': `import pytest\nfrom cart import total\n${text}`,
    'cart.py': 'def total(n):\n    return n\n',
  });
  test.each([
    ['other input', suite(CART, `${same}\ntest('counts', () => { expect(sum([2])).toBe(1); });`)],
    [
      'another hook',
      suite(
        CART,
        `describe('a', () => { beforeEach(() => vi.stubEnv('A', '1')); ${same} });\ndescribe('a', () => { ${same} });`,
      ),
    ],
    [
      'another constant around it',
      suite(
        CART,
        ['1', '2']
          .map((n) => `describe('a', () => { const n = ${n}; test('x', () => { expect(sum([n])).toBe(1); }); });`)
          .join('\n'),
      ),
    ],
    [
      'other rows around it',
      suite(
        CART,
        ['1', '2']
          .map((n) => `describe.each([${n}])('a', (n) => { test('x', () => { expect(sum([n])).toBe(1); }); });`)
          .join('\n'),
      ),
    ],
    [
      'another loop around it',
      suite(
        CART,
        ['1', '2'].map((n) => `for (const n of [${n}]) test('x', () => { expect(sum([n])).toBe(1); });`).join('\n'),
      ),
    ],
    [
      'shared state',
      suite(
        CART,
        `const items = [];\n${`test('x', () => { items.push(1); expect(sum(items)).toBeGreaterThan(0); });\n`.repeat(2)}`,
      ),
    ],
    [
      'state in the product',
      suite('let calls = 0;\nexport function sum() { return ++calls < 3 ? 1 : 0; }', `${same}\n${same}`),
    ],
    [
      'data that the product changes',
      suite(
        'export function sum(items) { return items.pop(); }',
        `const items = [1, 1];\n${`${same}\n`.repeat(2).replaceAll('[1]', 'items')}`,
      ),
    ],
    ['a snapshot', suite(CART, `test('x', () => { expect(sum([])).toMatchSnapshot(); });\n`.repeat(2))],
    ['another timeout', suite(CART, `${same}\ntest('counts', () => { ${SUMS} }, 5);`)],
    ['a twin that is skipped', suite(CART, `test.skip('counts', () => { ${SUMS} });\n${same}`)],
    [
      'another import',
      {
        ...suite(CART, same),
        'src/old.js': CART,
        'test/old.test.js': suite(CART, same)['test/cart.test.js'].replace('cart.js', 'old.js'),
      },
    ],
    ['another project', { ...suite(CART, same), 'test/cart.browser.test.js': suite(CART, same)['test/cart.test.js'] }],
    [
      'another environment',
      {
        ...suite(CART, same),
        'test/dom.test.js': `// @vitest-${'environment'} jsdom\n${suite(CART, same)['test/cart.test.js']}`,
      },
    ],
    [
      'other class attributes',
      python(
        ['A', 'B']
          .map(
            (name) =>
              `class Test${name}:\n    n = "${name}"\n    def test_x(self):\n        assert total(self.n) == self.n\n`,
          )
          .join(''),
      ),
    ],
    [
      'other fixtures',
      python(
        ['a', 'b']
          .map((name) => `@pytest.mark.usefixtures("${name}")\ndef test_${name}():\n    assert total(1) == 1\n`)
          .join(''),
      ),
    ],
  ])('nothing is removed with %s', async (_, files) => {
    const { counts } = await strategyFor(files);
    expect(counts).toMatchObject({ DELETE: 0, MERGE: 0 });
    expect(counts.KEEP + counts.UPDATE).toBeGreaterThan(1);
  });
});

describe('a subject that is gone', () => {
  const OLD = 'export function legacy() {\n  return 2;\n}\n';
  const files = suite(
    CART + OLD,
    `test('alone', () => { expect(legacy()).toBe(2); });\ntest('mixed', () => { expect(sum([legacy()])).toBe(1); });\ntest('other', () => { ${SUMS} });`,
  );

  test('is deleted where history shows its removal', async () => {
    const { root } = branch(files, { 'src/cart.js': CART });
    const whole = await strategy([], { root });
    expect(actions(whole)).toEqual({ alone: 'DELETE', mixed: 'UPDATE', other: 'KEEP' });
    expect(having(whole, 'DELETE')[0].rationale).toMatch(
      /^It calls `legacy`, which commit \w+ removed from src\/cart.js\./,
    );
    expect(actions(await strategy([], { root, base: 'main' }))).toMatchObject({ alone: 'DELETE', mixed: 'UPDATE' });
  });

  test('is deleted with its whole file, and in Go and Python', async () => {
    const before = {
      'package.json': PACKAGE,
      'src/old.js': OLD,
      'test/old.test.js': `import { expect, test } from 'vitest';\nimport { legacy } from '../src/old.js';\ntest('js', () => { expect(legacy()).toBe(2); });`,
      'go.mod': 'module shop\n',
      'a/a.go': 'package a\n\nfunc Kept() {}\n\nfunc Old() int { return 1 }\n',
      'a/a_test.go':
        'package a\n\nimport "testing"\n\nfunc TestOld(t *testing.T) {\n\tif Old() != 1 {\n\t\tt.Fatal()\n\t}\n}\n',
      'tax.py': 'def kept():\n    pass\n\ndef vat():\n    return 1\n',
      'test_tax.py': 'from tax import vat\n\ndef test_vat():\n    assert vat() == 1\n',
    };
    const { root } = branch(before, {
      'src/old.js': null,
      'a/a.go': 'package a\n\nfunc Kept() {}\n',
      'tax.py': 'def kept():\n    pass\n',
    });
    expect(actions(await strategy([], { root, base: 'main' }))).toEqual({
      js: 'DELETE',
      TestOld: 'DELETE',
      test_vat: 'DELETE',
    });
  });

  test.each([
    ['renamed', { 'src/cart.js': CART + OLD.replace('legacy', 'modern') }],
    ['moved', { 'src/cart.js': CART, 'src/old.js': OLD }],
    ['moved and renamed', { 'src/cart.js': CART, 'src/new.js': OLD.replace('legacy', 'modern') }],
    ['taken from a package', { 'src/cart.js': `${CART}export * from 'legacy-kit';\n` }],
    ['hidden by a syntax error', { 'src/cart.js': `${CART}export function legacy( {{\n` }],
  ])('is not deleted if it was %s', async (_, change) => {
    const { root } = branch(files, change);
    for (const base of [undefined, 'main']) expect((await strategy([], { root, base })).counts.DELETE).toBe(0);
  });

  test('is not deleted if it may be yet to be written, or generated', async () => {
    const unwritten = await strategy([], { root: repository({ ...files, 'src/cart.js': CART }).root });
    expect(actions(unwritten).alone).toBe('UPDATE');
    const { root } = branch(files, { 'src/cart.js': null, '.gitignore': 'src/cart.js\n' });
    for (const base of [undefined, 'main']) expect((await strategy([], { root, base })).counts.DELETE).toBe(0);
  });
});

test('a test that throws on a wrong result is not said to assert nothing', async () => {
  const tests = `test('x', () => { check(() => { if (sum([]) > 0) throw new Error('too many'); }); });`;
  expect(actions(await strategyFor(suite(CART, tests)))).toEqual({ x: 'KEEP' });
});
