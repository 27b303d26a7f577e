import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { caseIdsIn, caseMatcher } from '../../../src/evidence/results/case-ids.js';
import { reportFiles } from '../../../src/evidence/results/files.js';
import { combineOutcomes } from '../../../src/evidence/results/outcome.js';
import { readReportFiles } from '../../../src/evidence/results/read.js';
import { workspace } from '../../support/workspace.js';

// Real runners wrote the fixtures, for small suites that test a feature named cart.
const fixture = (name) => fileURLToPath(new URL(`../../fixtures/results/${name}`, import.meta.url));
const CASES = [1, 2, 3, 4, 5, 6, 7].map((number) => `cart-TC-00${number}`);

async function readResults(paths, root) {
  return readReportFiles(reportFiles(paths, root), root).results;
}

function read(content, files) {
  const space = workspace({ report: content, ...files });
  return readResults([space.path('report')], space.root);
}
const readFixture = (name, files) => read(readFileSync(fixture(name)), files);

describe('reports of real runs', () => {
  test.each([
    ['vitest.xml', 'pass fail skipped skipped pass - -', 1],
    ['pytest.xml', 'pass fail skipped flaky skipped fail fail', 1],
    ['pytest-ctrf.json', 'pass fail skipped - skipped fail fail', 0],
    ['playwright.json', 'pass fail skipped flaky skipped pass -', 0],
    ['playwright-ctrf.json', 'pass fail skipped flaky skipped pass -', 0],
    ['playwright.xml', '- fail skipped pass skipped pass -', 0],
    ['playwright-load-error.json', '- - - - - - -', 1],
    ['surefire.xml', 'pass fail skipped flaky - - -', 0],
  ])('%s gives cases 1 to 7: %s', async (name, outcomes, outside) => {
    const results = await readFixture(name);
    const casesOf = caseMatcher(CASES);
    const outcomeOf = (id) => combineOutcomes(results.filter((r) => casesOf(r).includes(id)).map((r) => r.outcome));
    expect(CASES.map((id) => outcomeOf(id) ?? '-').join(' ')).toBe(outcomes);
    expect(results.filter((result) => result.outsideTest)).toHaveLength(outside);
  });

  test('a failure has its project, its place in this checkout and a message without colours', async () => {
    const results = await readFixture('playwright.json', { 'e2e/cart.spec.js': '' });
    const [failure, ...rest] = results.filter(({ outcome }) => outcome === 'fail');
    expect(rest).toEqual([]);
    expect(failure).toMatchObject({ report: 'report', project: 'phone', file: 'e2e/cart.spec.js', line: 3 });
    expect(failure.message).toContain('expect(received).toBe(expected)');
  });

  test('entities are decoded, in UTF-16 too', async () => {
    const results = await read(Buffer.from(`\uFEFF${readFileSync(fixture('vitest.xml'), 'utf8')}`, 'utf16le'));
    expect(results[2]).toMatchObject({ name: 'totals <two> items & tax @cart-TC-002', caseIds: ['cart-TC-002'] });
  });

  test.each(['vitest.xml', 'surefire.xml', 'playwright.json', 'pytest-ctrf.json'])(
    '%s cut short is refused',
    async (name) => {
      const text = readFileSync(fixture(name), 'utf8').trimEnd();
      for (const length of [20, text.length >> 2, text.length >> 1, text.length - 13, text.length - 1]) {
        await expect(read(text.slice(0, length))).rejects.toMatchObject({ code: 'BAD_RESULTS' });
      }
    },
  );
});

test('nested suites pass their ids down, and their properties do not', async () => {
  const results = await read(`<testsuite name="@cart-TC-001"><properties><property name="a" value="@cart-TC-002"/>
    </properties><testsuite name="inner"><testcase name="t" file="a.rb" line="4"/></testsuite></testsuite>`);
  expect(results).toMatchObject([{ caseIds: ['cart-TC-001'], file: 'a.rb', line: 4, outcome: 'pass' }]);
});

test.each(['<testsuite><error>crashed</error></testsuite>', '<testsuites><testsuite errors="1"/></testsuites>'])(
  'a failure outside any test is one result: %s',
  async (xml) => expect(await read(xml)).toMatchObject([{ outcome: 'fail', outsideTest: true }]),
);

test.each([
  ['', 'is empty'],
  ['ok 1 - tap', 'no known format'],
  ['<coverage/>', 'no known format'],
  ['{"testResults": []}', 'no known format'],
  ['<testsuite><testcase></testsuite>', 'never closed'],
  ['<testsuite/><testsuite/>', 'one root'],
  ['{"results": {"tests": [{"name": "a", "status": "green"}]}}', 'results.tests.0.status'],
])('%j is refused', async (text, cause) => {
  await expect(read(text)).rejects.toMatchObject({ code: 'BAD_RESULTS', message: expect.stringContaining(cause) });
});

test('a missing report or an empty folder is refused', async () => {
  const { root, path } = workspace();
  for (const given of [root, path('none.xml')]) {
    await expect(readResults([given], root)).rejects.toMatchObject({ code: 'RESULTS_NOT_FOUND' });
  }
});

test.each([
  ['signs in @login-TC-001, @sign-up-TC-2', ['login-TC-001', 'sign-up-TC-002']],
  ['@LOGIN-tc-001', ['login-TC-001']],
  ['login-TC-001', ['login-TC-001']],
  ['login-TC-001: signs in', ['login-TC-001']],
  ['test_login_TC_001_twice', ['login-TC-001']],
  ['TestSignUpTC002', ['sign-up-TC-002']],
  ['app.tests.LoginTC001', ['login-TC-001']],
  ['test_it[chromium-login-TC-001]', ['login-TC-001']],
  ['test_it[staff-login-TC-001]', []],
  ['test_signs_in_login_TC_001', ['login-TC-001']],
  ['TestSignsInLoginTC001', ['login-TC-001']],
  ['test_staff_login_TC_001', []],
  ['test_relogin_TC_001', []],
  ['as admin-login-TC-001', []],
  ['@admin-login-TC-001', []],
  ['test_login_TC_0011', []],
  ['test_TC_001', []],
  ['test_ab_TC_001', []],
])('%s proves %j', (label, ids) => {
  const casesOf = caseMatcher(['login-TC-001', 'sign-up-TC-002', 'staff-login-TC-009', 'ab-TC-001', 'a-b-TC-001']);
  expect(casesOf({ labels: [label], caseIds: caseIdsIn([label]) })).toEqual(ids);
});

test.each([
  [['pass', 'flaky', 'fail', 'skipped'], 'fail'],
  [['pass', 'flaky', 'skipped'], 'flaky'],
  [['pass', 'skipped'], 'skipped'],
  [['pass', 'pass'], 'pass'],
  [[], undefined],
])('%j combine to %s', (outcomes, outcome) => expect(combineOutcomes(outcomes)).toBe(outcome));
