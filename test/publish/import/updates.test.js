import { expect, test } from 'vitest';
import { check } from '../../../src/publish/check/index.js';
import { createTC } from '../../../src/store/cases/create.js';
import { updateStepSelector } from '../../../src/store/cases/update.js';
import { counts, importing, steps } from './project.js';

const HEADER = ['ID', 'Title', 'Steps', 'Expected Result'];
const PAY = ['T1', 'Pay', '1. Open the cart\n2. Click Pay', 'It is paid'];
const REFUND = ['T2', 'Refund', '1. Open the order\n2. Click Refund', 'It is refunded'];

async function imported(rows = [HEADER, PAY, REFUND]) {
  const ws = importing();
  await ws.importRows(rows);
  return ws;
}

test('a second import changes only what the sheet changed, and keeps selectors and notes', async () => {
  const ws = await imported();
  await updateStepSelector('shop', 1, 2, '#pay', { root: ws.root });
  ws.edit(ws.caseFile(1), '**Steps:**', '<!-- mine -->\n**Steps:**');
  const before = ws.snapshot();
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 2, 0]);
  expect(ws.snapshot()).toEqual(before);

  const result = await ws.importRows([
    HEADER,
    ['T1', 'Pay now', '1. Sign in\n2. Open the cart\n3. Click Pay', PAY[3]],
    REFUND,
  ]);
  expect(result.updated).toEqual(['shop-TC-001']);
  const { title, steps: read } = await ws.case(1);
  expect([title, read.map(({ selector }) => selector)]).toEqual(['Pay now', [null, null, '#pay']]);
  expect(ws.read(ws.caseFile(1))).toContain('<!-- mine -->');
});

test('an edit here outlasts imports, and joins an edit to another part there', async () => {
  const ws = await imported();
  ws.edit(ws.caseFile(1), 'It is paid', 'It is paid once');
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 2, 0]);
  const { notices } = await ws.importRows([HEADER, PAY.with(1, 'Pay now'), REFUND]);
  expect(notices).toEqual([expect.stringContaining('shop-TC-001 (Expected Result)')]);
  expect(await ws.case(1)).toMatchObject({ title: 'Pay now', expected_result: ['It is paid once'] });
});

async function inConflict() {
  const ws = await imported();
  ws.edit(ws.caseFile(1), 'It is paid', 'Ours');
  const { conflicts } = await ws.importRows([HEADER, PAY.with(3, 'Theirs'), REFUND]);
  expect(conflicts).toEqual([{ caseId: 'shop-TC-001', file: ws.caseFile(1), parts: ['Expected Result'] }]);
  return ws;
}

test('where both sides changed a part, both stand until someone settles it', async () => {
  const ws = await inConflict();
  const text = ws.read(ws.caseFile(1));
  expect(await ws.case(1)).toMatchObject({
    expected_result: ['Ours'],
    sections: { 'Import conflict': [expect.stringContaining('Theirs')] },
  });
  const { code, stdout } = await ws.run(['import', 'cases.csv', '--feature', 'shop', '--json']);
  expect([code, counts(JSON.parse(stdout)), ws.read(ws.caseFile(1))]).toEqual([1, [0, 0, 1, 1], text]);
  expect((await check({ root: ws.root })).problems).toMatchObject([{ kind: 'import-conflict', caseId: 'shop-TC-001' }]);
  ws.edit(ws.caseFile(1), /\*\*Import conflict.*\n.*\n/, '');
  expect((await check({ root: ws.root })).problems).toEqual([]);
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 2, 0]);
});

test.each([
  ['theirs', 'Theirs'],
  ['ours', 'Ours'],
])('prefer %s settles a conflict for good', async (prefer, result) => {
  const ws = await inConflict();
  await ws.import('cases.csv', { prefer });
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 2, 0]);
  const { expected_result, sections } = await ws.case(1);
  expect([expected_result, sections]).toEqual([[result], {}]);
});

test('a cleared cell clears its part, and a missing column leaves it', async () => {
  const ws = await imported();
  await ws.importRows([HEADER.slice(0, 3), PAY.slice(0, 3)]);
  expect((await ws.case(1)).expected_result).toEqual(['It is paid']);
  await ws.importRows([HEADER, PAY, REFUND.with(3, '')]);
  expect((await ws.case(2)).expected_result).toEqual([]);
});

test('knows its rows when they are renumbered, when they have no id, and when the file is renamed', async () => {
  const ws = await imported();
  const renumbered = [HEADER, ['T1', 'Browse', 'Look', 'Goods show'], PAY.with(0, 'T2'), REFUND.with(0, 'T3')];
  expect((await ws.importRows(renumbered)).created).toEqual(['shop-TC-003']);
  expect(await ws.case(1)).toMatchObject({ title: 'Pay', fields: { 'External ID': 'T2' } });
  const renamed = renumbered.with(3, ['T3', 'Give back', 'Ask', 'It is back']);
  expect((await ws.importRows(renamed, { file: 'v2.csv' })).updated).toEqual(['shop-TC-002']);

  const bare = await imported([HEADER, PAY, REFUND].map((row) => row.slice(1)));
  const edited = [HEADER, REFUND.with(1, 'Give back'), PAY.with(3, 'Paid')].map((row) => row.slice(1));
  expect(counts(await bare.importRows(edited))).toEqual([0, 2, 0, 0]);
});

test('another sheet that numbers its rows alike holds other cases', async () => {
  const ws = await imported();
  const rows = [HEADER, ['T1', 'Search', 'Type a word', 'Goods show'], ['T2', 'Sort', 'Sort', 'They are sorted']];
  expect(counts(await ws.importRows(rows, { file: 'search.csv' }))).toEqual([2, 0, 0, 0]);
  expect(counts(await ws.import(['cases.csv', 'search.csv']))).toEqual([0, 0, 4, 0]);
});

test('a deleted case stays deleted, its number is not used again, and a dropped row is named', async () => {
  const ws = await imported();
  ws.remove(ws.caseFile(2));
  const { created, skipped, notices } = await ws.importRows([HEADER, REFUND]);
  expect([created, skipped.map(({ row }) => row)]).toEqual([[], [2]]);
  expect(notices).toEqual([expect.stringContaining('shop-TC-001')]);
  expect((await createTC('shop', null, { title: 'A', steps: ['B'] }, { root: ws.root })).tc_number).toBe('shop-TC-003');
});

test('without its records, an import duplicates nothing and overwrites nothing', async () => {
  const ws = await imported();
  ws.remove('plans/shop/imports.jsonl');
  expect(counts(await ws.importRows([HEADER, PAY.with(3, 'Paid'), REFUND]))).toEqual([0, 0, 1, 1]);
});

test('a table of steps is patched cell by cell', async () => {
  const table =
    '| # | Step | Selector | Expected Result | Note |\n|---|---|---|---|---|\n| 1 | Open `/a` | n/a | It opens  | x |\n| 2 | Pay | `#pay` | It is paid | y |\n';
  const ws = importing({
    'plans/shop/shop-TC-001.md': `# TC-001: Pay\r\n\r\n## Steps\r\n\r\n${table.replaceAll('\n', '\r\n')}`,
  });
  const before = ws.read(ws.caseFile(1));
  await ws.export('xray');
  ws.edit('plans/exports/shop.xray.csv', 'It is paid', 'A | B');
  await ws.import('plans/exports/shop.xray.csv');
  expect(ws.read(ws.caseFile(1))).toBe(before.replace('It is paid', 'A \\| B'));
  expect(steps(await ws.case(1))[1]).toEqual(['Pay', 'A | B']);
});
