// The files in fixtures/stored/0.2.0/ are as that release wrote them. Never regenerate them: add a folder.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  check,
  editScenario,
  importCases,
  plan,
  readTC,
  release,
  reportRun,
  risk,
  strategy,
  view,
} from '../../src/index.js';
import { workspace } from '../support/workspace.js';

const SCENARIO = 'plans/changes/refunds/scenario-1.test.md';

function stored() {
  const ws = workspace();
  cpSync(new URL('../fixtures/stored/0.2.0', import.meta.url), ws.root, { recursive: true });
  const caseFiles = () => Object.entries(ws.snapshot()).filter(([name]) => name.includes('-TC-'));
  return { ...ws, caseFiles, options: { root: ws.root } };
}

test('check passes, and the ledger still sees an edit to a requirement and to other text', async () => {
  const { options, read, write } = stored();
  expect((await check(options)).problems).toEqual([]);
  write('docs/bikes.md', read('docs/bikes.md').replace('the right code', 'a code').replace('40 docks', '41 docks'));
  const { problems } = await check(options);
  expect(problems.map(({ kind, caseId }) => [kind, caseId]).sort()).toEqual([
    ['changed-text', undefined],
    ['stale', 'bike-hire-TC-002'],
  ]);
});

test('the config names the spec, and a rerun keeps the cases of each depth and the imported one', async () => {
  const { options, caseFiles } = stored();
  const before = caseFiles();
  const { cases, imported, changes } = await plan([], { ...options, feature: 'bike-hire' });
  expect([caseFiles(), changes.added, imported.cases]).toEqual([before, [], 1]);
  expect(new Set(cases.map(({ depth }) => depth))).toEqual(new Set(['designed', 'checklist', 'charter']));
  expect(cases[1].status).toBe('scripted');
});

test('a drafted plan keeps its held-back cases and all that the drafter decided', async () => {
  const { options, read } = stored();
  const { cases, gaps, dismissed, questions } = await plan([], { ...options, feature: 'repairs' });
  const drafted = cases.filter(({ drafter }) => drafter === 'agent');
  expect(drafted).toMatchObject([
    { title: 'Out of service', stage: 'Intake', assumes: questions[0].text },
    { title: 'Back next morning', requirementIds: ['R-001'], awaits: [questions[0].text] },
  ]);
  expect([gaps[0].requirementId, dismissed[0].id]).toEqual(['REP-4', 'REP-3']);
  expect((await readTC('repairs', 1, options)).steps[0].selector).toBe('#out-of-service');
  for (const words of [
    'largest risk',
    'test workshop',
    '6 bikes are waiting',
    'It joins a queue',
    'Paint',
    'Stop if',
    'Every P0',
  ])
    expect(read('plans/repairs/test-plan.md')).toContain(words);
  expect(read('plans/repairs/traceability.md')).toContain('A party asks nothing');
});

test('the imported case is known to be unchanged', async () => {
  const { options, path } = stored();
  expect(await importCases([path('run/cases.csv')], { ...options, feature: 'bike-hire' })).toMatchObject({
    created: [],
    updated: [],
    unchanged: ['bike-hire-TC-001'],
  });
});

test('the recording still counts for its cases and its scenario, and the waiver applies', async () => {
  const { verdict, reasons, waivers, left } = await release(stored().options);
  expect([verdict, reasons.map(({ subject }) => subject)]).toEqual(['NO-GO', [expect.stringMatching(/^scenario-1-/)]]);
  expect(waivers).toMatchObject([{ reason: 'The workshop opens later', waives: [{ caseId: 'repairs-TC-001' }] }]);
  expect(left.filter((id) => /^bike-hire-TC-00[12]$/.test(id))).toEqual([]);
});

test('the findings give the stored report again, and a scenario loses nothing to an edit', async () => {
  const { options, path, read } = stored();
  const [report, scenario] = [JSON.parse(read('run/report.json')), read(SCENARIO)];
  expect(await reportRun({ ...options, findingsPath: path('run/findings.json') })).toMatchObject({
    scenarios: report.scenarios,
  });
  await editScenario({ ...options, file: path(SCENARIO), userFeedback: 'retitle: Larger refunds' });
  expect(read(SCENARIO)).toBe(scenario.replace(/^# .*/m, '# Larger refunds'));
});

test('the page shows them all, and the risk plan is known to be unedited', async () => {
  const { options, path } = stored();
  expect(await view(options)).toMatchObject({ features: 2, cases: 12, scenarios: 2, risks: 1 });
  expect((await risk([path('docs/design.md')], options)).file).toBe('docs/ride-history-test-plan.md');
});

test('a decision of the strategy stays dismissed', async () => {
  const { decisions } = await strategy([], stored().options);
  expect(decisions.filter(({ dismissed }) => dismissed)).toMatchObject([{ action: 'NO_TEST' }]);
});
