import { expect, test } from 'vitest';
import { readInstructions } from '../../src/evidence/project/instructions.js';
import { Project } from '../../src/evidence/project/project.js';
import { reportFiles } from '../../src/evidence/results/files.js';
import { readReportFiles } from '../../src/evidence/results/read.js';
import { workspace } from '../support/workspace.js';
import { inventoryOf, lines } from './support.js';

test('follows a GitHub job through scripts to its runner', async () => {
  const { gates } = await inventoryOf({
    'web/package.json': JSON.stringify({
      scripts: { ci: 'npm run lint && npm run unit', lint: 'eslint', unit: 'jest src' },
    }),
    Makefile: 'check: unit\nunit:\n\t@go test ./...\n',
    '.github/workflows/ci.yml': lines(
      'on: [pull_request]',
      'jobs:',
      '  web:',
      '    defaults: { run: { working-directory: web } }',
      '    steps:',
      '      - run: npm install jest',
      '      - run: npm run ci',
      '  api:',
      "    if: github.actor != 'bot'",
      '    steps:',
      '      - run: make check || true',
      '      - run: mvn package -DskipTests',
      '      - run: pytest',
      '        continue-on-error: true',
    ),
  });
  expect(gates).toMatchObject([
    {
      job: 'web',
      command: 'npm run ci',
      framework: 'jest',
      folder: 'web',
      args: ['src'],
      mayFail: false,
      triggers: ['pull_request'],
      source: { line: 7 },
    },
    { job: 'api', framework: 'go', mayFail: true, condition: "github.actor != 'bot'" },
    { job: 'api', framework: 'pytest', mayFail: true },
  ]);
});

test('reads GitLab jobs with their templates, and CircleCI steps', async () => {
  const { gates } = await inventoryOf({
    '.gitlab-ci.yml':
      '.base:\n  script: [pytest]\nunit:\n  extends: .base\n  only: [merge_requests]\nslow:\n  extends: .base\n  when: manual\n',
    '.circleci/config.yml': 'jobs:\n  build:\n    steps:\n      - run:\n          command: ./gradlew check\n',
  });
  expect(gates).toMatchObject([
    { job: 'unit', triggers: ['merge_requests'], mayFail: false },
    { job: 'slow', triggers: ['manual'], mayFail: true },
    { system: 'CircleCI', job: 'build', framework: 'junit' },
  ]);
});

test('quotes what instruction files say about tests', () => {
  const files = { 'AGENTS.md': '# Tests\nUse tabs.\nNever mock the database.\n', 'README.md': 'Run the tests.' };
  expect(readInstructions(new Project(workspace(files).root, Object.keys(files)))).toEqual([
    {
      file: 'AGENTS.md',
      aboutTests: [{ quote: 'Never mock the database.', source: { file: 'AGENTS.md', line: 3, endLine: 3 } }],
    },
  ]);
});

const reader = (options) => async (paths, root) => readReportFiles(reportFiles(paths, root), root, options);
const readResults = reader();
const readResultsAndCoverage = reader({ lcov: true });

const LCOV = 'TN:\r\nSF:src/pay.js\r\nDA:1,2\r\nDA:2,0\r\nBRDA:1,0,0,2\r\nBRDA:1,0,1,-\r\nend_of_record\r\n';

test("adds up lcov records, and finds a package's files", async () => {
  const { root, path } = workspace({ 'web/coverage/lcov.info': LCOV + LCOV, 'web/src/pay.js': '' });
  const { results, coverage } = await readResultsAndCoverage([path('web/coverage/lcov.info')], root);
  expect(results).toEqual([]);
  expect(coverage.map(({ file }) => file)).toEqual(['web/src/pay.js']);
  expect(Object.fromEntries(coverage[0].lines)).toEqual({ 1: 4, 2: 0 });
  expect([...coverage[0].branches.get(1).values()]).toEqual([4, 0]);
});

test.each([
  [readResultsAndCoverage, LCOV.replace('end_of_record', ''), 'is cut short'],
  [readResultsAndCoverage, LCOV.replace('DA:2,0', 'DA:2'), 'is damaged at line 4'],
  [readResults, LCOV, 'holds coverage'],
])('refuses an lcov report that cannot serve (%#)', async (read, text, cause) => {
  const { root, path } = workspace({ 'lcov.info': text });
  await expect(read([path('lcov.info')], root)).rejects.toMatchObject({
    code: 'BAD_RESULTS',
    message: expect.stringContaining(cause),
  });
});
