import { expect, test } from 'vitest';
import { inventoryOf } from './support.js';

const SAMPLES = {
  js: "it('works', () => {});",
  py: 'import unittest\nclass TestIt(unittest.TestCase):\n    def test_it(self): pass\n',
  go: 'package a\nimport "testing"\nfunc TestIt(t *testing.T) {}\n',
  java: 'class A { @Test void works() {} }',
};
const PLAYWRIGHT = "import { test } from '@playwright/test';\ntest('works', () => {});";
const NODE = "import check from 'node:test';\ncheck('works', () => {});";
const sample = (file) => SAMPLES[file.split('.').at(-1)] ?? SAMPLES.js;
const scripts = (commands, more = {}) => JSON.stringify({ scripts: commands, ...more });
const plugin = (name, settings = '') =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><configuration>${settings}</configuration></plugin>`;
const pom = (plugins = '') => `<project><build><plugins>${plugins}</plugins></build></project>`;

test.each([
  {
    setup: "Vitest's include and exclude, through a variable and a spread",
    files: {
      'vitest.config.ts': `const include = ['checks/**/*.ts'];
        export default defineConfig(() => ({ test: { include, exclude: [...configDefaults.exclude, '**/slow'] } }));`,
    },
    taken: { 'checks/cart.ts': 'vitest' },
    left: ['checks/slow/big.ts', 'src/cart.test.ts'],
  },
  {
    setup: 'Vitest projects',
    files: {
      'vitest.config.js':
        "export default { test: { projects: ['packages/*', { test: { include: ['smoke/*.js'] } }] } }",
    },
    taken: { 'packages/a/a.test.js': 'vitest', 'smoke/up.js': 'vitest' },
    left: ['tools/b.test.js'],
  },
  {
    setup: "Jest's roots, regex and ignore patterns in package.json",
    files: {
      'package.json': JSON.stringify({
        jest: { rootDir: 'src', testRegex: '.*\\.check\\.ts$', testPathIgnorePatterns: ['<rootDir>/old/'] },
      }),
    },
    taken: { 'src/a.check.ts': 'jest' },
    left: ['src/old/a.check.ts', 'lib/a.check.ts'],
  },
  {
    setup: "Jest's testMatch with a negation",
    files: { 'jest.config.js': "module.exports = { testMatch: ['<rootDir>/__tests__/**/*.js', '!**/util/**'] };" },
    taken: { '__tests__/a.js': 'jest' },
    left: ['__tests__/util/a.js'],
  },
  {
    setup: 'a config that only running would reveal',
    files: { 'jest.config.js': "module.exports = { testMatch: require('./patterns').all() };" },
    taken: { 'test/a.js': 'jest' },
    left: ['src/a.js'],
  },
  {
    setup: "Mocha's command line",
    files: { 'package.json': scripts({ test: 'nyc mocha --require spec/env --reporter dot spec/ "more/**/*.ts"' }) },
    taken: { 'more/deep/a.ts': 'mocha', 'spec/a.js': 'mocha' },
    left: ['spec/deep/a.js', 'test/a.js'],
  },
  {
    setup: '.mocharc.yml',
    files: { '.mocharc.yml': 'recursive: true\nextension: [ts]\nignore: [test/wip.ts]' },
    taken: { 'test/deep/a.ts': 'mocha' },
    left: ['test/wip.ts'],
  },
  {
    setup: 'a monorepo with a runner for each package',
    files: {
      'api/package.json': scripts({ test: 'node --test' }),
      'api/test/a.js': NODE,
      'web/package.json': scripts({ test: 'vitest' }),
      'web/playwright.config.ts': "export default defineConfig({ testDir: path.join(__dirname, 'e2e') });",
      'web/e2e/fixtures.ts': "import { test as base } from '@playwright/test';\nexport const test = base.extend({});",
      'web/e2e/a.spec.ts': PLAYWRIGHT,
      'web/e2e/b.spec.ts': "import { test } from './fixtures';\ntest('works', () => {});",
      'shop/cypress.config.js': 'module.exports = defineConfig({ e2e: {} });',
    },
    taken: {
      'api/test/a.js': 'node:test',
      'shop/cypress/e2e/a.cy.js': 'cypress',
      'web/e2e/a.spec.ts': 'playwright',
      'web/e2e/b.spec.ts': 'playwright',
      'web/src/a.spec.ts': 'vitest',
    },
    left: [],
  },
  {
    setup: 'pytest.ini',
    files: {
      'pytest.ini': '[pytest]\ntestpaths =\n  checks\n  # docs\npython_files = check_*.py\nnorecursedirs = old',
    },
    taken: { 'checks/check_a.py': 'pytest' },
    left: ['checks/test_a.py', 'checks/old/check_a.py', 'docs/check_a.py'],
  },
  {
    setup: 'pyproject.toml and a path that only a Make target names',
    files: {
      'pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["tests"]\naddopts = "--ignore=tests/manual"',
      Makefile: 'smoke:\n\tpython -m pytest -k up smoke\n',
    },
    taken: { 'smoke/test_a.py': 'pytest', 'tests/a_test.py': 'pytest' },
    left: ['tests/manual/test_a.py', 'other/test_a.py'],
  },
  {
    setup: 'unittest discovery',
    files: { Makefile: 'test:\n\tpython -m unittest discover -s suite -p "*_case.py"\n' },
    taken: { 'suite/a_case.py': 'unittest' },
    left: ['suite/test_a.py'],
  },
  {
    setup: 'a Go module',
    files: { 'go.mod': 'module a', 'gen_test.go': `//go:build ignore\n\n${SAMPLES.go}` },
    taken: { 'a_test.go': 'go' },
    left: ['testdata/a_test.go', '_old/a_test.go'],
  },
  {
    setup: 'Surefire and Failsafe in a parent POM',
    files: {
      'pom.xml': pom(plugin('surefire', '<excludes><exclude>**/Slow*.java</exclude></excludes>') + plugin('failsafe')),
      'core/pom.xml': pom(),
    },
    taken: { 'core/src/test/java/a/CartIT.java': 'junit', 'core/src/test/java/a/CartTests.java': 'junit' },
    left: ['core/src/test/java/a/SlowTest.java', 'core/src/test/java/a/CartSpec.java'],
  },
  {
    setup: 'Gradle',
    files: { 'build.gradle': "test {\n  exclude '**/Slow*'\n}\n" },
    taken: { 'src/integrationTest/java/Db.java': 'junit', 'src/test/java/CartSpec.java': 'junit' },
    left: ['src/test/java/SlowTest.java'],
  },
])('follows $setup', async ({ files, taken, left }) => {
  const samples = Object.fromEntries([...Object.keys(taken), ...left].map((file) => [file, sample(file)]));
  const { tests } = await inventoryOf({ ...samples, ...files });
  expect(Object.fromEntries(tests.map(({ file, framework }) => [file, framework]))).toEqual(taken);
});

