import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readCsv } from '../export/project.js';
import { counts, importing, steps } from './project.js';

test('a row is a case, with its id, references and unknown columns', async () => {
  const ws = importing();
  const result = await ws.importRows([
    ['Checkout pack'],
    [
      'Test Case ID',
      'Module',
      'Title',
      'Pre-conditions',
      'Test Steps',
      'Expected Result',
      'Priority',
      'Req ID',
      'Labels',
      'Status',
      'Owner',
    ],
    [
      'PAY-1',
      'Cards',
      'Pay <b>now</b>',
      '- A cart\n- A card',
      '1. Open the cart\n2. Pay\nby card',
      'It is paid',
      'High',
      'FR-1; FR-2',
      'smoke, new card',
      'Passed',
      'Ana',
    ],
    ['Total: 1'],
  ]);
  expect(result.created).toEqual(['shop-TC-001']);
  expect(result.skipped.map(({ row }) => row)).toEqual([1, 4]);
  const read = await ws.case(1);
  expect(steps(read)).toEqual(['Open the cart', 'Pay; by card']);
  expect(read).toMatchObject({
    title: 'Pay <b>now</b>',
    scenario: 'Cards',
    status: 'pending',
    priority: 'High',
    preconditions: ['A cart', 'A card'],
    expected_result: ['It is paid'],
    tags: ['@smoke', '@new-card', '@shop', '@shop-TC-001'],
    fields: { 'Traces to': 'FR-1, FR-2', 'External ID': 'PAY-1', 'Imported Status': 'Passed', Owner: 'Ana' },
  });
});

test.each([
  ['1. Open 2. Set it to 2.5 kg 3. Save', 'Done', ['Open', 'Set it to 2.5 kg', 'Save']],
  ['Step 1: Open\nStep 2: Save', 'Done', ['Open', 'Save']],
  [
    '1) Open\n2) Save',
    '1) It opens\n2) It is saved',
    [
      ['Open', 'It opens'],
      ['Save', 'It is saved'],
    ],
  ],
  ['1. Open\n2. Type\n3. Save', '1. It is saved\n2. A mail is sent', ['Open', 'Type', 'Save']],
  ['1. Open\n2. Type\n3. Save', '2. It shows', ['Open', ['Type', 'It shows'], 'Save']],
  ['1. Open\n2-Type\n5-digit codes\n3-Save', 'Done', ['Open', 'Type; 5-digit codes', 'Save']],
  ['• Open\n• Save', 'Done', ['Open', 'Save']],
  ['1.5 kg is weighed', 'Done', ['1.5 kg is weighed']],
])('splits the steps %j', async (cell, expected, wanted) => {
  const ws = importing();
  await ws.importRows([
    ['Title', 'Steps', 'Expected'],
    ['A', cell, expected],
  ]);
  expect(steps(await ws.case(1))).toEqual(wanted);
});

const TWO_STEPS = [
  ['Open', 'It opens'],
  ['Pay', 'It is paid'],
];
const ZEPHYR = ['Step', 'Test Data', 'Expected Result'].map((name) => `Test Script (Step-by-Step) - ${name}`);
const XRAY_JSON = JSON.stringify(
  TWO_STEPS.map(([Action, result]) => ({ fields: { Action, 'Expected Result': result } })),
);

