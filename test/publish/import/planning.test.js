import { expect, test } from 'vitest';
import { plan, planBrief } from '../../../src/index.js';
import { flags, id, kinds, SPEC } from '../../planners/cases/project.js';
import { counts, csv, importing } from './project.js';

const PACK = [
  ['Title', 'Steps', 'Expected Result', 'References'],
  ['Three weeks', 'Borrow a book', 'It is due in 21 days', 'FR-001'],
  ['A fine blocks a loan', 'Ask for a loan as a member who owes a fine', 'It is refused', ''],
  ['The logo shows', 'Open the home page', 'It is there', ''],
];
const loans = () => importing({ 'loans.md': SPEC }, 'library-loans');
const links = ({ cases }) => cases.map(({ drafter, requirementIds }) => `${drafter} ${requirementIds}`.trim());

test('plan writes cases only for what the imported ones do not cover', async () => {
  const ws = loans();
  expect((await ws.importRows(PACK)).suggestions).toEqual([]);
  const planned = await ws.plan();
  expect(links(planned)).toEqual(['hand FR-001', 'hand', 'hand', 'built-in FR-003']);
  expect(planned.imported).toEqual({ cases: 3, uncovered: ['FR-002', 'FR-003'], unlinked: [id(2), id(3)] });
  expect(kinds(await ws.check())).toEqual([]);
  expect(JSON.stringify(await planBrief([ws.path('loans.md')], { root: ws.root }))).toContain('A fine blocks a loan');
  ws.edit('loans.md', '21 days', '14 days');
  expect(flags(await ws.plan())).toEqual([`stale ${id(1)}`]);
});

test('a suggested link counts once it is accepted, and --redraft then retires the twins', async () => {
  const ws = loans();
  await ws.plan();
  const { created, suggestions } = await ws.importRows(PACK);
  expect(created).toEqual([4, 5, 6].map(id));
  expect(suggestions).toMatchObject([{ caseId: id(5), requirementId: 'FR-002' }]);
  expect(links(await ws.plan())[4]).toBe('hand');

  await expect(ws.import([], { accept: ['6'] })).rejects.toMatchObject({ code: 'BAD_USAGE' });
  expect(await ws.import([], { accept: true })).toMatchObject({ accepted: suggestions, suggestions: [] });
  expect((await ws.import('cases.csv')).unchanged).toHaveLength(3);
  const wanted = ['built-in FR-003', 'hand FR-001', 'hand FR-002', 'hand'];
  expect(links(await ws.plan({ redraft: true }))).toEqual(wanted);
  expect(links(await ws.plan())).toEqual(wanted);
});

test('plan writes no twin while a link awaits its answer, and writes the case once the link is declined', async () => {
  const ws = loans();
  await ws.importRows(PACK);
  const waiting = await ws.plan();
  expect(waiting.coverage.covered).toBe(2);
  expect(waiting.gaps).toEqual([{ requirementId: 'FR-002', reason: expect.stringContaining('import') }]);
  ws.edit(ws.caseFile(2), '**Traces to:**', '**Traces to:** none');
  expect(await ws.import([])).toMatchObject({ suggestions: [], notices: [] });
  expect(links(await ws.plan()).at(-1)).toBe('built-in FR-002');
  expect(kinds(await ws.check())).toEqual([]);
});

test('--redraft retires no case for a link that is only suggested', async () => {
  const ws = loans();
  await ws.plan();
  await ws.importRows(PACK);
  expect(links(await ws.plan({ redraft: true }))).toContain('built-in FR-002');
});

test('a case that names only its story gets no twin for the criterion that it tests', async () => {
  const stories = [
    ['Issue key', 'Summary', 'Acceptance Criteria'],
    ['LIB-1', 'Borrow a book', '- A member who owes a fine must be refused\n- A receipt must be sent by email'],
  ];
  const ws = importing({ 'stories.csv': csv(...stories) });
  await ws.importRows([PACK[0], ['Unpaid fine', 'Ask for a book', 'The desk refuses', 'LIB-1']]);
  const { cases } = await plan([ws.path('stories.csv')], { root: ws.root, feature: 'shop' });
  expect(cases.map(({ title }) => title)).toEqual(['Unpaid fine', expect.stringContaining('receipt')]);
});

test.each([
  ['FR-002', 'FR-002'],
  ['FR-003', 'FR-003, FR-002'],
])('a reference that is corrected to %s joins the accepted link', async (corrected, traces) => {
  const ws = loans();
  await ws.plan();
  await ws.importRows([PACK[0], PACK[2].with(3, 'FR-02')]);
  const { stdout } = await ws.run(['import', '--feature', 'library-loans', '--accept']);
  expect(stdout).toMatch(new RegExp(`FR-002.*\\s+${id(4)}`));
  expect(counts(await ws.importRows([PACK[0], PACK[2].with(3, corrected)]))).toEqual([0, 1, 0, 0]);
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 1, 0]);
  expect((await ws.case(4)).fields['Traces to']).toBe(traces);
});

test('plan writes no case in the words of one that traces to nothing', async () => {
  const ws = loans();
  await ws.importRows([
    PACK[0],
    ['Check: the system must email a receipt after each return', 'Return a book', 'A mail'],
  ]);
  expect(links(await ws.plan())).toEqual(['hand', 'built-in FR-001', 'built-in FR-002']);
  expect((await ws.import([])).suggestions).toMatchObject([{ requirementId: 'FR-003' }]);
});

test('a reference that the spec lacks is named, and goes back out', async () => {
  const ws = loans();
  await ws.plan();
  const { notices } = await ws.importRows([PACK[0], PACK[1].with(3, 'FR-001, BUG-7')]);
  expect(notices).toEqual([expect.stringContaining('BUG-7')]);
  expect(await ws.exported('testrail')).toContain('"FR-001, BUG-7"');
});

test('plan adds the boundary values that no linked case tries', async () => {
  const ws = importing(
    { 'loans.md': '# Library loans\n\n- FR-1.1: A password must be 8 to 20 characters long.\n' },
    'library-loans',
  );
  await ws.importRows([PACK[0], ['Too short', 'Enter 7 characters', 'It says "8 to 20 characters"', 'FR 1.1']]);
  const { cases, imported } = await plan([ws.path('loans.md')], { root: ws.root });
  expect(imported.uncovered).toEqual([]);
  expect(
    cases
      .slice(1)
      .map(({ boundary }) => boundary.value)
      .sort((a, b) => a - b),
  ).toEqual([8, 20, 21]);
});

test('a suggestion rests on no words that most cases have, and follows a reference in any column', async () => {
  const ws = loans();
  await ws.plan();
  const alike = [...'abcdef'].map((name) => [`Page ${name}`, 'Email a receipt', 'Done', '']);
  const { suggestions } = await ws.importRows([PACK[0].with(3, 'Ticket'), ...alike, PACK[3].with(3, 'FR-001')]);
  expect(suggestions).toMatchObject([{ title: 'The logo shows', requirementId: 'FR-001' }]);
});

test('check passes a case that refers only to a ticket', async () => {
  const ws = loans();
  await ws.plan();
  await ws.importRows([PACK[0], PACK[3].with(3, 'BUG-7')]);
  expect(kinds(await ws.check())).toEqual([]);
});
