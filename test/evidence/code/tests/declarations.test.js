import { expect, test } from 'vitest';
import { inventoryOf, lines, listing, testsOf } from './support.js';

test('lists a JavaScript declaration once, with its suites and its skip state', async () => {
  const source = lines(
    "import { describe, it as check, test } from 'vitest';",
    'const onLinux = isLinux ? check : check.skip;',
    'const withDb = test.extend({});',
    "describe.each([1, 2])('cart %i', () => {",
    '  check.each([',
    '    [1],',
    "  ])('adds %i', (n) => { /x/.test('x'); });",
    "  onLinux('forks', () => {});",
    "  withDb.only('saves', () => {});",
    "  test.skipIf(ci)('is local', () => {});",
    "  test.todo('rounds');",
    "  test('is off', { skip: true }, () => {});",
    "  test.fails('is broken', () => {});",
    "  for (const unit of units) test('weighs ' + unit, () => {}).timeout(5);",
    '});',
    "describe.skip('old', () => test('sums', () => {}));",
    "inEveryZone('dates', () => { (ci ? test.skip : test)('shift', () => {}); });",
    "function never() { test('is dead code', () => {}); }",
  );
  expect(await listing({ 'a.test.ts': source })).toEqual([
    '5 cart %i > adds %i',
    '8 cart %i > forks [conditional]',
    '9 cart %i > saves [only]',
    '10 cart %i > is local [conditional]',
    '11 cart %i > rounds [todo]',
    '12 cart %i > is off [skip]',
    '13 cart %i > is broken [xfail]',
    "14 cart %i > 'weighs ' + unit",
    '16 old > sums [skip]',
    '17 dates > shift [conditional]',
  ]);
});

test("does not take a file's own function for the runner's", async () => {
  const source = lines("test('a', 1);", 'function test(name, n) {', "  it('runs', () => {});", '}');
  expect(await listing({ 'a.test.js': source })).toEqual(['3 runs']);
});

test("tells Playwright's annotations, steps and fixtures from its tests", async () => {
  const tests = await testsOf({
    'e2e/base.ts': lines(
      "import { test as base } from '@playwright/test';",
      'export const test = base.extend({ cart: async ({}, use) => use(1), other: async () => {} });',
    ),
    'e2e/a.spec.ts': lines(
      "import { test } from './base';",
      "test.describe('pay', { tag: '@smoke' }, () => {",
      "  test.skip(({ browserName }) => browserName === 'webkit', 'No wallet there');",
      '  test.beforeAll(async () => {});',
      "  test('by card @pay-TC-1', async ({ cart }) => { await test.step('opens', async () => {}); });",
      '});',
    ),
  });
  expect(tests).toMatchObject([
    {
      name: 'pay > by card @pay-TC-1',
      level: 'e2e',
      skip: { state: 'conditional', reason: 'No wallet there' },
      tags: ['smoke', 'pay-TC-1'],
      caseIds: ['pay-TC-001'],
      sharesState: true,
      hooks: [{ name: 'beforeAll' }, { name: 'cart', file: 'e2e/base.ts' }],
    },
  ]);
});

test("lists what another file's helper declares at the call", async () => {
  const tests = await testsOf({
    'test/support/index.js': "export * from './shared.js';",
    'test/support/shared.js': lines(
      'export function behavesLikeAStore(make) {',
      "  it('starts empty', () => { expect(make().size).toBe(0); });",
      '}',
      'export const slowly = (title, run) => it(title, run);',
    ),
    'test/a.test.js': lines(
      "import { behavesLikeAStore, slowly } from './support/index.js';",
      "describe('memory', () => {",
      '  behavesLikeAStore(() => new Map());',
      "  slowly('grows', () => { expect(grow()).toBe(2); });",
      '});',
    ),
  });
  expect(tests).toMatchObject([
    { file: 'test/a.test.js', line: 3, name: 'memory > starts empty', declaredAt: { line: 2 } },
    { file: 'test/a.test.js', line: 4, name: 'memory > grows' },
  ]);
  expect(tests[1].assertions).toContainEqual(expect.objectContaining({ expected: [2] }));
});

