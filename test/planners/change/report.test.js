import { expect, test } from 'vitest';
import { reportRun } from '../../../src/index.js';
import { reportSchema } from '../../../src/store/findings/report.js';
import { FIRST, FOLDER, failure, plannedBranch, stored } from './support.js';

function report(repo, findings, input) {
  repo.write('run/findings.json', typeof findings === 'string' ? findings : JSON.stringify(findings));
  return reportRun({ root: repo.root, findingsPath: 'run/findings.json', ...input });
}

test('correlates by scenarioId, keeps unknown keys, and writes the report beside the findings', async () => {
  const repo = await plannedBranch();
  const own = { scenarioId: stored(repo).scenarioId, description: 'No message.', screenshot: 'a.png' };
  const strays = [{ scenarioId: 'gone', description: 'x' }, { description: 'y' }];
  const result = await report(repo, { findings: [own, ...strays] });
  expect(result.scenarios).toMatchObject([
    { file: FIRST, findings: [own], steps: [{ status: 'unknown' }, { status: 'unknown' }] },
  ]);
  expect(result.unmatched).toEqual(strays);
  expect(reportSchema.parse(JSON.parse(repo.read('run/report.json')))).toEqual(result);
});

test('a status comes only from a finding, and the worst wins', async () => {
  const repo = await plannedBranch();
  const { scenarioId } = stored(repo);
  const statuses = async (...entries) => {
    const findings = entries.map(([step, status]) => ({ scenarioId, step, status, description: '' }));
    const [{ status, steps }] = (await report(repo, findings, { specsDirectory: FOLDER })).scenarios;
    return [status, ...steps.map((step) => step.status)].join(' ');
  };
  expect(await statuses()).toBe('unknown unknown unknown');
  expect(await statuses([1, 'pass'])).toBe('unknown pass unknown');
  expect(await statuses([1, 'pass'], [2, 'passed'])).toBe('pass pass pass');
  expect(await statuses([undefined, 'pass'])).toBe('pass unknown unknown');
  expect(await statuses([1, 'fail'], [1, 'pass'], [2, 'blocked'])).toBe('fail fail blocked');
});

test('names what stops a report', async () => {
  const repo = await plannedBranch();
  const code = async (...args) => (await failure(report(repo, ...args))).code;
  expect(await code([], { findingsPath: 'none.json' })).toBe('FINDINGS_NOT_FOUND');
  for (const bad of ['', '[{', '{}', '[{"description": "x", "step": 0}]']) expect(await code(bad)).toBe('BAD_FINDINGS');
  expect((await failure(report(repo, [{ description: '' }, {}]))).message).toContain('[1].description');
  expect(await code([], { specsDirectory: 'none' })).toBe('PLAN_NOT_FOUND');
  repo.write('run/report.json', '{"suites": []}');
  expect(await code([])).toBe('REPORT_WRITE_FAILED');
  repo.write(FIRST, repo.read(FIRST).replace(/createdAt.*\n/, ''));
  expect(await code([])).toBe('SCENARIO_META_INCOMPLETE');
});
