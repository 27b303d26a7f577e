import { expect, test } from 'vitest';
import { branch } from '../../support/git.js';
import { brief, cartBranch, extend, generate, plannedBranch } from './support.js';

const PRIVATE = ['customers.csv', 'dump.sql', 'local.json', 'notes.txt', 'scratch', 'todo/ideas.md'];
const PRODUCT = ['app.py', 'db/migrations/002_add.sql', 'Main.kt', 'site.scss', 'V3__add.sql', 'views/cart.html'];
const filled = (names, text) => Object.fromEntries(names.map((name) => [name, `${text} = "${name}"\n`]));

test('untracked notes and data are named, and quoted nowhere', async () => {
  const repo = cartBranch();
  repo.change(filled(PRIVATE, 'quince'));
  const whole = JSON.stringify(await brief(repo));
  const { stdout, stderr } = await repo.run(['diff', '--format', 'comment']);
  const plans = repo.list().filter((file) => file.startsWith('plans/'));
  expect([whole, stdout, stderr, ...plans.map(repo.read)].join()).not.toContain('quince');
  for (const name of PRIVATE) expect(stderr).toContain(name);
  expect((await generate(repo)).skipped).toEqual(PRIVATE.map((file) => ({ file, reason: 'untracked' })));
});

test('untracked code, templates, styles and migrations are planned', async () => {
  const repo = await plannedBranch();
  repo.change(filled(PRODUCT, 'pear'));
  expect((await brief(repo)).evidence.files.map(({ path }) => path).sort()).toEqual(PRODUCT.toSorted());
});

test.each([[[]], [['--intent-to-add']]])('git add %j brings a file in', async (flags) => {
  const repo = await plannedBranch();
  repo.change({ 'rates.csv': 'zone,quince\n' });
  expect(await extend(repo)).toMatchObject({ appended: [], skipped: [{ file: 'rates.csv', reason: 'untracked' }] });
  repo.git('add', ...flags, 'rates.csv');
  expect(JSON.stringify(await brief(repo))).toContain('quince');
});

test('a file that was taken out of git, or copied from a deleted one, is untracked too', async () => {
  const repo = branch({ 'a.ini': 'a=1\n', 'b.csv': 'x\ny\nz\n' }, { 'c.py': 'c = 1\n' });
  repo.git('rm', '--cached', 'a.ini');
  repo.change({ 'a.ini': 'a=quince\n', 'b.csv': null, 'mine.csv': 'x\ny\nz\nquince\n' });
  expect(JSON.stringify(await brief(repo))).not.toContain('quince');
});

test('no label comes from an untracked translation', async () => {
  const repo = branch(
    { 'a.js': 'export const a = () => 1;\n' },
    { 'a.js': 'export const a = () => t("cart.full");\n' },
  );
  repo.change({ 'locales/en.json': '{\n  "cart.full": "Quince is full"\n}\n' });
  expect(JSON.stringify(await brief(repo))).not.toContain('Quince');
  repo.git('add', '.');
  expect(JSON.stringify((await brief(repo)).evidence.reach)).toContain('Quince');
});