test.each([
  [
    'testrail',
    'ID',
    'C12',
    'P1',
    [
      ['ID', 'Title', 'Priority', 'Steps', 'Steps (Expected Result)', 'Steps (Step)', 'Expected Result'],
      ['C12', 'Pay', 'High', '1. Open 2. Pay', '<p>It opens</p>', '<p>Open</p>', ''],
      ['', '', '', '', 'It is paid', 'Pay', ''],
    ],
  ],
  [
    'testrail',
    'ID',
    'C12',
    'P0',
    [
      ['ID', 'Title', 'Priority', 'Steps (Expected Result)', 'Steps (Step)'],
      ['C12', 'Pay', 'Critical', '1. It opens\n2. It is paid', '1. Open\n2. Pay'],
    ],
  ],
  [
    'xray',
    'Issue key',
    'SHOP-9',
    'P2',
    [
      ['TCID', 'Key', 'Test Summary', 'Test Priority', 'Action', 'Data', 'Result'],
      ['1', 'SHOP-9', 'Pay', 'Medium', 'Open', '', 'It opens'],
      ['1', '', '', '', 'Pay', '', 'It is paid'],
    ],
  ],
  [
    'xray',
    'Issue key',
    'SHOP-9',
    'P3',
    [
      ['Summary', 'Issue key', 'Issue id', 'Issue Type', 'Priority', 'Custom field (Manual Test Steps)'],
      ['Pay', 'SHOP-9', '10044', 'Test', 'Lowest', XRAY_JSON],
    ],
  ],
  [
    'azure',
    'ID',
    '481',
    'P1',
    [
      ['ID', 'Work Item Type', 'Title', 'Test Step', 'Step Action', 'Step Expected', 'Priority'],
      ['481', 'Test Case', 'Pay', '', '', '', '2'],
      ['', '', '', '1', 'Open', 'It opens', ''],
      ['481', 'Test Case', 'Pay', '2', 'Pay', 'It is paid', ''],
    ],
  ],
  [
    'zephyr',
    'Key',
    'SHOP-T4',
    'P1',
    [
      ['Key', 'Name', 'Priority', ...ZEPHYR],
      ['SHOP-T4', 'Pay', 'Normal', 'Open', '', 'It opens'],
      ['', '', '', 'Pay', '', 'It is paid'],
    ],
  ],
  [
    'qase',
    'v2.id',
    '7',
    'P0',
    [
      [
        'v2.id',
        'title',
        'priority',
        'steps_actions',
        'steps_result',
        'steps_data',
        'suite_id',
        'suite',
        'suite_without_cases',
      ],
      ['', '', '', '', '', '', '3', 'Cards', '1'],
      [
        '7',
        'Pay',
        'high',
        '1. "Open"\n2. "Pay"\n',
        '1. "It opens"\n2. "It is paid"\n',
        '1. ""\n2. ""\n',
        '3',
        'Cards',
        '',
      ],
    ],
  ],
  [
    'testrail',
    'ID',
    'C12',
    'P1',
    [
      ['ID', 'Title', 'Steps (Expected Result)', 'Steps (Step)'],
      ['C12', 'Pay', 'It opens<div>It is paid</div>', 'Open\nPay'],
    ],
  ],
])('reads %s, and exports the case under its id there (%#)', async (format, column, id, priority, rows) => {
  const ws = importing();
  expect(counts(await ws.importRows(rows))).toEqual([1, 0, 0, 0]);
  const read = await ws.case(1);
  expect([read.title, steps(read), read.test_data]).toEqual(['Pay', TWO_STEPS, []]);
  expect(readCsv(await ws.exported('csv'))[0].Priority).toBe(priority);

  const text = await ws.exported(format);
  expect(text).toContain('"Pay"');
  expect(text).not.toContain('shop-TC-001: ');
  const { parse } = await import('csv-parse/sync');
  expect(parse(text, { columns: true, bom: true }).flatMap((row) => row[column] || [])).toEqual([id]);
  expect(counts(await ws.import('cases.csv'))).toEqual([0, 0, 1, 0]);
});

test("one system's id is never exported as another's", async () => {
  const ws = importing();
  await ws.importRows([
    ['ID', 'Title', 'Steps'],
    ['17', 'Pay', 'Pay'],
  ]);
  expect(readCsv(await ws.exported('azure'))[0]).toMatchObject({ ID: '', Description: expect.stringContaining('17') });
});

