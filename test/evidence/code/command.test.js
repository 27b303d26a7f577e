import { expect, test } from 'vitest';
import { listTests } from '../../../src/planners/strategy/list-tests.js';
import { branch, repository } from '../../support/git.js';
import { workspace } from '../../support/workspace.js';
import { lines, VITEST } from './support.js';

const tax = (rate) => `export function tax() {\n  return ${rate};\n}\nexport function other() {}\n`;
const SHOP = {
  ...VITEST,
  'tax.js': tax(1),
  'tax.test.js': "import { tax, other } from './tax.js';\ntest('taxes', () => tax());\ntest('other', () => other());\n",
};

async function since({ root }) {
  return (await listTests([], { root, base: 'main' })).tests.map(({ name }) => name);
}

test('--affected-by prints each test with its path, and writes nothing in the repository', async () => {
  const repo = repository(SHOP);
  const before = repo.snapshot();
  const { stdout } = await repo.run(['tests', '--affected-by', 'tax.js:2']);
  expect(stdout).toContain(
    lines('tax.test.js (1)', '     2  taxes', '          via tax (tax.js:2)', '', '1 test in 1 file'),
  );
  expect(repo.snapshot()).toEqual(before);
});

test.each([
  ['a changed line', { 'tax.js': tax(2) }, ['taxes']],
  ['a new comment', { 'tax.js': `// Rates are yearly.\n${tax(1)}` }, []],
  ['a removed function', { 'tax.js': 'export function other() {}\n' }, ['taxes', 'other']],
  ['a deleted file', { 'tax.js': null }, ['taxes', 'other']],
  ['a new test', { 'new.test.js': "test('new', () => {});\n" }, ['new']],
])('--base selects for %s', async (_, change, expected) => {
  expect(await since(branch(SHOP, change))).toEqual(expected);
});

test('an inherited test is also named in the class that runs it', async () => {
  const { root, path } = workspace({
    'money.py': 'def tax():\n    return 1',
    'tests/base.py': 'from money import tax\nclass Rules:\n    def test_tax(self):\n        tax()',
    'tests/test_shop.py': 'from base import Rules\nclass TestShop(Rules):\n    pass',
  });
  const { tests } = await listTests([], { root, affectedBy: [path('money.py')] });
  expect(tests.map(({ file, line }) => `${file}:${line}`)).toEqual(['tests/base.py:3', 'tests/test_shop.py:2']);
});

test.each([
  ['tax.js:99', 'BAD_LOCATION'],
  ['', 'BAD_LOCATION'],
  ['gone.js:1', 'PATH_NOT_FOUND'],
])('the place %j is refused with %s', async (place, code) => {
  const { root, path } = workspace(SHOP);
  await expect(listTests([], { root, affectedBy: [path(place)] })).rejects.toMatchObject({ code });
});

test('--format files prints what each runner takes, and nothing where no test is affected', async () => {
  const others = {
    'go.mod': 'module shop\n',
    'pay/pay_test.go': 'package pay\n\nimport "testing"\n\nfunc TestPay(t *testing.T) {}\n',
    'api/pom.xml': '<project/>',
    'api/src/test/java/shop/CartTest.java': 'package shop;\nclass CartTest {\n  @Test void adds() {}\n}',
  };
  const repo = branch({ ...SHOP, ...others }, {});
  const files = (...args) => repo.run(['tests', '--format', 'files', ...args]);
  expect((await files()).stdout).toBe('shop.CartTest\n./pay\ntax.test.js\n');
  expect(await files('--base', 'main')).toMatchObject({ code: 0, stdout: '' });
  repo.write('tax.js', tax(2));
  expect((await files('--base', 'main')).stdout).toBe('tax.test.js\n');
});

test("proofplan's own files affect no test", async () => {
  const own = {
    'plans/changes/test/scenario-1.test.md': '# A',
    'notes/a.test.md': '# A',
    'proofplan.config.json': '{}',
  };
  expect(await since(branch(SHOP, { ...own, 'tax.js': tax(2) }))).toEqual(['taxes']);
});
