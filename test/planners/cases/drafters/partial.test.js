import { expect, test } from 'vitest';
import { briefOf, formatBrief } from '../../../../src/drafting/brief.js';
import { lockers, SPEC } from './support.js';

const PLAN = 'plans/parcel-lockers/test-plan.md';
const fiveKeys = (id, title, rest) => ({
  title,
  requirementIds: [id],
  priority: 'P0',
  steps: [`Walk up to the locker for ${title}`],
  expectedResult: ['The door springs open'],
  ...rest,
});
const of = ({ cases }, id) =>
  cases.filter(({ requirementIds }) => requirementIds[0] === id).map(({ drafter, depth }) => `${drafter} ${depth}`);

test('the draft of a brief changes no byte', async () => {
  const ws = lockers();
  await ws.plan();
  const before = ws.snapshot();
  expect((await ws.plan({ draft: briefOf(await ws.job()).draft })).drafter).toBe('agent');
  expect(ws.snapshot()).toEqual(before);
});

test.each([
  ['short rules', (n) => `- The user must be able to open bay ${n}.`],
  ['limits', (n) => `- The label of bay ${n} must be between 3 and 60 characters long.`],
  ['vague rules', (n) => `- Bay ${n} must open quickly.`],
])('a brief of %s is at most twice its source and 10 KB, and names every requirement', async (_, line) => {
  const spec = ['# Bays', '', ...Array.from({ length: 200 }, (_, n) => line(n))].join('\n');
  const brief = briefOf(await lockers(spec).job());
  expect(Buffer.byteLength(formatBrief(brief))).toBeLessThan(2 * spec.length + 10_000);
  expect(JSON.parse(formatBrief(brief))).toEqual(JSON.parse(JSON.stringify(brief)));
  expect(brief.evidence.requirements).toHaveLength(200);
  for (const [n, { id }] of brief.evidence.requirements.entries())
    expect(brief.evidence.documents[0].text).toContain(`${n + 3}| - ⟦${id}⟧${line(n).slice(2)}`);
});

test('a brief and a plan name the pictures that were not read', async () => {
  const ws = lockers(`${SPEC}\n![The keypad](mock/keypad.png)\n`);
  expect(briefOf(await ws.job()).evidence.unreadImages).toEqual([
    { at: 'lockers.md:20', address: 'mock/keypad.png', label: 'The keypad' },
  ]);
  await ws.plan();
  expect(ws.read(PLAN)).toMatch(/1 picture, at line \[20\]/);
});

test('five keys replace a checklist line under its number, and leave the exact cases', async () => {
  const ws = lockers();
  const first = await ws.plan();
  const cases = [fiveKeys('FR-001', 'Right code'), fiveKeys('FR-001', 'Next day'), fiveKeys('FR-003', 'Odd shape')];
  const second = await ws.plan({ draft: { cases } });
  expect(of(second, 'FR-001')).toEqual(['agent designed', 'agent designed']);
  expect(of(second, 'FR-003').sort()).toEqual(['agent designed', 'built-in designed', 'built-in designed']);
  expect(of(second, 'FR-004')).toEqual(['built-in checklist']);
  expect(second.changes.updated).toEqual([first.cases.find(({ requirementIds: [id] }) => id === 'FR-001').id]);
  const before = ws.snapshot();
  await ws.plan({ draft: { cases } });
  await ws.plan();
  expect(ws.snapshot()).toEqual(before);
});

test('a case may replace one that only another version writes, but none of an unknown requirement', async () => {
  const { schema, verify } = await lockers().job();
  const replacing = (ref) => schema.parse({ cases: [fiveKeys('FR-001', 'Right code', { replaces: [ref] })] });
  expect(verify(replacing('FR-001#3'))).toEqual([]);
  expect(verify(replacing('FR-009#1'))).toMatchObject([{ path: 'cases[0].replaces[0]' }]);
});

test('a complete draft stands in for the built-in cases of its requirements, but for those that a person began', async () => {
  const ws = lockers();
  const first = await ws.plan();
  const begun = first.cases.find(({ requirementIds: [id] }) => id === 'FR-002');
  ws.edit(begun.file, 'pending', 'exploring');
  const cases = [fiveKeys('FR-003', 'Odd shape', { requirementIds: ['FR-003', 'FR-002'] })];
  const second = await ws.plan({ draft: { complete: true, cases } });
  expect(of(second, 'FR-003')).toEqual(['agent designed']);
  expect(of(second, 'FR-002')).toEqual(['built-in designed']);
  expect(of(second, 'FR-001')).toEqual(['built-in checklist']);
  expect(ws.list().filter((file) => file.includes('-TC-'))).toEqual(second.cases.map(({ file }) => file));
  expect((await ws.plan()).cases).toEqual(second.cases);
  expect((await ws.check()).problems).toEqual([]);
});

