// Another version of proofplan is stood in for by changing what this one extracts and drafts.
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { plan } from '../../src/planners/cases/plan.js';
import { caseFile, FOLDER, flags, id, kinds, plainDraft, project, SPEC } from '../planners/cases/project.js';

const version = vi.hoisted(() => ({ reads: (requirements) => requirements }));
vi.mock('../../src/evidence/requirements/extract.js', async (original) => {
  const { extractRequirements } = await original();
  return {
    extractRequirements(...args) {
      const found = extractRequirements(...args);
      return { ...found, questions: [], requirements: version.reads(found.requirements) };
    },
  };
});
afterEach(() => {
  version.reads = (requirements) => requirements;
});

/** No version reads what another has cached. */
function useVersion(reads) {
  version.reads = reads;
  vi.stubEnv('PROOFPLAN_CACHE_DIR', join(process.env.PROOFPLAN_CACHE_DIR, 'next'));
}

const without = (unwanted) => (requirements) => requirements.filter((each) => each.id !== unwanted);
const READINGS = {
  'misses one': without('FR-002'),
  'misses all': () => [],
  'words them otherwise': (requirements) =>
    requirements.map((each) => ({ ...each, text: `Rule: ${each.text.slice(4)}` })),
  'nests them': (requirements) => requirements.map((each, at) => ({ ...each, parentId: at ? 'FR-001' : undefined })),
};

function twoEach(evidence) {
  const cases = ['first', 'second'].flatMap(
    (purpose) => plainDraft(evidence, () => ({ purpose, title: purpose })).cases,
  );
  return { ...plainDraft(evidence), cases };
}

async function planned(options) {
  const ws = project();
  await ws.plan(options);
  return ws;
}

test.each(Object.keys(READINGS))('a version that %s and drafts other cases changes no byte', async (name) => {
  const ws = await planned();
  const [before, checked] = [ws.snapshot(), await ws.check()];
  useVersion(READINGS[name]);
  expect(await ws.check()).toEqual(checked);
  await ws.plan({ draft: twoEach, update: true });
  expect(ws.snapshot()).toEqual(before);
});

test('held-back cases stay as they were stored', async () => {
  const ws = await planned({ planOnly: true });
  const before = ws.snapshot();
  await ws.plan({ draft: twoEach, planOnly: true });
  expect(ws.snapshot()).toEqual(before);
});

test.each(Object.keys(READINGS))('a version that %s still sees an edit', async (name) => {
  const ws = await planned();
  useVersion(READINGS[name]);
  ws.edit('loans.md', 'owes a fine', 'owes a large fine');
  expect(kinds(await ws.check())).toEqual([`stale ${id(2)}`]);
});

test('what only the new version finds waits for --redraft', async () => {
  useVersion(without('FR-002'));
  const ws = await planned();
  useVersion((requirements) => requirements);
  expect((await ws.check()).ok).toBe(true);
  expect((await ws.plan()).cases).toHaveLength(2);
  expect((await ws.plan({ redraft: true })).changes).toMatchObject({ added: [id(3)], updated: [], retired: [] });
});

test('--redraft replaces the built-in cases that nobody has used, and no others', async () => {
  const more = [4, 5, 6].map((number) => `- **FR-00${number}**: The system must apply rule ${number}.\n`).join('');
  const ws = project({ 'loans.md': SPEC + more });
  await ws.plan();
  ws.edit(caseFile(2), 'Press', 'Push');
  ws.edit(caseFile(3), 'pending', 'scripted');
  ws.write('test_loans.py', 'def test_library_loans_TC_004():\n    assert lend()\n');
  ws.write('run/findings.json', JSON.stringify([{ caseId: id(5), status: 'pass' }]));
  useVersion(without('FR-006'));
  const kept = [2, 3, 4, 5].map((number) => ws.read(caseFile(number)));
  const draft = (evidence) => plainDraft(evidence, () => ({ purpose: 'other' }));

  const { changes, notices, requirements } = await ws.plan({ draft, redraft: true });
  expect(changes).toMatchObject({ retired: [id(1), id(6)], added: [7, 8, 9, 10, 11].map(id) });
  expect([2, 3, 4, 5].map((number) => ws.read(caseFile(number)))).toEqual(kept);
  expect(ws.list()).not.toContain(caseFile(1));
  expect(notices.join()).toMatch(/TC-002, TC-003.*TC-004, TC-005/);
  expect(requirements.map((each) => each.id)).not.toContain('FR-006');
  expect(kinds(await ws.check())).toEqual([]);
  expect((await ws.plan({ draft, redraft: true })).changes).toMatchObject({ retired: [], added: [], updated: [] });
});

