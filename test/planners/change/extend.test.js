import { mkdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cart, cartBranch, extend, FIRST, FOLDER, failure, generate, plannedBranch, stored } from './support.js';

test('appends for new commits only, from the head of the highest-numbered scenario', async () => {
  const repo = await plannedBranch();
  expect((await extend(repo)).emptyReason).toBe('empty-diff');
  renameSync(repo.path(FIRST), repo.path(`${FOLDER}/scenario-9.test.md`));
  const second = repo.commit({ 'lib/cart.rb': cart(20, 6) });
  expect((await extend(repo)).appended).toEqual([`${FOLDER}/scenario-10.test.md`]);
  const third = repo.commit({ 'lib/cart.rb': cart(30, 6) });
  const scenario = stored(repo, (await extend(repo)).appended[0]);
  expect(scenario).toMatchObject({ number: 11, baseCommit: second, generatedFromHead: third });
  expect(JSON.stringify(scenario.steps)).toMatch(/is 20.*is 30/);
  expect((await generate(repo)).emptyReason).toBe('already-planned');
  repo.commit({ 'lib/cart.rb': `# Carts.\n${cart(30, 6)}` });
  expect((await extend(repo)).emptyReason).toBe('comments-only');
});

test('does not plan again what was planned before its commit', async () => {
  const repo = cartBranch();
  repo.change({ 'lib/cart.rb': cart(30) });
  await generate(repo);
  repo.commit();
  expect(await extend(repo)).toMatchObject({ appended: [], emptyReason: 'already-planned' });
});

test("leaves out other people's work that was merged in", async () => {
  const repo = await plannedBranch();
  repo.commit();
  repo.git('switch', 'main');
  repo.commit({ 'lib/theirs.rb': 'a = 1\n' });
  repo.git('switch', 'feature');
  repo.git('merge', '--no-edit', 'main');
  repo.commit({ 'lib/mine.rb': 'b = 2\n' });
  const { appended } = await extend(repo);
  expect(appended.flatMap((file) => stored(repo, file).covers.map(({ text }) => text))).toEqual(['`lib/mine.rb:1`']);
});

test('explains a base that was rewritten', async () => {
  const repo = await plannedBranch();
  repo.git('commit', '--amend', '--message', 'Reworded');
  expect(await failure(extend(repo))).toMatchObject({
    code: 'EXTEND_BASE_LOST',
    message: expect.stringContaining('rebase'),
  });
  repo.write(FIRST, repo.read(FIRST).replace(/(?<=generatedFromHead: ).*/, 'a'.repeat(40)));
  expect((await failure(extend(repo))).code).toBe('EXTEND_BASE_LOST');
});

test('needs a plan', async () => {
  const repo = cartBranch();
  expect((await failure(extend(repo))).code).toBe('PLAN_NOT_FOUND');
  mkdirSync(repo.path(FOLDER), { recursive: true });
  expect((await failure(extend(repo))).code).toBe('PLAN_EMPTY');
});
