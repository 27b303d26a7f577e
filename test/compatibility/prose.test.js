// Release 0.1.0 planned these from prose and OpenAPI, with an agent's draft, an edited case and an accepted one.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, plan, view } from '../../src/index.js';
import { withGit } from '../support/git.js';
import { workspace } from '../support/workspace.js';

function stored() {
  const ws = workspace();
  cpSync(new URL('../fixtures/stored/0.1.0-prose', import.meta.url), ws.root, { recursive: true });
  return {
    ...ws,
    replan: (file, options) => plan([ws.path(`docs/${file}`)], { root: ws.root, priorities: ['P0'], ...options }),
    problems: async () => (await check({ root: ws.root })).problems.map(({ kind }) => kind),
    edit: (file, from, to) => ws.write(`docs/${file}`, ws.read(`docs/${file}`).replace(from, to)),
    caseFiles: () => Object.entries(ws.snapshot()).filter(([name]) => name.includes('-TC-')),
  };
}

test('the plans pass as stored, and migrate without a case added or touched', async () => {
  const ws = stored();
  expect(await ws.problems()).toEqual([]);
  expect((await view({ root: ws.root })).cases).toBe(27);
  const before = ws.caseFiles();
  const results = [await ws.replan('kiln.md'), await ws.replan('kiln-api.yaml', { planOnly: true })];
  expect(results.map(({ cases }) => cases.length)).toEqual([18, 9]);
  expect(ws.caseFiles()).toEqual(before);
  expect(JSON.parse(ws.read('plans/kiln-hire/ledger.json')).version).toBe(2);
  expect(await ws.problems()).toEqual([]);
  ws.edit('kiln.md', 'by the firing', 'by the day');
  expect(await ws.problems()).not.toEqual([]);
});

test.each([
  ['kiln.md', '12 hours', '6 hours'],
  ['kiln.md', 'has 2 kilns', 'has 3 kilns'],
  ['kiln.md', '- Then a shelf fee is added', '$&\n- And a reminder is sent'],
  ['kiln.md', '## Loading', '## Unloading'],
  ['kiln-api.yaml', 'maximum: 10', 'maximum: 12'],
])('an edit to %s is seen before the migration: %s', async (file, from, to) => {
  const ws = stored();
  ws.edit(file, from, to);
  expect(await ws.problems()).not.toEqual([]);
});

test('--redraft leaves the edited, the accepted and the agent’s case, and the plan passes', async () => {
  const ws = stored();
  const used = () => ws.caseFiles().filter(([name]) => /001|004|018/.test(name));
  const before = used();
  const { changes } = await ws.replan('kiln.md', { redraft: true });
  expect([before.length, used()]).toEqual([3, before]);
  expect((await ws.replan('kiln.md')).changes.added).toEqual([]);
  expect([...changes.retired, ...changes.updated]).toContain('kiln-hire-TC-003');
  expect(await ws.problems()).toEqual([]);
});

test('a sentence with "shall" that was added since is uncovered, and so is any requirement that git shows to be new', async () => {
  const ws = stored();
  const spec = ws.read('docs/kiln.md');
  ws.write('docs/kiln.md', `${spec}\n## Glazes\n\nThe studio shall list its glazes.\n`);
  expect(await ws.problems()).toEqual(['uncovered']);

  const repo = withGit(ws);
  repo.git('init', '--quiet');
  repo.commit({ 'docs/kiln.md': spec });
  ws.write('docs/kiln.md', spec.replaceAll('\n', '\r\n'));
  expect(await ws.problems()).toEqual([]);
  repo.commit({ 'docs/kiln.md': `${spec}\n## Glazes\n\nA member can reserve a glaze.\n` });
  expect(await ws.problems()).toEqual(['uncovered']);
  expect((await ws.replan('kiln.md')).changes.requirements.added).toHaveLength(1);
});

test('a draft with no key is refused, as it was then', async () => {
  await expect(stored().replan('kiln.md', { draft: {} })).rejects.toMatchObject({ code: 'DRAFT_REJECTED' });
});