test('names a test file that its runner leaves out, and the command of the runner', async () => {
  const { strays, runners } = await inventoryOf({
    'package.json': scripts({ 'test:watch': 'jest --watch', unit: 'x', test: 'jest' }, { jest: { roots: ['src'] } }),
    'pnpm-lock.yaml': '',
    'src/a.test.js': SAMPLES.js,
    'lib/b.test.js': SAMPLES.js,
  });
  expect(strays).toEqual([
    { file: 'lib/b.test.js', reason: 'It holds 1 test, but jest does not take it (see package.json).' },
  ]);
  expect(runners).toEqual([{ framework: 'jest', folder: '', config: 'package.json', command: 'pnpm test' }]);
});

test('goes on past what it cannot read, and says so', async () => {
  const { tests, notices } = await inventoryOf({
    'package.json': '{ "scripts": ',
    'a.test.js': "it('first', () => {});\nit('cut', () => { [\n1,\n2,\n",
    'b.test.js': Buffer.from("it('caf\xe9', () => {});", 'latin1'),
    'spec/cart_spec.rb': '',
  });
  expect(tests.map(({ name }) => name)).toEqual(['first', 'caf\uFFFD']);
  expect(notices).toEqual([
    expect.stringContaining('package.json was left out'),
    expect.stringContaining('a.test.js has syntax'),
    expect.stringContaining('No known runner'),
    expect.stringContaining('Not analysed: 1 test file'),
  ]);
});

test('pytest leaves out what a conftest.py tells it to ignore', async () => {
  const { tests, strays } = await inventoryOf({
    'tests/conftest.py': 'collect_ignore = [\n  "test_old.py",\n]\nif WINDOWS:\n    collect_ignore = ["test_new.py"]\n',
    'tests/test_old.py': 'def test_old(): pass',
    'tests/test_new.py': 'def test_new(): pass',
  });
  expect([tests, strays].map((list) => list.map(({ file }) => file))).toEqual([
    ['tests/test_new.py'],
    ['tests/test_old.py'],
  ]);
});
