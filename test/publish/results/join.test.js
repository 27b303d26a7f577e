import { describe, expect, test } from 'vitest';
import { caseFiles, checked, FAILED, junit } from './support.js';

const vitest = (body) => `import { describe, test } from 'vitest';\n${body}`;
const tagged = (title, number) => `test(${title}, { tags: ['cart-TC-00${number}'] }, () => {});\n`;
const run = (files, ...tests) => checked({ ...caseFiles(2), ...files, 'junit.xml': junit(...tests) });

describe('tests that a report cannot tell apart', () => {
  const twins = { 'a.test.js': vitest(tagged("'adds'", 1) + tagged("'adds'", 2)) };

  test('credit no pass', async () => {
    expect(await run(twins, ['adds', 'a.test.js'])).toMatchObject({ outcomes: '- -', kinds: ['nothing-ran'] });
  });

  test('lose no failure, and keep another test from passing the case', async () => {
    const result = await run(twins, ['adds', 'a.test.js'], ['adds', 'a.test.js', FAILED], ['b @cart-TC-001']);
    expect(result).toMatchObject({ outcomes: 'skipped -', kinds: ['unmatched-result'] });
  });

  test('count for the case that they share', async () => {
    const files = { 'a.test.js': vitest(tagged("'adds'", 1).repeat(2)) };
    expect((await run(files, ['adds', 'a.test.js'], ['adds', 'a.test.js'])).outcomes).toBe('pass -');
  });

  test('include an untagged one, and a row that has the name of another test', async () => {
    const files = { 'a.test.js': vitest(`${tagged("'takes null'", 1)}test.each([null])('takes %s', () => {});`) };
    expect((await run(files, ['takes null', 'a.test.js'], ['takes null', 'a.test.js'])).outcomes).toBe('- -');
  });

  test('are told apart by the package that the report lies in', async () => {
    const files = {
      ...caseFiles(2),
      'web/package.json': '{"devDependencies": {"vitest": "*"}}',
      'api/package.json': '{"devDependencies": {"vitest": "*"}}',
      'web/src/a.test.js': vitest(tagged("'adds'", 1)),
      'api/src/a.test.js': vitest(tagged("'adds'", 2)),
      'api/out/junit.xml': junit(['adds', 'src/a.test.js']),
      'junit.xml': junit(['adds', 'src/a.test.js']),
    };
    expect((await checked(files, ['api/out/junit.xml'])).outcomes).toBe('- pass');
    expect((await checked(files, ['junit.xml'])).outcomes).toBe('- -');
  });

  test('are told apart by a longer path elsewhere in the report', async () => {
    const files = { 'e2e/a.test.js': vitest(tagged("'adds'", 1)), 'e2e/old/a.test.js': vitest(tagged("'adds'", 2)) };
    expect((await run(files, ['adds', 'a.test.js'], ['adds', 'old/a.test.js', FAILED])).outcomes).toBe('pass fail');
  });
});

test.each([
  ['a computed suite', `describe(Cart.name, () => { ${tagged("'adds'", 1)} });`, 'Cart &gt; adds'],
  ['a joined title', tagged("'adds ' + count + ' items'", 1), 'adds 2 items'],
  ['an escape', tagged(String.raw`'caf\u00e9 opens'`, 1), 'café opens'],
  ['a separator in a title', tagged("'2 > 1'", 1), '2 &gt; 1'],
  ['rows of a suite', `describe.each([1])('with %i', () => { ${tagged("'adds'", 1)} });`, 'with 1 &gt; adds'],
  ['a report without suites', `describe('cart', () => { ${tagged("'adds'", 1)} });`, 'adds'],
  ['a comment', "// @cart-TC-001\ntest('adds', () => {});", 'adds'],
  ['a comment on a suite', "/** @cart-TC-001 */\ndescribe('a', () => {\ntest('adds', () => {}); });", 'a &gt; adds'],
])('a result is joined through %s', async (_, source, name) => {
  expect((await run({ 'a.test.js': vitest(source) }, [name, 'a.test.js', FAILED])).outcomes).toBe('fail -');
});

test('a file that the known settings leave out is joined too', async () => {
  const files = {
    'vitest.config.js': "export default { test: { include: ['unit/**'] } };",
    'slow/a.test.js': vitest(tagged("'adds'", 1)),
  };
  expect((await run(files, ['adds', 'slow/a.test.js', FAILED])).outcomes).toBe('fail -');
});

const JAVA = 'package shop;\nclass CartTest {\n@Test @Tag("cart-TC-001") @DisplayName("Adds one") void adds() {}\n}';

test('a failure points at its test, though the report has no file', async () => {
  const { problems } = await run({ 'CartTest.java': JAVA }, ['adds', 'shop.CartTest', FAILED]);
  expect(problems).toMatchObject([{ kind: 'failed', source: { file: 'CartTest.java', line: 3 } }]);
});

test('a display name finds its method', async () => {
  expect((await run({ 'CartTest.java': JAVA }, ['Adds one', 'shop.CartTest'])).outcomes).toBe('pass -');
});