test('an id is not taken for that of TestRail by its form alone', async () => {
  const ws = importing();
  await ws.importRows([
    ['ID', 'Title', 'Section', 'Steps', 'References'],
    ['C1', 'Pay', 'Cards', 'Pay', ''],
  ]);
  expect(readCsv(await ws.exported('testrail'))[0]).toMatchObject({ ID: '', 'External ID': 'C1' });
});

test('shared steps are a step, and preconditions are looked up', async () => {
  const ws = importing();
  await ws.importRows([
    ['ID', 'Work Item Type', 'Title', 'Test Step', 'Step Action', 'Step Expected'],
    ['1', 'Test Case', 'Pay'],
    ['9', 'Shared Steps', 'Sign in', '1'],
    ['', '', '', '2', 'Pay', 'It is paid'],
  ]);
  expect(steps(await ws.case(1))).toEqual(['Shared Steps 9: Sign in', 'Pay']);
  const { skipped } = await ws.importRows(
    [
      ['Issue Id', 'Issue type', 'Summary', 'Precondition', 'Action', 'Data', 'Result'],
      ['1', 'precondition', 'No cookies'],
      ['2', 'test', 'Sign in', '1', 'Open'],
      ['2', '', '', '', 'Enter a name', 'peter', 'It is taken'],
    ],
    { file: 'xray.csv' },
  );
  expect(skipped).toMatchObject([{ row: 2 }]);
  expect(await ws.case(2)).toMatchObject({ preconditions: ['No cookies'], test_data: ['Step 2: peter'] });
});

test('a workbook gives the cases of each sheet, and names the sheet that has none', async () => {
  const ws = importing();
  const header = ['ID', 'Title', 'Steps'];
  const sheets = [
    { sheet: 'Cover', data: [['Name', 'Shop']] },
    { sheet: 'Cart', data: [header, [1, 'It loads', 'Open the cart']] },
    { sheet: 'Pay', data: [header, [1, 'It loads', 'Open the till'], header, [2, 'It pays', 'Pay']] },
  ];
  ws.write('pack.xlsx', await writeExcelFile(sheets).toBuffer());
  expect((await ws.import('pack.xlsx', { sheets: ['pay'], dryRun: true })).created).toHaveLength(2);
  expect(ws.list()).toEqual(['pack.xlsx']);
  const result = await ws.import('pack.xlsx');
  expect(result).toMatchObject({ created: { length: 3 }, skipped: [{ sheet: 'Cover', row: 1 }] });
  expect((await ws.case(2)).scenario).toBe('Pay');
  expect(counts(await ws.import('pack.xlsx'))).toEqual([0, 0, 3, 0]);
});

test('Gherkin gives a case for each scenario and example, and keeps the roles of its steps', async () => {
  const ws = importing({
    'pay.feature': `Feature: Paying
  Background:
    Given a cart

  @smoke @FR-2
  Scenario: Pay twice
    Twice is a risk.
    When click Pay
    Then it is paid
    Given the page is reloaded
    When I pay again
    Then nothing is charged

  Scenario Outline: Refuse
    When I pay <sum>
    Then it is refused
    Examples:
      | sum |
      | 0   |
      | -1  |
`,
  });
  expect(counts(await ws.import('pay.feature'))).toEqual([3, 0, 0, 0]);
  expect(await ws.case(1)).toMatchObject({
    preconditions: ['a cart'],
    fields: { 'Traces to': 'FR-2', Description: 'Twice is a risk.' },
  });
  expect((await ws.case(3)).title).toBe('Refuse (sum: -1)');
  expect((await ws.exported('gherkin')).replace(/\n +/g, '\n')).toContain(
    'Given a cart\nWhen click Pay\nThen it is paid\nGiven the page is reloaded\nWhen I pay again\nThen nothing is charged',
  );
  expect(counts(await ws.import('pay.feature'))).toEqual([0, 0, 3, 0]);
});

