import { describe, expect, test } from 'vitest';
import { reportRun, view } from '../../../src/index.js';
import { renderComment } from '../../../src/planners/change/comment.js';
import { branch, cloneOf } from '../../support/git.js';
import { brief, cart, cartDraft, extend, FIRST, FOLDER, generate, plannedBranch, stored } from './support.js';

const CART = 'lib/cart.rb';
const SECOND = `${FOLDER}/scenario-2.test.md`;
const written = ({ specs, appended }) => specs ?? appended;
const coveredBy = (repo, files) => files.flatMap((file) => stored(repo, file).covers.map(({ text }) => text)).join();

/** One scenario that covers every hunk of the branch. */
async function planned(before, after) {
  const repo = branch(before, after);
  const hunks = (await brief(repo)).evidence.files.flatMap((file) => file.hunks);
  await generate(repo, { draft: cartDraft(hunks) });
  return repo;
}

describe.each([
  ['diff', generate],
  ['diff extend', extend],
])('%s', (_, run) => {
  test('marks a scenario whose hunk changed, keeps its every byte, and plans the new behaviour', async () => {
    const repo = await plannedBranch();
    const edited = `${repo.read(FIRST)}\n## Notes\n\nAsk about gifts.\n`.replaceAll('\n', '\r\n');
    repo.write(FIRST, edited);
    repo.commit({ [CART]: cart(30) });
    const result = await run(repo);
    expect(result.outdated).toEqual([FIRST]);
    expect(written(result)).toEqual([SECOND]);
    expect(repo.read(FIRST)).toBe(edited.replace('\r\n---', '\r\noutdated: true\r\n---'));
    const comment = renderComment(repo.root, result);
    expect(comment.match(/^- \[ \]/gm)).toHaveLength(1);
    expect(comment).not.toMatch(/holds 20 items/);
    expect(await generate(repo)).toMatchObject({ specs: [], outdated: [FIRST] });

    repo.commit({ [CART]: cart(20) });
    const reverted = await run(repo);
    expect([written(reverted), reverted.outdated]).toEqual([[], [SECOND]]);
    expect(repo.read(FIRST)).toBe(edited);
  });

  test('plans again the unchanged hunks of an outdated scenario', async () => {
    const repo = await planned({ [CART]: cart(), 'b.rb': 'b = 1\n' }, { [CART]: cart(20, 6), 'b.rb': 'b = 2\n' });
    repo.commit({ [CART]: cart(30, 6) });
    const covered = coveredBy(repo, written(await run(repo)));
    for (const place of [/cart\.rb:2/, /(?:cart\.rb:|, )7/, /b\.rb:1/]) expect(covered).toMatch(place);
    expect(await generate(repo)).toMatchObject({ specs: [], outdated: [FIRST] });
  });

  test('outdates nothing when lines shift, or when a new file gains a comment', async () => {
    const repo = await planned({ [CART]: cart() }, { [CART]: cart(20), 'b.rb': 'b = 1\nc = 2\n' });
    repo.commit({ [CART]: `require "set"\n\n${cart(20)}`, 'b.rb': 'b = 1\n# Two.\nc  = 2\n' });
    const result = await run(repo);
    expect(result.outdated).toEqual([]);
    expect(coveredBy(repo, written(result))).toBe('`lib/cart.rb:1-2`');
  });
});

test('a change that was undone leaves an empty checklist', async () => {
  const repo = await plannedBranch();
  repo.commit({ [CART]: cart() });
  expect(await generate(repo)).toMatchObject({ emptyReason: 'empty-diff', outdated: [FIRST] });
  expect(stored(repo).outdated).toBe(true);
});

test('a rebase outdates nothing, even in a clone without the old commits', async () => {
  const repo = await plannedBranch();
  repo.commit({ [CART]: cart(30) });
  await extend(repo);
  repo.commit();
  repo.git('switch', 'main');
  repo.commit({ [CART]: `# Carts.\n\n${cart()}` });
  repo.git('rebase', 'main', 'feature');
  expect(await generate(repo)).toMatchObject({ specs: [], outdated: [FIRST] });
  const clone = cloneOf(repo);
  const gitContext = { root: clone.root, base: 'origin/main' };
  expect(await generate(clone, { gitContext })).toMatchObject({ specs: [], outdated: [FIRST] });
});

test('another base outdates nothing', async () => {
  const repo = await plannedBranch();
  repo.commit({ 'b.rb': 'b = 1\n' });
  expect((await generate(repo, { gitContext: { root: repo.root, base: 'HEAD~1' } })).outdated).toEqual([]);
});

test('a scenario that covers no hunk is never outdated', async () => {
  const repo = await plannedBranch();
  repo.write(FIRST, repo.read(FIRST).replace(/## Covers[\s\S]*/, ''));
  repo.commit({ [CART]: cart(30) });
  expect((await generate(repo)).outdated).toEqual([]);
});

test('a brief marks nothing, and does not call an outdated scenario planned', async () => {
  const repo = await plannedBranch();
  repo.commit({ [CART]: cart(30) });
  expect((await brief(repo)).evidence.alreadyPlanned).toEqual([]);
  expect(repo.git('status', '--short')).toBe('');
});

test('of two runs on uncommitted work, the comment has the summary of the one that stands', async () => {
  const repo = await plannedBranch();
  repo.change({ [CART]: cart(30) });
  const result = await generate(repo);
  expect(renderComment(repo.root, result)).not.toContain('A cart now holds 20 items.');
  repo.change({ [CART]: cart(20) });
  expect(renderComment(repo.root, await generate(repo))).toContain('A cart now holds 20 items.');
});

test('the page flags an outdated scenario, and a report has it only for its findings', async () => {
  const repo = await plannedBranch();
  repo.commit({ [CART]: cart(30) });
  await generate(repo);
  const html = repo.read((await view({ root: repo.root })).file);
  const { scenarios } = JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]);
  expect(scenarios.map(({ review }) => review?.kind)).toEqual(['outdated', undefined]);

  const reported = async (file) => {
    repo.write(
      'run/findings.json',
      JSON.stringify([{ scenarioId: stored(repo, file).scenarioId, description: 'Odd' }]),
    );
    const report = await reportRun({ root: repo.root, findingsPath: repo.path('run/findings.json') });
    return report.scenarios.map((scenario) => [scenario.file, scenario.outdated]);
  };
  expect(await reported(SECOND)).toEqual([[SECOND, undefined]]);
  expect(await reported(FIRST)).toEqual([
    [FIRST, true],
    [SECOND, undefined],
  ]);
});