describe.each([
  [
    'a mention in a comment',
    { 'a.test.js': vitest("// like cart-TC-001\ntest('adds', () => {});") },
    'adds',
    'a.test.js',
  ],
  [
    'a tag in a variable',
    { 'a.test.js': vitest("const tags = ['cart-TC-001'];\n\ntest('adds', { tags }, () => {});") },
    'adds',
    'a.test.js',
  ],
  ['a hook', { 'a.test.js': vitest(`describe('cart', () => { ${tagged("'adds'", 1)} });`) }, 'cart', 'a.test.js'],
  ['a row without its method', { 'CartTest.java': JAVA }, '[1] 5', 'shop.CartTest'],
  ['a class under another name', { 'CartTest.java': JAVA }, 'adds', 'The cart'],
  ["a neighbour's file", { 'a.test.js': vitest(tagged("'adds'", 1)) }, 'adds', 'other/a.test.js'],
  ['a bare number', {}, 'TC-001: adds', ''],
])('%s', (_, files, name, place) => {
  test('credits no pass', async () => {
    expect(await run(files, [name, place], ['@cart-TC-002'])).toMatchObject({ outcomes: '- pass', ok: true });
  });

  test('loses no failure', async () => {
    expect((await run(files, [name, place, FAILED], ['@cart-TC-002'])).kinds).toEqual(['unmatched-result']);
  });
});

test('a failure of an untagged test is counted and named, and is no problem', async () => {
  const files = { 'a.test.js': vitest(`${tagged("'adds'", 1)}test('converts UTC8, etc1', () => {});`) };
  expect(await run(files, ['adds', 'a.test.js'], ['converts UTC8, etc1', 'a.test.js', FAILED])).toMatchObject({
    ok: true,
    results: { read: 2, joined: 1, left: 1, leftFailed: 1 },
    notices: [expect.stringContaining('converts UTC8')],
  });
});

test('a row of a Go table belongs to the test that runs it', async () => {
  const table = (name) =>
    `func ${name}(t *testing.T) {\n\tfor _, row := range rows {\n\t\tt.Run(row.name, run)\n\t}\n}\n`;
  const files = {
    'go.mod': 'module example.com/shop\n',
    'cart_test.go': `package shop\n\n// @cart-TC-001\n${table('TestAdds')}\n${table('TestOther')}`,
  };
  const rows = [
    ['TestAdds/one', 'example.com/shop'],
    ['TestOther/two', 'example.com/shop', FAILED],
  ];
  expect(await run(files, ...rows)).toMatchObject({ outcomes: 'pass -', ok: true });
});

test("jest-junit's name for a file lends no id to its other tests", async () => {
  const report = `<testsuites name="jest tests"><testsuite name="a @cart-TC-001">
    <testcase classname="b" name="adds @cart-TC-002"/></testsuite></testsuites>`;
  expect((await checked({ ...caseFiles(2), 'junit.xml': report })).outcomes).toBe('- pass');
});

test('a Jest file that is in no report keeps its case from passing', async () => {
  const files = { 'a.test.js': "test('a @cart-TC-001', () => {});", 'b.test.js': "test('b @cart-TC-001', () => {});" };
  expect((await run(files, [' a @cart-TC-001', ' a @cart-TC-001'])).outcomes).toBe('skipped -');
});

test.each([
  ['a table', "test.each([['cart-TC-002']])('b @%s', () => {});"],
  ['a tag', "test('b @cart-TC-002', () => {});"],
])('a Jest file that is in no report fails the check, with an id in %s', async (_, source) => {
  const files = { 'a.test.js': "test('a @cart-TC-001', () => {});", 'b.test.js': source };
  expect((await run(files, [' a @cart-TC-001', ' a @cart-TC-001'])).kinds).toEqual(['unreported-tests']);
});

const PASSED = '<testcase name="a @cart-TC-001" classname="test"/>';
const HOOK = ' Test execution failure: could be caused by test hooks like &apos;afterAll&apos;.';

test.each([
  [
    "Jest's afterAll",
    `<testsuite>${PASSED}<testcase name="${HOOK}" classname="${HOOK}">${FAILED}</testcase></testsuite>`,
  ],
  ["a test of Node's after its subtests passed", `<testsuite name="b">${PASSED}</testsuite><!-- fail 1 -->`],
  [
    "such a test of Node's, beside a failure of no case",
    `<testsuite name="b">${PASSED}</testsuite><testcase name="c">${FAILED}</testcase><!-- fail 2 -->`,
  ],
  [
    "a test that Node 20 puts under a file's failed hook",
    `${PASSED}<undefined name="root"><testcase name="@cart-TC-002" classname="test">${FAILED}</testcase></undefined>`,
  ],
])('a failure of %s fails the check', async (_, suites) => {
  const { kinds } = await checked({ ...caseFiles(2), 'junit.xml': `<testsuites>${suites}</testsuites>` });
  expect(kinds).toEqual(['failed']);
});
