import { cpSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { record } from '../../../src/index.js';
import { cloneOf, repository } from '../../support/git.js';
import { caseId, caseText, findings, report, shop, withRuns } from './support.js';

test('a recording keeps when, which commit, who and the wording, and none of the tests of no case that passed', async () => {
  const ws = withRuns(repository({ [`plans/cart/${caseId(1)}.md`]: caseText(1, 'P0') }));
  ws.git('config', 'user.name', 'Ann');
  const { file } = await ws.record('1.0+7', report({ 1: 'pass', other: 'pass' }, 5));
  expect(file).toMatch(/^plans\/_runs\/1\.0\+7\/[\w-]+\.json$/);
  expect(JSON.parse(ws.read(file))).toMatchObject({
    version: 1,
    recordedAt: expect.any(String),
    commit: ws.git('rev-parse', 'HEAD'),
    by: 'Ann',
    results: [{ outcome: 'pass', at: '2024-01-01T00:05:00.000Z', of: { [caseId(1)]: expect.any(String) } }],
  });
});

test('the same report changes nothing, under any name, with any line endings, alone or with others', async () => {
  const ws = shop();
  const passed = `${report({ 1: 'pass' })}\n`;
  await ws.record('1', [passed, findings({ 2: 'pass' })]);
  await ws.record('1', report({ 1: 'fail' }));
  const before = ws.list().filter((name) => name.startsWith('plans'));
  expect(await ws.record('1', passed.replace('\n', '\r\n'))).toMatchObject({ file: null, repeated: ['out/4'] });
  expect(ws.list().filter((name) => name.startsWith('plans'))).toEqual(before);
  expect(await ws.reasons()).toEqual(['failed 1']);
});

test('a report without a time undoes no retest, though its file was touched', async () => {
  const ws = shop();
  const path = ws.file(report({ 1: 'fail' }));
  const again = () => record([path], { root: ws.root, build: '1' });
  await again();
  await ws.record('1', report({ 1: 'pass' }));
  utimesSync(path, new Date(), new Date(Date.now() + 5000));
  expect(await again()).toMatchObject({ file: null });
  expect(await ws.reasons()).toEqual([]);
});

test('the same failure counts again in a file that held a pass in between', async () => {
  const ws = shop();
  for (const outcome of ['fail', 'pass', 'fail']) {
    writeFileSync(ws.path('junit.xml'), report({ 1: outcome }));
    await record([ws.path('junit.xml')], { root: ws.root, build: '1' });
  }
  expect(await ws.reasons()).toEqual(['failed 1']);
});

test('the same failure in another file counts again, unless its time shows that it is the old one', async () => {
  const ws = shop();
  for (const text of [report({ 1: 'fail' }), report({ 1: 'pass' }), report({ 1: 'fail' })]) await ws.record('1', text);
  expect(await ws.reasons()).toEqual(['failed 1']);
  for (const at of [1, 2, 1]) await ws.record('2', report({ 1: at === 1 ? 'fail' : 'pass' }, at));
  expect(await ws.reasons()).toEqual([]);
});

describe('a report that another build has', () => {
  test.each([report({ 1: 'pass' }, 1), findings({ 1: 'pass' }, 1)])('is refused by its time: %s', async (text) => {
    const ws = shop();
    const { file } = await ws.record('1', text);
    await expect(ws.record('2', [text, report({ 2: 'pass' })])).rejects.toMatchObject({
      code: 'OTHER_BUILD',
      nextStep: expect.stringContaining(file),
    });
    expect(await ws.reasons({ build: '2' })).toContain('noResults');
  });

  test('and that gives no time is refused until its file is written again', async () => {
    const ws = shop();
    const path = ws.file(report({ 1: 'pass' }));
    await record([path], { root: ws.root, build: '1' });
    await expect(record([path], { root: ws.root, build: '2' })).rejects.toMatchObject({ code: 'OTHER_BUILD' });
    utimesSync(path, new Date(), new Date(Date.now() + 5000));
    expect(await record([path], { root: ws.root, build: '2' })).toMatchObject({ build: '2', notices: { length: 1 } });
  });
});

test('jobs that record at once lose nothing, and store one report once', async () => {
  const ws = shop(['P0', 'P0']);
  const [a, b] = [ws.file(report({ 1: 'pass' })), ws.file(report({ 2: 'pass' }))];
  const runs = await Promise.all([a, b, a].map((path) => ws.run(['record', path, '--build', '1'])));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(ws.list().filter((name) => name.includes('_runs'))).toHaveLength(2);
  expect(await ws.reasons()).toEqual([]);
});

test('two checkouts that record and waive on one build merge cleanly', async () => {
  const ours = withRuns(repository({ [`plans/cart/${caseId(1)}.md`]: caseText(1, 'P0'), '.gitignore': 'out' }));
  const theirs = withRuns(cloneOf(ours));
  for (const ws of [ours, theirs]) {
    await ws.record('1', report({ 1: 'fail' }, 1));
    await ws.waive('1', '1');
    ws.commit();
  }
  theirs.git('pull', '--quiet', '--no-rebase', '--no-edit');
  expect(await theirs.release()).toMatchObject({ verdict: 'GO', waivers: { length: 2 } });
});

describe('what stands', () => {
  const [auto, hand] = [(outcome, at) => report({ 1: outcome }, at), (status, at) => findings({ 1: status }, at)];
  const explorer = (status, at) => findings({ 1: status }, at, { tester: 'proofplan explore (a model)' });

  test.each([
    ['a retest that passes', [auto('fail'), auto('pass')], 'pass'],
    ['a retest that fails', [auto('pass'), auto('fail')], 'fail'],
    ['the later run, though it was recorded first', [auto('fail', 2), auto('pass', 1)], 'fail'],
    ['the later pass, though it was recorded first', [auto('pass', 2), auto('fail', 1)], 'pass'],
    ['a manual retest', [hand('fail', 1), hand('pass', 2)], 'pass'],
    ['a failure without a time, against a pass from before it was recorded', [hand('fail'), hand('pass', 1)], 'fail'],
    ['a failed test, against a manual pass', [auto('fail', 1), hand('pass', 2)], 'fail'],
    ['a manual failure, against a passed test', [hand('fail', 1), auto('pass', 2)], 'fail'],
    ['a failure, against a run that skipped the test', [auto('fail', 1), auto('skipped', 2)], 'fail'],
    ['a pass, against a run that skipped the test', [auto('pass', 1), auto('skipped', 2)], 'pass'],
    ['a failure, against a block', [hand('fail', 1), hand('blocked', 2)], 'fail'],
    ["a person's failure, against the explorer's pass", [hand('fail', 1), explorer('pass', 2)], 'fail'],
    ["the explorer's failure, against a person's pass", [explorer('fail', 1), hand('pass', 2)], 'fail'],
    ["the explorer's own retest", [explorer('fail', 1), explorer('pass', 2)], 'pass'],
    ["a person's pass, against the explorer's block", [hand('pass', 1), explorer('blocked', 2)], 'pass'],
    ["the explorer's block, where no person ran the case", [explorer('blocked', 1)], 'blocked'],
    ['a pass after a block', [hand('blocked', 1), hand('pass', 2)], 'pass'],
    ['the worst of reports that were recorded together', [[auto('fail', 1), auto('pass', 2)]], 'fail'],
    ['the later of findings that were recorded together', [[hand('pass', 2), hand('fail', 1)]], 'pass'],
    [
      'a failure, against another test of the case',
      [auto('fail'), report({ [`other @${caseId(1)}`]: 'pass' })],
      'fail',
    ],
  ])('%s', async (_, recordings, result) => {
    const ws = shop(['P0']);
    for (const texts of recordings) await ws.record('1', texts);
    expect((await ws.release()).cases[0].result).toBe(result);
  });

  test('a failure, against a pass in another environment', async () => {
    const ws = shop(['P0']);
    await ws.record('1', auto('fail', 1), { env: 'windows' });
    await ws.record('1', auto('pass', 2), { env: 'linux' });
    expect((await ws.release()).reasons).toMatchObject([{ message: expect.stringContaining('windows') }]);
    await ws.record('1', auto('pass', 2), { env: 'windows' });
    expect(await ws.reasons()).toEqual([]);
  });
});

describe('a run that may hide a failure stops the release until it is run again', () => {
  const jest = (file, status, tests) =>
    JSON.stringify({
      numTotalTests: 1,
      testResults: [{ name: file, status, message: 'No module', assertionResults: tests }],
    });
  const passing = (title) => [{ ancestorTitles: [], title, status: 'passed' }];
  const jestJunit = (...names) =>
    `<testsuites name="jest tests"><testsuite>${names.map((name) => `<testcase name=" ${name}" classname=" ${name}"/>`).join('')}</testsuite></testsuites>`;
  const [A, B] = [`a @${caseId(1)}`, `b @${caseId(2)}`];
  const JEST = {
    'package.json': '{"devDependencies":{"jest":"30"}}',
    'a.test.js': `test('${A}', () => {});`,
    'b.test.js': `test('${B}', () => {});`,
  };

  test('a file that failed to load', async () => {
    const ws = shop();
    await ws.record('1', jest('b.test.js', 'failed', []));
    await ws.record('1', jest('a.test.js', 'passed', passing(A)));
    expect(await ws.reasons()).toEqual(['brokenRun b.test.js']);
    await ws.record('1', jest('b.test.js', 'passed', passing('of no case')));
    expect(await ws.reasons()).toEqual([]);
  });

  test('a file that jest-junit left out, which another shard may have', async () => {
    const ws = shop(['P0', 'P3'], JEST);
    expect((await ws.record('1', jestJunit(A))).problems).toEqual([]);
    expect(await ws.reasons()).toEqual(['brokenRun b.test.js']);
    await ws.record('1', jestJunit(B));
    expect(await ws.reasons()).toEqual([]);
  });

  test('a report of jest-junit in which no file loaded', async () => {
    const ws = shop(['P0', 'P3'], JEST);
    await ws.record('1', ['<testsuites name="jest tests" tests="0"></testsuites>', findings({ 1: 'pass' })]);
    expect(await ws.reasons()).toEqual(['brokenRun The test run']);
  });

  test('a failure of the whole run, which a run of other tests does not mend', async () => {
    const ws = shop();
    await ws.record('1', report({ 1: 'pass' }).replace('<testsuite', '<testsuite errors="1"'));
    await ws.record('1', report({ 2: 'pass' }));
    expect(await ws.reasons()).toEqual(['brokenRun The test run']);
    await ws.record('1', report({ 1: 'pass' }));
    expect(await ws.reasons()).toEqual([]);
  });

  test('a failure that names a case which does not exist', async () => {
    const ws = shop();
    const { problems } = await ws.record('1', [report({ 1: 'pass', 9: 'fail' }), findings({ 8: 'fail' })]);
    expect(problems.map(({ kind }) => kind)).toEqual(['unmatched-result', 'unmatched-result']);
    expect(await ws.reasons()).toEqual(['brokenRun 9', 'brokenRun 8']);
    await ws.record('1', report({ 9: 'pass' }));
    await ws.waive(caseId(8), '1');
    expect(await ws.reasons()).toEqual([]);
  });
});

test("findings about another build are refused, and the explorer's details are kept", async () => {
  const ws = shop();
  const finding = {
    caseId: caseId(1),
    status: 'fail',
    step: 1,
    description: 'No',
    expected: 'A total',
    seen: 'Nothing',
    screenshot: 'a.png',
  };
  const text = JSON.stringify({ build: 41, tester: 'proofplan explore', findings: [finding] });
  await expect(ws.record('42', text)).rejects.toMatchObject({ code: 'OTHER_BUILD' });
  expect(ws.list().join()).not.toContain('_runs');
  const { file } = await ws.record('41', text);
  expect(JSON.parse(ws.read(file)).results).toMatchObject([
    { by: 'proofplan explore', screenshot: 'out/a.png', message: 'No\nExpected: A total\nSeen: Nothing' },
  ]);
});

test.each(['', '..', '../up', 'a/b', 'RC 1', 'nul', '1.', undefined])('%j cannot name a build', async (build) => {
  await expect(shop().record(build, report({ 1: 'pass' }))).rejects.toMatchObject({ code: 'BAD_BUILD' });
});

test('names that differ in letter case are one build, also in two folders', async () => {
  const ws = shop();
  await ws.record('RC1', report({ 1: 'pass' }));
  expect(await ws.record('rc1', report({ 2: 'fail' }))).toMatchObject({ build: 'RC1' });
  const other = shop();
  await other.record('rc1', report({ 1: 'fail' }));
  cpSync(other.path('plans/_runs'), ws.path('plans/_runs'), { recursive: true });
  expect(await ws.reasons()).toEqual(['failed 1', 'failed 2']);
});

test.each([
  [(text) => text.slice(0, -20), 'BAD_RECORDING'],
  [(text) => text.replace('"fail"', '"bad"'), 'BAD_RECORDING'],
  [(text) => text.replace('"version": 1', '"version": 2'), 'RECORDING_TOO_NEW'],
])('a recording that cannot be read gives no verdict (%#)', async (damage, code) => {
  const ws = shop();
  const { file } = await ws.record('1', report({ 1: 'fail' }));
  ws.write(file, damage(ws.read(file)));
  await expect(ws.release()).rejects.toMatchObject({ code, message: expect.stringContaining(file) });
});
