import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { annotations } from '../../../src/publish/check/report.js';
import { caseFile, FOLDER, handWritten, id, kinds, plainDraft, project, SPEC } from '../../planners/cases/project.js';

async function planned(options) {
  const ws = project();
  await ws.plan(options);
  return ws;
}

function junit(outcomes) {
  const tests = outcomes.map(([number, inner]) => `<testcase name="loans @${id(number)}">${inner}</testcase>`);
  return `<testsuite name="loans">${tests.join('')}</testsuite>`;
}

test('sees a spec edit before any plan, and writes nothing @proofplan-TC-003', async () => {
  const ws = await planned();
  expect((await ws.check()).ok).toBe(true);
  ws.write(
    'loans.md',
    SPEC.replace('21', '14').replace(/FR-003.*/, 'FR-004**: The kiosk must dim its screen at night.'),
  );
  const before = ws.snapshot();
  expect(kinds(await ws.check())).toEqual([`stale ${id(1)}`, `orphaned ${id(3)}`, 'uncovered FR-004']);
  expect(ws.snapshot()).toEqual(before);
});

test('accept holds until the next change, and keeps what a person wrote in Review @proofplan-TC-007', async () => {
  const ws = await planned();
  ws.edit(caseFile(1), '**Drafter:**', '**Review:** seen by the desk\n**Drafter:**');
  ws.write('loans.md', SPEC.replace('21', '14').replace(/.*FR-003.*/, ''));
  await ws.plan();
  expect(await ws.check({ accept: [id(1), 'TC-003'] })).toMatchObject({ ok: true, accepted: [id(1), id(3)] });
  expect(ws.read(caseFile(1))).toContain('**Review:** seen by the desk\n');
  await ws.plan({ update: true });
  expect(kinds(await ws.check())).toEqual([]);
  ws.edit('loans.md', '14', '7');
  expect(kinds(await ws.check())).toEqual([`stale ${id(1)}`]);
  await expect(ws.check({ accept: ['TC-077'] })).rejects.toMatchObject({ code: 'CASE_NOT_FOUND' });
});

test('a hand-written case covers its requirement and goes stale with it', async () => {
  const ws = await planned();
  ws.remove(caseFile(1));
  expect(kinds(await ws.check())).toEqual(['uncovered FR-001']);
  ws.write(caseFile(4), handWritten(4, 'FR-001'));
  expect(kinds(await ws.check())).toEqual([]);
  ws.write(caseFile(5), handWritten(5, 'FR-010'));
  ws.edit('loans.md', '21', '14');
  expect(kinds(await ws.check())).toEqual([`stale ${id(4)}`, `unknown-requirement ${id(5)}`]);
});

test.each([
  ['FR-010', true],
  ['SHOP-7, fr_10', true],
  ['SHOP-7', false],
  ['none', false],
])('an imported case that traces to %s has a mistyped id: %s', async (traces, isMistyped) => {
  const ws = await planned();
  ws.write(caseFile(4), handWritten(4, `${traces}\n**Imported from:** cases.csv`));
  expect(kinds(await ws.check())).toEqual(isMistyped ? [`unknown-requirement ${id(4)}`] : []);
});

test('a recorded gap passes, unless its words change or a threshold asks for more', async () => {
  const gaps = [{ requirementId: 'FR-001', reason: 'No clock to set.' }];
  const ws = await planned({
    draft: (evidence) => ({ cases: plainDraft(evidence).cases.slice(1), gaps, questions: [] }),
  });
  expect(kinds(await ws.check({ minCoverage: 66 }))).toEqual([]);
  expect(kinds(await ws.check({ minCoverage: 67 }))).toEqual(['threshold']);
  ws.edit('loans.md', '21', '14');
  expect(kinds(await ws.check())).toEqual(['changed-requirement FR-001']);
});

test.each([
  ['missing-source', (ws) => ws.remove('loans.md')],
  ['unreadable-source', (ws) => ws.write('loans.md', '\0\0\0')],
  ['malformed', (ws) => ws.write(`${FOLDER}/ledger.json`, '<<<<<<< HEAD\n')],
  [`malformed ${id(2)}`, (ws) => ws.write(caseFile(2), '')],
  [`duplicate-id ${id(2)}`, (ws) => ws.write(`${FOLDER}/${id(2)} copy.md`, ws.read(caseFile(2)))],
  [`duplicate-id ${id(7)}`, (ws) => ws.write(caseFile(7), ws.read(caseFile(2)))],
  [
    `duplicate-id ${id(3)}`,
    (ws) => ws.write(`${FOLDER}/ledger.json`, ws.read(`${FOLDER}/ledger.json`).replace(/.*"number":3.*/, '$&\n$&')),
  ],
])('reports %s', async (problem, damage) => {
  const ws = await planned();
  damage(ws);
  expect(kinds(await ws.check())).toEqual([problem]);
});

test('puts results on cases and requirements; skipped and not run are not passed', async () => {
  const ws = await planned();
  ws.write(caseFile(4), handWritten(4, 'FR-003'));
  ws.write(
    'junit.xml',
    junit([
      [1, '<failure message="No loan"/>'],
      [2, ''],
      [2, '<skipped/>'],
      [3, ''],
    ]),
  );
  const result = await ws.check({ results: [ws.path('junit.xml')], minPassed: 1 });
  expect(result.features[0].cases.map((each) => each.result)).toEqual(['fail', 'skipped', 'pass', 'not-run']);
  expect(result.features[0].requirements.map((each) => each.result)).toEqual(['fail', 'skipped', 'not-run']);
  expect(kinds(result)).toEqual([`failed ${id(1)}`, 'threshold']);
});

test.each([
  ['vitest.xml', 'pass fail skipped skipped pass not-run'],
  ['pytest.xml', 'pass fail skipped flaky skipped fail'],
  ['playwright.json', 'pass fail skipped flaky skipped pass'],
])('the results of a real run, %s, land on their requirements', async (report, expected) => {
  const rules = [1, 2, 3, 4, 5, 6].map((number) => `- **FR-${number}**: The cart must apply rule ${number}.\n`);
  const ws = project({ 'loans.md': `# Cart\n\n${rules.join('')}` });
  await ws.plan();
  const { features } = await ws.check({
    results: [fileURLToPath(new URL(`../../fixtures/results/${report}`, import.meta.url))],
  });
  expect(features[0].requirements.map(({ result }) => result).join(' ')).toBe(expected);
});

test('exits 0, 1 or 2, and keeps annotations out of the JSON', async () => {
  const ws = project();
  expect(await ws.run(['check'])).toMatchObject({ code: 2, stderr: expect.stringContaining('NO_PLANS') });
  await ws.plan();
  expect((await ws.run(['check'])).code).toBe(0);
  ws.edit('loans.md', '21', '14');
  const { code, stdout, stderr } = await ws.run(['check', '--json'], { env: { GITHUB_ACTIONS: 'true' } });
  expect([code, kinds(JSON.parse(stdout))]).toEqual([1, [`stale ${id(1)}`]]);
  expect(stderr).toMatch(/^::error file=loans\.md,line=5,/);
});

test('escapes annotations', () => {
  const problem = { kind: 'stale', caseId: 'a-TC-001', message: '5%\n::x', source: { file: 'a,b:c.md', line: 2 } };
  expect(annotations([problem])).toEqual([
    '::error file=a%2Cb%3Ac.md,line=2,title=proofplan stale a-TC-001::5%25%0A::x',
  ]);
});
