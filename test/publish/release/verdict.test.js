import { rmSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { check, plan } from '../../../src/index.js';
import { releaseMarkdown } from '../../../src/publish/release/markdown.js';
import { workspace } from '../../support/workspace.js';
import { caseId, caseText, findings, report, shop, withRuns } from './support.js';

test('the story of two builds and a waiver, by the command line', async () => {
  const ws = shop();
  const run = async (...args) => {
    const { code, stdout } = await ws.run([...args, '--json']);
    return { code, ...JSON.parse(stdout) };
  };
  expect(await run('record', ws.file(report({ 1: 'fail', 2: 'pass' })), '--build', '9')).toMatchObject({ code: 0 });
  expect(await run('release')).toMatchObject({ code: 1, verdict: 'NO-GO', reasons: [{ caseId: caseId(1) }] });
  await ws.record('10', report({ 1: 'pass', 2: 'fail' }));
  expect(await ws.release()).toMatchObject({
    verdict: 'NO-GO',
    build: '10',
    fixed: [caseId(1)],
    regressed: [caseId(2)],
  });
  expect(await run('release', 'waive', 'TC-2', '--build', '10', '--reason', 'Rare')).toMatchObject({
    code: 0,
    subject: caseId(2),
  });
  const { code, stdout } = await ws.run(['release']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^# GO.*waiver[\s\S]*cart-TC-002, waived by \S.*: Rare/)]);
  await ws.record('11', report({ 1: 'pass', 2: 'fail' }));
  expect(await ws.release()).toMatchObject({ verdict: 'NO-GO', waivers: [] });
  expect(await ws.release({ build: '10' })).toMatchObject({ verdict: 'GO', since: '9' });
});

test('the default criteria, at each priority', async () => {
  const states = ['fail', 'blocked', 'skipped', 'flaky', undefined];
  const ws = shop(['P0', 'P1', 'P2'].flatMap((priority) => states.map(() => priority)));
  const having = (...wanted) =>
    Object.fromEntries(
      [...states, ...states, ...states].flatMap((state, index) => (wanted.includes(state) ? [[index + 1, state]] : [])),
    );
  await ws.record('1', [report(having('fail', 'skipped', 'flaky')), findings(having('blocked'))]);
  expect(await ws.reasons()).toEqual(['failed 1', 'failed 6', 'blocked 2', 'skipped 3', 'notRun 5']);
});

test("a requirement all of whose cases failed stops the release at its author's priority", async () => {
  const ws = withRuns(workspace({ 'cart.md': '# Cart\n\n- **C-1** The cart must keep its items. (Priority: P0)\n' }));
  const low = (title) => ({
    title,
    requirementIds: ['C-1'],
    priority: 'P2',
    steps: [title],
    expectedResult: ['The mug stays'],
  });
  await plan([ws.path('cart.md')], { root: ws.root, draft: { cases: [low('Reload'), low('Sign out')] } });
  await ws.record('1', report({ 1: 'fail', 2: 'pass' }));
  expect(await ws.reasons()).toEqual([]);
  await ws.record('2', report({ 1: 'fail', 2: 'fail' }));
  expect(await ws.reasons()).toEqual(['failed 1', 'failed 2']);
});

test('the config changes the criteria that it names', async () => {
  const config = { release: { failed: ['P2'], notRun: ['P1'], flaky: ['P0'] }, specs: { till: 'till.md' } };
  const ws = shop(['P0', 'P1', 'P2', 'P0', 'P0'], { 'proofplan.config.json': JSON.stringify(config) });
  await ws.record('1', report({ 1: 'flaky', 3: 'fail', 4: 'fail', 5: 'skipped' }));
  expect(await ws.reasons()).toEqual(['failed 3', 'outdatedPlan', 'flaky 1', 'skipped 5', 'notRun 2']);
  ws.write(
    'proofplan.config.json',
    JSON.stringify({ ...config, release: { outdatedPlan: false, failed: [], skipped: [] } }),
  );
  expect(await ws.reasons()).toEqual([]);
});

test("check and record read the config's reports, and check its thresholds", async () => {
  const ws = shop(['P0'], { 'proofplan.config.json': '{"results": "junit.xml", "minPassed": 50}' });
  await expect(check({ root: ws.root })).rejects.toMatchObject({ code: 'BAD_USAGE' });
  await expect(ws.record('1', [])).rejects.toMatchObject({ code: 'RESULTS_NOT_FOUND' });
  ws.write('junit.xml', report({ 1: 'fail' }));
  expect((await check({ root: ws.root })).problems).toMatchObject([{ kind: 'failed' }]);
  await ws.record('1', []);
  expect(await ws.reasons()).toEqual(['failed 1']);
});

test('no results is never GO, whatever is waived', async () => {
  const ws = shop(['P2']);
  expect(await ws.release()).toMatchObject({ verdict: 'NO-GO', build: null });
  await ws.record('1', report({ 1: 'pass' }));
  expect(await ws.reasons({ build: '2' })).toEqual(['noResults']);
  await ws.record('2', report({ 1: 'skipped', other: 'pass' }));
  await ws.waive('1', '2');
  expect(await ws.reasons()).toEqual(['noResults']);
});

test('once the words of a case change, its pass is stale and its failure stays', async () => {
  const ws = shop(['P0', 'P1']);
  await ws.record('1', report({ 1: 'pass', 2: 'fail' }, 1));
  for (const number of [1, 2])
    ws.write(`plans/cart/${caseId(number)}.md`, caseText(number, `P${number - 1}`, 'Do more'));
  expect(await ws.reasons()).toEqual(['failed 2', 'stale 1']);
  await ws.record('1', report({ 1: 'pass', 2: 'pass' }, 2));
  expect(await ws.reasons()).toEqual([]);
});

test('a pass that a tester made on earlier wording replaces no failure', async () => {
  const ws = shop(['P1']);
  await ws.record('1', findings({ 1: 'fail' }, 1));
  await ws.record('1', findings({ 1: 'pass' }, 2).replace('"status"', '"wording":"0123456789","status"'));
  expect(await ws.reasons()).toEqual(['failed 1']);
});

describe('a plan with a spec', () => {
  const LINES = ['FR-1: The shop shall show a price. (P0)', 'FR-2: The shop shall show a total. (P2)'];
  async function planned(lines = LINES) {
    const spec = (own) => `# Cart\n\n${own.map((line) => `- ${line}\n`).join('')}`;
    const ws = withRuns(workspace({ 'spec.md': spec(lines) }));
    const { cases } = await plan([ws.path('spec.md')], { root: ws.root, feature: 'cart' });
    await ws.record('1', report(Object.fromEntries(cases.map(({ id }) => [`@${id}`, 'pass']))));
    return { ...ws, cases, edit: (from, to) => ws.write('spec.md', ws.read('spec.md').replace(from, to)) };
  }

  test('that is out of date or unreadable is NO-GO', async () => {
    const ws = await planned();
    expect(await ws.reasons()).toEqual([]);
    ws.edit('a price', 'two prices');
    ws.edit('a total', 'no total');
    expect(await ws.reasons()).toEqual(['stale 1', 'outdatedPlan 2']);
    rmSync(ws.path('spec.md'));
    expect(await ws.reasons()).toEqual(['unreadablePlan']);
  });

  test('stops for a P0 requirement that has no case or waits for an answer, unless that is waived', async () => {
    const unclear = 'The shop shall keep a cart for [NEEDS CLARIFICATION: how long?] in all.';
    const ws = await planned([
      ...LINES,
      `FR-3: ${unclear} (P0)`,
      `FR-4: ${unclear.replace('a cart', 'an order')} (P1)`,
    ]);
    expect(await ws.reasons()).toEqual(['blockingQuestion cart/FR-3', 'uncovered cart/FR-3']);
    await ws.waive('FR-3', '1');
    expect(await ws.release()).toMatchObject({
      verdict: 'GO',
      remarks: expect.arrayContaining([expect.stringContaining('FR-4')]),
    });
  });

  test('stops for a failed test that names a P0 requirement', async () => {
    const ws = await planned();
    await ws.record('1', report({ 'price (FR-1)': 'fail', 'total (FR-2)': 'fail' }));
    expect(await ws.reasons()).toEqual(['failed cart/FR-1']);
  });
});

test('fixed, regressed, flaky and left look past builds on which a case did not run', async () => {
  const ws = shop(['P2', 'P2', 'P2', 'P2', 'P2', 'P0', 'P2']);
  await ws.record('a', report({ 1: 'fail', 2: 'pass', 3: 'pass', 4: 'pass', 5: 'fail' }));
  await ws.record('b', report({ 3: 'fail' }));
  await ws.record('c', report({ 1: 'pass', 2: 'fail', 3: 'pass', 7: 'fail' }));
  await ws.record('c', report({ 7: 'pass' }));
  const lists = async (options) => {
    const result = await ws.release(options);
    return ['fixed', 'regressed', 'flaky', 'left'].map((name) => result[name].map((id) => id.at(-1)).join(''));
  };
  expect(await lists()).toEqual(['13', '2', '7', '654']);
  expect(await lists({ since: 'a' })).toEqual(['1', '2', '7', '654']);
  await expect(ws.release({ since: 'z' })).rejects.toMatchObject({ code: 'BUILD_NOT_FOUND' });
});

test.each([
  ['pass fail pass', false],
  ['fail pass fail', false],
  ['pass fail fail pass', false],
  ['pass fail pass fail', true],
  ['flaky pass', true],
])('builds that go %s are flaky: %s', async (outcomes, isFlaky) => {
  const ws = shop(['P0']);
  for (const [at, outcome] of outcomes.split(' ').entries()) await ws.record(`${at}`, report({ 1: outcome }, at));
  expect((await ws.release()).flaky).toEqual(isFlaky ? [caseId(1)] : []);
});

test('only the latest builds are opened, and the one to compare with', async () => {
  const ws = shop(['P0']);
  for (let build = 1; build <= 22; build++) await ws.record(`${build}`, report({ 1: build === 1 ? 'fail' : 'pass' }));
  ws.write('plans/_runs/2/9.json', 'damaged');
  expect(await ws.release()).toMatchObject({ builds: { length: 20 }, fixed: [] });
  expect(await ws.release({ since: '1' })).toMatchObject({ fixed: [caseId(1)] });
});

test('failures that no criterion covers are still told', async () => {
  const ws = shop();
  await ws.record('1', report({ 1: 'pass', 2: 'fail', 3: 'fail', 'of no case': 'fail' }));
  rmSync(ws.path(`plans/cart/${caseId(2)}.md`));
  const markdown = releaseMarkdown(await ws.release()).join('\n');
  for (const words of ['# GO', caseId(2), caseId(3), 'of no case']) expect(markdown).toContain(words);
});

test('a scenario that cannot be read stops only a build that may have a result of it', async () => {
  const file = 'plans/changes/a/scenario-1.test.md';
  const head = 'scenarioId: scenario-1-abcdef\nbaseCommit: aaaaaaa\ngeneratedFromHead: bbbbbbb';
  const text = `---\n${head}\ncreatedAt: "2026-01-01T00:00:00Z"\n---\n\n# Pay\n\n## Setup\n\n- A cart\n\n## Steps\n\n1. Pay\n\n## Assertions\n\n- Paid\n`;
  const ws = shop(['P0'], { [file]: text });
  const failure = JSON.stringify([{ scenarioId: 'scenario-1-abcdef', status: 'fail', description: '' }]);
  await ws.record('1', [report({ 1: 'pass' }, 1), failure]);
  expect(await ws.reasons()).toEqual(['failed scenario-1-abcdef']);
  ws.write(file, 'No front matter');
  expect(await ws.reasons()).toEqual(['unreadablePlan']);
  await ws.record('2', report({ 1: 'pass' }, 2));
  expect(await ws.reasons()).toEqual([]);
});

test('a waiver needs a reason and a known case, and the same one is stored once', async () => {
  const ws = shop(['P0'], { 'plans/till/till-TC-001.md': '# Pay\n' });
  await expect(ws.waive(caseId(1), '1', ' ')).rejects.toMatchObject({ code: 'BAD_USAGE' });
  await expect(ws.waive(caseId(9), '1')).rejects.toMatchObject({ code: 'CASE_NOT_FOUND' });
  await expect(ws.waive('TC-001', '1')).rejects.toMatchObject({ code: 'BAD_CASE_NUMBER' });
  expect((await ws.waive(caseId(1), '1')).file).toBe((await ws.waive('Cart-TC-1', '1')).file);
});

test("users' text stays text in the Markdown", async () => {
  const words = '<b>a</b> | [b](c) *d*';
  const ws = shop(['P0', 'P2']);
  await ws.record('1', findings({ 1: 'fail', 2: 'fail' }).replaceAll('Seen', `${words}\\n# e`));
  await ws.waive('1', '1', words);
  const html = new MarkdownIt({ html: true }).render(releaseMarkdown(await ws.release()).join('\n'));
  expect(html.split('&lt;b&gt;a&lt;/b&gt; | [b](c) *d*')).toHaveLength(4);
  expect(html.match(/<h1>/g)).toHaveLength(1);
});