test('unusual columns are listed, and can be named by an option or in the config', async () => {
  const rows = [
    ['Titel', 'Schritte'],
    ['Zahlen', '1. Öffnen\n2. Zahlen'],
  ];
  const ws = importing();
  await expect(ws.importRows(rows)).rejects.toMatchObject({
    code: 'COLUMN_NOT_FOUND',
    message: expect.stringContaining('"Titel" and "Schritte"'),
  });
  expect(ws.list()).toEqual(['cases.csv']);
  ws.write('proofplan.config.json', '{"columns": {"cases": {"steps": "Schritte"}}}');
  await ws.importRows(rows, { columns: { title: 'titel' } });
  expect(steps(await ws.case(1))).toEqual(['Öffnen', 'Zahlen']);
});

test.each([
  ['none.csv', {}, 'DOCUMENT_NOT_FOUND'],
  ['a.txt', {}, 'UNSUPPORTED_FORMAT'],
  ['header.csv', {}, 'NO_CASES'],
  ['header.csv', { feature: '../x' }, 'BAD_FEATURE'],
  ['header.csv', { columns: { name: 'A' } }, 'BAD_USAGE'],
  ['header.csv', { sheets: ['A'] }, 'BAD_USAGE'],
  ['bad.feature', {}, 'BAD_SYNTAX'],
  [[], {}, 'NO_PLANS'],
])('refuses %s with %j', async (file, options, code) => {
  const ws = importing({ 'a.txt': 'a', 'header.csv': 'Title,Steps\n', 'bad.feature': 'Nothing\n' });
  await expect(ws.import(file, options)).rejects.toMatchObject({ code });
  expect(ws.list()).toHaveLength(3);
});

test('rows of one title are one case only where each adds a step', async () => {
  const row = (step) => ['4.1', 'It shows', step, 'A headline'];
  const header = ['ID', 'Title', 'Step', 'Expected'];
  expect((await importing().importRows([header, row(''), row('')])).created).toHaveLength(2);
  expect((await importing().importRows([header, row('Open'), row('Look')])).created).toHaveLength(1);
});

test('without titles, two rows of one id that each start at step 1 are two cases', async () => {
  const rows = ['1. Open\n2. Pay', '1. Open\n2. Refund'].map((cell) => ['T1', cell, 'Done']);
  expect((await importing().importRows([['ID', 'Steps', 'Expected'], ...rows])).created).toHaveLength(2);
});

test('the description of a feature is in no case, and the import says so', async () => {
  const ws = importing({ 'a.feature': 'Feature: Pay\n  Cards only.\n  Scenario: Once\n    When I pay\n' });
  expect((await ws.import('a.feature')).notices).toEqual([expect.stringContaining('Cards only.')]);
});

test('a column that came in as a field moves when its role is named', async () => {
  const ws = importing();
  const { notices } = await ws.importRows([
    ['Title', 'How'],
    ['Pay', 'Click Pay'],
  ]);
  expect(notices).toEqual([expect.stringContaining('"How"')]);
  await ws.import('cases.csv', { columns: { steps: 'How' } });
  const read = await ws.case(1);
  expect([steps(read), read.fields.How]).toEqual([['Click Pay'], undefined]);
});

test('no title is made up: an id stands in for it, and a sheet with neither is refused', async () => {
  const ws = importing();
  await expect(
    ws.importRows([
      ['Step', 'Expected'],
      ['Open', 'It opens'],
    ]),
  ).rejects.toMatchObject({ code: 'COLUMN_NOT_FOUND' });
  await ws.importRows([
    ['ID', 'What', 'Steps'],
    ['T1', 'Paying', 'Pay'],
  ]);
  expect((await ws.case(1)).title).toBe('T1');
  expect((await ws.import('cases.csv', { columns: { title: 'What' } })).updated).toEqual(['shop-TC-001']);
  expect((await ws.case(1)).title).toBe('Paying');
});
