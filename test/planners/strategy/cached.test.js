import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cacheFolder } from '../../../src/core/cache.js';
import { dismissDecision, listTests, strategy } from '../../../src/index.js';
import { repository } from '../../support/git.js';
import { having, SHOP } from './support.js';

const entries = () => readdirSync(join(cacheFolder(), 'strategy')).map((name) => join(cacheFolder(), 'strategy', name));

test('an unchanged workspace gets the kept strategy, and a damaged one is worked out again', async () => {
  const { root } = repository(SHOP);
  const first = await strategy([], { root });
  const written = entries().map((entry) => statSync(entry).mtimeMs);
  expect(await strategy([], { root })).toStrictEqual(first);
  expect(entries().map((entry) => statSync(entry).mtimeMs)).toEqual(written);
  for (const entry of entries()) writeFileSync(entry, 'damaged');
  expect(await strategy([], { root })).toStrictEqual(first);
});

test('an edit of the same length, a commit and a dismissal that git ignores each show in the next strategy', async () => {
  const repo = repository({ ...SHOP, '.gitignore': 'plans/\n' });
  const next = () => strategy([], { root: repo.root });
  const { key } = having(await next(), 'ADD')[0];
  repo.write('src/orders.js', SHOP['src/orders.js'].replace('500', '700'));
  expect(JSON.stringify((await next()).decisions)).toContain('701');
  const commit = repo.commit();
  expect((await next()).scope).toMatchObject({ head: { commit }, dirtyFiles: [] });
  await dismissDecision(key, { root: repo.root, reason: 'The gateway refuses this' });
  expect((await next()).decisions.find((one) => one.key === key).action).toBe('NO_TEST');
});

test('the affected tests follow an edit, and a base that moves', async () => {
  const repo = repository(SHOP);
  repo.git('branch', 'start');
  const affected = async () => (await listTests([], { root: repo.root, base: 'start' })).tests.length;
  expect(await affected()).toBe(0);
  repo.commit({ 'src/orders.js': SHOP['src/orders.js'].replace('500', '700') });
  expect(await affected()).toBeGreaterThan(0);
  repo.git('branch', '--force', 'start');
  expect(await affected()).toBe(0);
});
