import { expect, test, vi } from 'vitest';
import { check, listRequirements, plan } from '../../src/index.js';
import { SPEC } from '../planners/cases/project.js';
import { workspace } from '../support/workspace.js';

const UNSURE = ['Overdue books turn red.', 'Most members come on foot.'];
const VAGUE = 'The page should load quickly.';
// The classifier is stood in for, so that these tests do not depend on its weights.
vi.mock('../../src/evidence/requirements/extract.js', async (original) => {
  const { extractRequirements } = await original();
  return {
    extractRequirements(documents, options) {
      const found = extractRequirements(documents, options);
      const unsure = documents[0].blocks.filter(({ text }) => [...UNSURE, VAGUE].includes(text));
      return {
        ...found,
        requirements: found.requirements.filter(({ idOrigin }) => idOrigin === 'author'),
        candidates: unsure.map(({ text, source }) => ({ quote: text, source })),
      };
    },
  };
});

async function planned() {
  const ws = workspace({ 'loans.md': `${SPEC}\n## Notes\n\n${UNSURE.join('\n\n')}\n` });
  const replan = (options) => plan([ws.path('loans.md')], { root: ws.root, ...options });
  return { ...ws, replan, first: await replan() };
}

test('a candidate is listed and not counted, until it is promoted or dismissed for good', async () => {
  const { root, path, read, replan, first, snapshot } = await planned();
  const [red, foot] = first.candidates;
  expect([first.coverage.requirements, read(first.file)]).toEqual([
    3,
    expect.stringContaining(`${red.id} “${red.quote}”`),
  ]);

  const { candidates, requirements, cases } = await replan({ promote: [red.id], dismiss: [foot.id] });
  expect([candidates, requirements.at(-1).quote]).toEqual([[], red.quote]);
  expect(cases.at(-1)).toMatchObject({ requirementIds: [requirements.at(-1).id], expectedResult: [red.quote] });
  const settled = snapshot();
  await replan();
  expect(snapshot()).toEqual(settled);
  expect((await replan({ redraft: true })).requirements).toEqual(requirements);
  expect((await listRequirements([path('loans.md')], { root })).candidates).toEqual([]);
  expect((await check({ root })).ok).toBe(true);
});

test('a promoted sentence goes stale with its words', async () => {
  const { root, read, write, replan, first } = await planned();
  await replan({ promote: [first.candidates[0].id] });
  write('loans.md', read('loans.md').replace('turn red', 'turn dark red'));
  expect((await check({ root })).problems).toMatchObject([
    { kind: 'stale', changes: [{ after: 'Overdue books turn dark red.' }] },
  ]);
});

test('a requirement can be dismissed and restored, and an unknown id is refused', async () => {
  const { replan } = await planned();
  expect((await replan({ dismiss: ['FR-003'], update: true })).coverage).toMatchObject({ requirements: 2, covered: 2 });
  expect((await replan()).dismissed).toMatchObject([{ id: 'FR-003', drafter: 'hand' }]);
  expect((await replan({ promote: ['FR-003'] })).coverage).toMatchObject({ requirements: 3, covered: 3 });
  await expect(replan({ promote: ['C-000000'] })).rejects.toMatchObject({ code: 'BAD_USAGE' });
});

test('a vague sentence that is promoted gets its question, in this run and the next', async () => {
  const ws = workspace({ 'loans.md': `${SPEC}\n## Notes\n\n${VAGUE}\n` });
  const replan = (options) => plan([ws.path('loans.md')], { root: ws.root, ...options });
  const [{ id }] = (await replan()).candidates;
  for (const { questions, gaps } of [await replan({ promote: [id] }), await replan()]) {
    expect(questions).toMatchObject([{ kind: 'vague', blocking: true, requirementIds: ['R-001'] }]);
    expect(gaps).toMatchObject([{ requirementId: 'R-001' }]);
  }
});
