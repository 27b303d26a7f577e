import { expect, test } from 'vitest';
import { check, plan } from '../../src/index.js';
import { repository } from '../support/git.js';
import { workspace } from '../support/workspace.js';

const SPEC = `# Ferry

## Tickets

- **FR-1**: The system must sell a ticket.
- **FR-2**: The system must void a ticket.

## Cars

- **FR-5**: The system must weigh a car.
`;
const caseFile = (number) => `plans/ferry/ferry-TC-00${number}.md`;

/** `side` has added a requirement with a test, and `main` another. Each edited its new case, and an old one. */
async function branches() {
  const repo = repository({ 'spec.md': SPEC });
  const options = { root: repo.root };
  const replan = (more) => plan([repo.path('spec.md')], { ...options, ...more });
  const edit = (file, from, to) => repo.write(file, repo.read(file).replace(from, to));
  const attempt = (...args) => expect(() => repo.git(...args)).toThrow();
  const work = async (name, after, requirement) => {
    edit('spec.md', after, `$&- ${requirement}\n`);
    await replan();
    edit(caseFile(4), '**Tags:**', `Note of ${name}\n\n$&`);
    edit(caseFile(3), ...(name === 'side' ? ['pending', 'scripted'] : ['**Type:**', '**Owner:** purser\n$&']));
    repo.commit({ [`${name}.test.js`]: `it('works @ferry-TC-004', () => { expect(f()).toBe(1); });\n` });
  };
  await replan();
  repo.commit();
  repo.git('switch', '-qc', 'side');
  await work('side', /.*FR-1.*\n/, '**FR-3**: The system must email a receipt.');
  repo.git('switch', '-q', 'main');
  await work('main', /.*FR-5.*\n/, '**FR-6**: The system must print a waybill.');
  const takeOurs = () =>
    repo.git('checkout', '--ours', ...repo.git('diff', '--name-only', '--diff-filter=U').split('\n'));
  return { ...repo, options, replan, edit, attempt, takeOurs };
}

async function expectSettled(repo, result) {
  const of = (requirement) => result.cases.filter(({ requirementIds }) => requirementIds.includes(requirement));
  const [[receipt], [waybill]] = [of('FR-3'), of('FR-6')];
  expect(result.cases.map(({ id }) => id.slice(-1))).toEqual(['1', '2', '3', '5', '6']);
  expect(repo.read(receipt.file)).toContain('Note of side');
  expect(repo.read(waybill.file)).toContain('Note of main');
  expect(repo.read(caseFile(3))).toMatch(/scripted[\s\S]*purser/);
  expect(Object.values(repo.snapshot()).filter((text) => /^<<<<<<< /m.test(text))).toEqual([]);
  expect(result.notices.join()).toContain('main.test.js:1 and side.test.js:1');
  expect((await check(repo.options)).problems.map(({ kind }) => kind)).toEqual(['unknown-case', 'unknown-case']);
  repo.edit(caseFile(3), /.*purser\n/, '');
  const plans = () => Object.entries(repo.snapshot()).filter(([name]) => name.startsWith('plans/'));
  const settled = plans();
  await repo.replan();
  expect(plans()).toEqual(settled);
}

test.each([
  ['a merge', (repo) => repo.attempt('merge', 'side')],
  ['a squash', (repo) => repo.attempt('merge', '--squash', 'side')],
  ['a cherry-pick', (repo) => repo.attempt('cherry-pick', 'side')],
  ['a rebase', (repo) => repo.attempt('rebase', 'main', 'side')],
  ['a merge in which one side was taken', (repo) => [repo.attempt('merge', 'side'), repo.takeOurs()]],
  [
    'a merge in which one side’s folder was taken',
    (repo) => [repo.attempt('merge', 'side'), repo.git('checkout', 'side', '--', 'plans')],
  ],
  ['a merge that was committed so', (repo) => [repo.attempt('merge', 'side'), repo.takeOurs(), repo.commit()]],
])('after %s both cases of a number get new ones, and no edit is lost', async (_, join) => {
  const repo = await branches();
  join(repo);
  await expectSettled(repo, await repo.replan());
});

test('a later commit of a rebase follows its case to the new number', async () => {
  const repo = await branches();
  repo.git('switch', '-q', 'side');
  repo.edit(caseFile(4), 'pending', 'scripted');
  repo.commit();
  repo.attempt('rebase', 'main');
  await repo.replan();
  repo.git('add', '--all');
  try {
    repo.git('-c', 'core.editor=true', 'rebase', '--continue');
  } catch {
    // Whether git follows the rename itself depends on how alike the two files are.
  }
  const { cases } = await repo.replan();
  expect(cases.slice(3).map(({ id, requirementIds, status }) => [id, requirementIds[0], status])).toEqual([
    ['ferry-TC-005', 'FR-6', 'pending'],
    ['ferry-TC-006', 'FR-3', 'scripted'],
  ]);
});

test.each([
  ['spec.md', 'void a ticket', (name) => `void a ${name} ticket`],
  [caseFile(1), 'pending', (name) => (name === 'side' ? 'scripted' : 'exploring')],
])('a line of %s that both sides changed is left to a person, and nothing is written', async (file, from, to) => {
  const repo = await branches();
  for (const name of ['side', 'main']) {
    repo.git('switch', '-q', name);
    repo.edit(file, from, to(name));
    repo.commit();
  }
  repo.attempt('merge', 'side');
  const before = repo.snapshot();
  await expect(repo.replan()).rejects.toMatchObject({ code: 'MERGE_CONFLICT', message: expect.stringContaining(file) });
  expect(repo.snapshot()).toEqual(before);
});

test('a heading that one side changed and accepted makes the other side’s new case stale', async () => {
  const repo = await branches();
  repo.edit('spec.md', '## Tickets', '## Season tickets');
  await check({ ...repo.options, accept: ['spec.md:3'] });
  await repo.replan();
  repo.commit();
  repo.attempt('merge', 'side');
  repo.write(
    'spec.md',
    repo.git('show', 'HEAD:spec.md').replace(/.*FR-1.*\n/, '$&- **FR-3**: The system must email a receipt.\n'),
  );
  const { cases } = await repo.replan();
  expect(cases.filter(({ review }) => review).map(({ requirementIds }) => requirementIds)).toEqual([['FR-3']]);
});

test('a dry run settles nothing', async () => {
  const repo = await branches();
  repo.attempt('merge', 'side');
  await expect(repo.replan({ dryRun: true })).rejects.toMatchObject({ code: 'LEDGER_CONFLICT' });
});

test('a rerun needs no repository that git can read', async () => {
  const ws = workspace({ 'spec.md': SPEC, '.git/HEAD': 'damaged' });
  const replan = () => plan([ws.path('spec.md')], { root: ws.root });
  const { cases } = await replan();
  expect((await replan()).cases).toEqual(cases);
});