test('a stale case that this version cannot rewrite gets no twin, and --update replaces it', async () => {
  const ws = await planned();
  ws.edit('loans.md', '21', '14');
  expect(flags(await ws.plan({ draft: twoEach }))).toEqual([`stale ${id(1)}`]);
  const result = await ws.plan({ draft: twoEach, update: true });
  expect([flags(result), result.changes.retired, result.changes.added]).toEqual([[], [id(1)], [id(4), id(5)]]);
});

test('a reworded requirement gains the cases that its new words call for', async () => {
  const ws = await planned();
  ws.edit('loans.md', '21 days', '21 days at most');
  const draft = (evidence) => ({
    ...twoEach(evidence),
    cases: [...plainDraft(evidence).cases, ...twoEach(evidence).cases],
  });
  expect((await ws.plan({ draft })).changes.added).toEqual([id(4), id(5)]);
});

test.each(Object.keys(READINGS))('a ledger of version 1 passes and migrates under a version that %s', async (name) => {
  const ws = await planned();
  const { text, ...ledger } = JSON.parse(ws.read(`${FOLDER}/ledger.json`));
  const requirements = ledger.requirements.map(({ quote, ...entry }) => entry);
  ws.write(`${FOLDER}/ledger.json`, JSON.stringify({ ...ledger, requirements, version: 1 }));
  useVersion(READINGS[name]);
  expect(kinds(await ws.check())).toEqual([]);
  const result = await ws.plan({ draft: twoEach });
  expect([result.cases.length, flags(result)]).toEqual([3, []]);
  expect(JSON.parse(ws.read(`${FOLDER}/ledger.json`))).toMatchObject({ version: 2, text });
});

test.each([
  ['a case', { cases: ({ traces }) => traces[0].id !== 'FR-002' }, {}],
  ['a dismissal', { dismissals: () => false }, { dismiss: ['FR-002'] }],
])(
  'a requirement is uncovered once the line of %s is deleted from a ledger of version 1',
  async (_, stays, options) => {
    const ws = project();
    await plan([ws.path('loans.md')], { root: ws.root, planOnly: true, ...options });
    const { text, ...ledger } = JSON.parse(ws.read(`${FOLDER}/ledger.json`));
    for (const [list, isKept] of Object.entries(stays)) ledger[list] = ledger[list].filter(isKept);
    ws.write(`${FOLDER}/ledger.json`, JSON.stringify({ ...ledger, version: 1 }));
    expect(kinds(await ws.check())).toEqual(['uncovered FR-002']);
  },
);

test('a question that only the earlier version asked stays in its case until the spec is edited', async () => {
  const source = { file: 'loans.md', line: 5 };
  const question = { text: 'Working days?', quote: '21 days', source, requirementIds: ['FR-001'], blocking: true };
  const ws = await planned({ draft: (evidence) => ({ ...plainDraft(evidence), questions: [question] }) });
  await ws.plan();
  expect(ws.read(caseFile(1))).toContain('Working days?');
  ws.write('loans.md', `${SPEC}\nEvery day counts.\n`);
  await ws.plan();
  expect(ws.read(caseFile(1))).not.toContain('Working days?');
});
