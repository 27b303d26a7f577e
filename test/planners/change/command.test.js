import { expect, test } from 'vitest';
import { workspace } from '../../support/workspace.js';
import { cart, cartBranch, cartDraft, stored } from './support.js';

test('the four commands take their flags, from any folder', async () => {
  const repo = cartBranch();
  const elsewhere = workspace();
  const out = ['--out', repo.path('qa')];
  const json = async (args, options) => {
    const { stdout } = await elsewhere.run(['diff', ...args, '--root', repo.root, '--json'], options);
    return JSON.parse(stdout);
  };
  const { evidence } = await json(['--brief']);
  const input = JSON.stringify(cartDraft(evidence.files[0].hunks));
  const [file] = (await json(['--draft', '-', ...out], { input })).specs;
  expect(await json(['edit', file, '--feedback', 'remove step 2'])).toEqual({
    schemaVersion: 1,
    path: file,
    changed: true,
  });
  repo.commit({ 'lib/cart.rb': cart(20, 6) });
  expect((await json(['extend', ...out])).appended).toEqual(['qa/scenario-2.test.md']);
  elsewhere.write('findings.json', JSON.stringify([{ scenarioId: stored(repo, file).scenarioId, description: 'x' }]));
  const { scenarios } = await json(['report', 'findings.json', '--specs', repo.path('qa')]);
  expect(scenarios.map(({ findings }) => findings.length)).toEqual([1, 0]);
});

test('--format comment lists the whole plan, also on a second run, and mentions nobody', async () => {
  const repo = cartBranch();
  const args = ['diff', '--format', 'comment', '--intent', 'As @team asked'];
  const { stdout } = await repo.run(args);
  expect(stdout).toMatch(/^- \[ \] \*\*P\d\*\* /m);
  expect(stdout).toContain('As `@team` asked');
  expect((await repo.run(args)).stdout).toBe(stdout);
});

test('a built-in plan ends with how to ask for a model', async () => {
  const { stdout } = await cartBranch().run(['diff']);
  expect(stdout.trim().split('\n').at(-1)).toMatch(/^A model would add .*--model/);
});