test('a case promotes the candidate that it names, and a dismissal settles another', async () => {
  const ws = lockers();
  const [answer, depot] = briefOf(await ws.job()).evidence.candidates;
  const dismiss = [{ requirementIds: [answer.id], reason: 'It repeats the rule on blocking.' }];
  const draft = { cases: [fiveKeys(depot.id, 'Sent back')], dismiss };
  await ws.plan({ draft });
  const before = ws.snapshot();
  await ws.plan({ draft });
  expect(ws.snapshot()).toEqual(before);
  const { candidates, requirements, coverage } = await ws.plan();
  expect(candidates).toEqual([]);
  expect(requirements.at(-1).quote).toContain('eighth day');
  expect(coverage).toMatchObject({ requirements: 6, covered: 6 });
});

test('a candidate that a document says twice is settled once', async () => {
  const ws = lockers(`${SPEC}\nUncollected parcels go back to the depot on the eighth day.\n`);
  const depot = briefOf(await ws.job()).evidence.candidates.at(-1);
  const { candidates } = await ws.plan({ draft: { cases: [fiveKeys(depot.id, 'Sent back')] } });
  expect(candidates.map(({ id }) => id)).not.toContain(depot.id);
});

test('states, stages and a question that blocks one case show in the plan, and outlast a built-in rerun', async () => {
  const ws = lockers();
  const draft = {
    notes: ['Bring a test scale.'],
    startingStates: [{ name: 'Full bay', description: 'a parcel lies in bay 7' }],
    order: [{ stage: 'Loading', note: 'Stop if no door opens.' }, { stage: 'Collecting' }],
    cases: [
      fiveKeys('FR-001', 'Right code', { start: 'Full bay', stage: 'Collecting' }),
      fiveKeys('FR-001', 'Next day', { start: 'Full bay', stage: 'Loading' }),
    ],
    questions: [{ text: 'Does a code expire?', quote: 'enters the right code', blocks: ['Next day'] }],
  };
  const { cases } = await ws.plan({ draft });
  await ws.plan();
  const text = ws.read(PLAN);
  expect(cases.slice(0, 2).map(({ title }) => title)).toEqual(['Next day', 'Right code']);
  expect(text.match(/a parcel lies in bay 7/g)).toHaveLength(1);
  expect(text).toMatch(/Blocks TC-001\.\*\* Does a code expire\?[\s\S]*Bring a test scale[\s\S]*### P0/);
  expect(text).toMatch(/1\. \*\*Loading:\*\* TC-001\. Stop if no door opens\.\n2\. \*\*Collecting:\*\* TC-002/);
  expect(ws.read(cases[0].file)).toMatch(/Full bay: a parcel lies in bay 7[\s\S]*Does a code expire/);
  expect(ws.read(cases[1].file)).not.toContain('Does a code expire');
});

test('facts in any language become exact cases, which go stale with their words', async () => {
  const ws = lockers(
    '# Fächer\n\n- **FR-1** Der Name darf höchstens 30 Zeichen haben.\n- **FR-2** Ist der Code richtig und das Fach belegt, öffnet sich die Tür.\n',
  );
  const facts = [
    { kind: 'limit', requirementId: 'FR-1', quote: 'höchstens 30 Zeichen', subject: 'Name', max: 30, unit: 'Zeichen' },
    {
      kind: 'all',
      requirementId: 'FR-2',
      quote: 'Ist der Code richtig',
      subject: 'die Tür öffnet sich',
      values: ['der Code richtig', 'das Fach belegt'],
    },
  ];
  const { cases } = await ws.plan({ draft: { facts } });
  expect(cases.flatMap(({ boundary }) => boundary ?? [])).toEqual([
    { value: 30, unit: 'Zeichen', accepted: true },
    { value: 31, unit: 'Zeichen', accepted: false },
  ]);
  expect(cases.flatMap(({ decision }) => decision?.outcome ?? [])).toEqual([true, false, false]);
  expect(cases).toHaveLength(5);
  expect(cases[1].steps.join()).toContain('31 Zeichen,');
  expect((await ws.plan()).cases).toEqual(cases);
  ws.edit('lockers.md', '30 Zeichen', '40 Zeichen');
  expect((await ws.check()).problems.map(({ kind }) => kind)).toEqual(['stale', 'stale']);
});

test('a plan says that it was not reviewed, until a review is read', async () => {
  const ws = lockers();
  const finish = async (isReviewed) => {
    const job = await ws.job();
    const draft = job.schema.parse({ cases: [fiveKeys('FR-001', 'Right code')] });
    return job.finish({ draft, drafter: 'some/model', isReviewed });
  };
  expect((await finish(false)).reviewed).toBe(false);
  await ws.plan();
  expect(ws.read(PLAN)).toContain('not reviewed');
  await finish(true);
  expect(ws.read(PLAN)).not.toContain('not reviewed');
});

test('a case spells out the state that its own state builds on', async () => {
  const startingStates = [
    { name: 'Empty bay', description: 'bay `north-7` is free' },
    { name: 'Full bay', description: 'As Empty bay, with a parcel in it' },
  ];
  const item = fiveKeys('FR-001', 'Right code', { start: 'Full bay', expectedResult: ['`north-7` opens'] });
  const { cases } = await lockers().plan({ draft: { startingStates, cases: [item] } });
  expect(cases[0].preconditions.map((line) => line.split(':')[0])).toEqual(['Empty bay', 'Full bay']);
});
