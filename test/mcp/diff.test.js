import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { branch } from '../support/git.js';
import { workspace } from '../support/workspace.js';
import { connect } from './client.js';

const cart = (limit) => ({
  'src/cart.js': `export function addItem(cart, item) {
  if (cart.length >= ${limit}) throw new Error('The cart is full');
  return [...cart, item];
}
`,
});

test('an agent plans a branch, edits and extends the plan, and reports a run', async () => {
  const repo = branch(cart(10), cart(20));
  const { call } = await connect(repo.root);
  const drafted = async (name, input, change = (draft) => draft) => {
    const { submit, draft } = await call(`${name}_brief`, input);
    return call(submit.tool, { ...submit.arguments, draft: change(draft) });
  };

  const {
    specs: [file],
  } = await drafted('diff', { base: 'main' });
  expect(file).toBe('plans/changes/feature/scenario-1.test.md');
  expect((await call('diff_brief')).note).toContain('nothing to draft');
  expect((await call('diff_submit')).emptyReason).toBe('already-planned');

  const feedback = 'Name it after the shopper';
  const title = 'A shopper fills the cart';
  expect(await drafted('diff_edit', { file, feedback }, (draft) => ({ ...draft, title }))).toMatchObject({
    changed: true,
  });
  expect(repo.read(file)).toContain(title);

  repo.commit({ 'src/pay.js': "export function pay(total) {\n  if (total > 500) throw new Error('Too much');\n}\n" });
  expect((await drafted('diff_extend')).appended[0]).toBe('plans/changes/feature/scenario-2.test.md');

  const [, scenarioId] = repo.read(file).match(/^scenarioId: "?([\w-]+)/m);
  repo.write(
    'run/findings.json',
    JSON.stringify([{ scenarioId, step: 1, status: 'fail', description: 'It is refused' }]),
  );
  expect((await call('diff_report', { findings: 'run/findings.json' })).scenarios[0]).toMatchObject({
    title,
    status: 'fail',
  });
});

test('no argument makes a branch tool reach outside the workspace', async () => {
  const other = workspace({ 'report.json': '{"unmatched": []}' });
  const repo = branch(cart(10), { ...cart(20), 'findings.json': '[]' });
  symlinkSync(other.path('report.json'), repo.path('report.json'));
  const { call } = await connect(repo.root);
  const before = other.snapshot();
  for (const [name, input] of [
    ['diff_edit_submit', { file: other.path('report.json'), feedback: 'retitle: Mine' }],
    ['diff_report', { findings: other.path('findings.json') }],
    ['diff_report', { findings: 'findings.json' }],
    ['diff_report', { findings: 'src/findings.json', specs: other.root }],
  ]) {
    expect((await call(name, input)).error.code).toBe('OUTSIDE_WORKSPACE');
  }
  expect((await call('diff_brief', { base: `--output=${other.path('diff')}` })).error.code).toMatch(/BASE/);
  expect(other.snapshot()).toEqual(before);
});