test('collects Python as pytest does', async () => {
  const { tests, strays } = await inventoryOf({
    'tests/conftest.py': '@pytest.fixture(scope="session")\ndef db(): pass\n@pytest.fixture\ndef user(db): pass\n',
    'tests/base.py': 'class Shared:\n    def test_shared(self): pass\n',
    'tests/test_a.py': lines(
      'from .base import Shared',
      'windows = pytest.mark.skipif(WIN, reason="No fork")',
      '@windows',
      '@pytest.mark.slow',
      'async def test_forks(user): pass',
      '@pytest.fixture',
      'def test_data(): pass',
      'def test_twice(): pass',
      'def test_twice(): pytest.skip("Later")',
      'class TestCart(Shared):',
      '    class TestEmpty:',
      '        def test_total(self): pass',
      'class TestWishes(Shared): pass',
      'class TestHelper:',
      '    def __init__(self): pass',
      '    def test_no(self): pass',
      'class Legacy(unittest.TestCase):',
      '    @unittest.expectedFailure',
      '    def test_old(self): pass',
    ),
  });
  expect(tests).toMatchObject([
    { file: 'tests/base.py', line: 2, inheritedBy: [{ name: 'TestCart' }, { name: 'TestWishes' }] },
    {
      line: 5,
      skip: { state: 'conditional', reason: 'No fork' },
      tags: ['slow'],
      hooks: [{ name: 'user' }, { name: 'db' }],
      sharesState: true,
    },
    { line: 9, skipped: true },
    { line: 12, name: 'TestCart > TestEmpty > test_total' },
    { line: 19, skip: { state: 'xfail' } },
  ]);
  expect(strays).toMatchObject([{ line: 8, reason: 'test_twice never runs: line 9 defines test_twice again.' }]);
});

test("lists Go's tests, subtests, benchmarks and runnable examples", async () => {
  const tests = await testsOf({
    'a_test.go': lines(
      '//go:build integration',
      'package a',
      'func TestMain(m *testing.M) {}',
      'func Testify(t *testing.T) {}',
      'func TestSum(t *testing.T) {',
      '  t.Run("empty", func(t *testing.T) {})',
      '}',
      'func BenchmarkSum(b *testing.B) {}',
      'func ExampleSum() {',
      '  // Output: 3',
      '}',
      'func ExampleSilent() {}',
      'func FuzzSum(f *testing.F) {}',
      'func (s *Suite) TestSaves() {}',
    ),
  });
  expect(tests.map(({ name, kind, subtest }) => [name, kind, subtest])).toEqual([
    ['TestSum', 'test', undefined],
    ['TestSum > empty', 'test', true],
    ['BenchmarkSum', 'benchmark', undefined],
    ['ExampleSum', 'example', undefined],
    ['FuzzSum', 'fuzz', undefined],
    ['Suite > TestSaves', 'test', true],
  ]);
  expect(tests[0]).toMatchObject({
    level: 'integration',
    skip: { state: 'conditional' },
    hooks: [{ name: 'TestMain' }],
  });
  expect(tests[3].assertions).toMatchObject([{ expected: ['3'], strength: 'exact' }]);
});

test('collects JUnit 4 and 5, with nested and inherited classes', async () => {
  const { tests, strays } = await inventoryOf({
    'pom.xml': '<project/>',
    'src/test/java/base/Contract.java':
      'package base;\npublic abstract class Contract<T> {\n  @Test void holds() {}\n}',
    'src/test/java/shop/CartTest.java': lines(
      'import base.Contract;',
      'class CartTest extends Contract<Cart> {',
      '  @Mock Bank bank;',
      '  @BeforeEach void open() {}',
      '  @Test(expected = Closed.class) @Ignore("Flaky")',
      '  public void refuses() {}',
      '  @Nested class Empty { @ParameterizedTest @Tag("fast") void totals(int n) {} }',
      '  class Lost { @Test void hides() {} }',
      '}',
    ),
  });
  expect(tests).toMatchObject([
    { name: 'Contract > holds', inheritedBy: [{ name: 'CartTest' }] },
    {
      line: 6,
      skip: { state: 'skip', reason: 'Flaky' },
      assertions: [{ expected: ['Closed'] }],
      mocks: [{ target: 'Bank' }],
    },
    { name: 'CartTest > Empty > totals', parameterised: true, tags: ['fast'], hooks: [{ name: 'open' }] },
  ]);
  expect(strays).toMatchObject([{ line: 8, reason: 'hides never runs: its inner class Lost lacks @Nested.' }]);
});

test('a setting that is called on `test` is no test', async () => {
  const source = lines(
    "import { test } from '@playwright/test';",
    "test.setTimeout(6 * 1000);\ntest.slow('on ' + host);\ntest('pays', () => {});",
  );
  expect(await listing({ 'a.spec.ts': source })).toEqual(['4 pays']);
});
