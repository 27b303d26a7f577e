import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { blocksOfCell } from '../../../src/evidence/documents/sheet/cell.js';
import { check, listRequirements, plan } from '../../../src/index.js';
import { workbook } from '../../support/workbook.js';
import { workspace } from '../../support/workspace.js';
import { outline } from './support.js';

function list(rows, options, files = {}) {
  const { root, path } = workspace({ 'a.csv': stringify(rows), ...files });
  return listRequirements([path('a.csv')], { root, ...options });
}
const shown = ({ requirements }) =>
  requirements.map(({ id, priority, parentId, quote }) =>
    [id, priority, parentId && `<${parentId}`, quote].filter(Boolean).join(' '),
  );

describe('exports', () => {
  test('of Jira keep keys, priorities and criteria, and name what is left out', async () => {
    const story =
      'Bo asked for it.\n\nAs a *guest*, I want a locker.\n\nh3. Acceptance Criteria\n# The door opens.\n# AC7: It is lit.';
    const result = await list([
      ['Summary', 'Issue key', 'Issue id', 'Issue Type', 'Priority', 'Resolution', 'Labels', 'Labels', 'Description'],
      ['Hire', 'LK-1', 901, 'Story', 'Highest', '', 'a', 'b', story],
      ['Print a receipt', 'LK-2', 902, 'Task', 'Minor', 'Done', '', '', ''],
      ['Fax', 'LK-3', 903, 'Story', 'Low', "Won't Do", '', '', 'The kiosk shall fax.'],
      ['Door jams', 'LK-4', 904, 'Bug', 'Major', '', '', '', 'When I push the door, it jams.'],
    ]);
    expect(shown(result)).toEqual([
      'LK-1 P0 As a guest, I want a locker.',
      'LK-1.1 P0 <LK-1 The door opens.',
      'LK-1.AC7 P0 <LK-1 It is lit.',
      'LK-2 P2 Print a receipt',
      'LK-4 P1 This bug no longer occurs: Door jams',
    ]);
    expect(result.requirements[3].source).toEqual({ file: 'a.csv', row: 3, line: 9, endLine: 9 });
    expect(result.notices).toEqual([expect.stringContaining('LK-3')]);
  });

  test.each([
    [
      'Azure Boards',
      ['ID', 'Work Item Type', 'Title 1', 'Title 2', 'Priority', 'Acceptance Criteria'],
      [7, 'User Story', '', 'Hire', 2, '<div><ul><li>The door&nbsp;opens.</li></ul></div>'],
    ],
    [
      'Linear',
      ['ID', 'Team', 'Title', 'Description', 'Priority'],
      [7, 'App', 'Hire', '## Acceptance criteria\n- [ ] The door opens.', 'Medium'],
    ],
    [
      'GitHub',
      ['number', 'title', 'body', 'labels'],
      [7, 'Hire', '**Acceptance criteria**\n- The door opens.', 'ui, priority: medium'],
    ],
  ])('of %s', async (_, ...rows) => {
    expect(shown(await list(rows))).toEqual(['7 P1 Hire', '7.1 P1 <7 The door opens.']);
  });
});

test.each([
  [true, '* a\n*# b -old- {{c_d}}\n* [site|https://example.com] !a.png|width=9!', ['i0 a', 'i1(1) b `c_d`', 'i0 site']],
  [
    true,
    '{panel:title=Fees}\n||Size||Fee||\n|S|2 - 3|\n{panel}\n{code:sh}a *b*{code}',
    ['h4 Fees', 'r S | 2 - 3', 'c a *b*'],
  ],
  [
    true,
    '{color:red}From -5 to -1{color}, a well-lit, self-locking door',
    ['p From -5 to -1, a well-lit, self-locking door'],
  ],
  [false, '2*3*4 <b> _x_ & [a](b', ['p 2*3*4 <b> _x_ & [a](b']],
  [false, 'Shows:\n1. date\n2. total', ['p Shows:', 'i0(1) date', 'i0(2) total']],
])('a cell (Jira: %s) of %j', (isJira, text, expected) => {
  expect(outline({ blocks: blocksOfCell(text, 'a.csv', isJira) })).toEqual(expected);
});

describe('a typed sheet', () => {
  test('accounts for every row', async () => {
    const header = ['FR code', 'Requirement', 'MoSCoW', 'Notes'];
    const result = await list([
      ['Lockers, second draft'],
      [],
      header,
      ['Doors'],
      ['F-1', 'A door shall lock.', 'M', 'from the audit'],
      header,
      ['', 'Night mode'],
      ['F-2', 'Receipts', 'C'],
      ['F-3', '', 'S'],
    ]);
    expect(shown(result)).toEqual(['F-1 P0 A door shall lock.', 'F-2 P2 Receipts']);
    expect(result.candidates).toMatchObject([{ quote: 'Night mode' }]);
    expect(result.requirements[0].section).toEqual(['Doors']);
    expect(result.notices.join()).toMatch(/row 1:.*row 4.*row 9.*"Notes"/);
  });

  test('may split a story over columns, and its criteria over rows', async () => {
    const result = await list([
      ['ID', 'As a', 'I want to be able to…', 'So that', 'Acceptance criteria'],
      ['S1', 'guest', 'hire a locker', 'I can swim', 'The door opens.'],
      ['', '', '', '', 'The light is on.'],
    ]);
    expect(shown(result)).toEqual([
      'S1 As a guest, I want to hire a locker, so that I can swim',
      'S1.1 <S1 The door opens.',
      'S1.2 <S1 The light is on.',
    ]);
    expect(result.requirements.map(({ source }) => source.row)).toEqual([2, 2, 3]);
  });

  test('may be several sheets of a workbook, beside others', async () => {
    const sheets = [
      {
        sheet: 'History',
        data: [
          ['Version', 'Description'],
          ['1', 'The first draft'],
        ],
      },
      {
        sheet: 'Doors',
        data: [
          ['ID', 'Requirement'],
          ['D-1', 'A door shall lock.'],
        ],
      },
      {
        sheet: 'Fees',
        data: [
          ['ID', 'Requirement'],
          ['F-1', 'A day shall cost 2 euros.'],
        ],
      },
    ];
    const { root, path } = workspace({ 'a.xlsx': await writeExcelFile(sheets).toBuffer() });
    const { requirements, notices } = await listRequirements([path('a.xlsx')], { root });
    expect(requirements.map(({ id, source }) => [id, source.sheet, source.row])).toEqual([
      ['D-1', 'Doors', 2],
      ['F-1', 'Fees', 2],
    ]);
    expect(notices).toEqual([expect.stringContaining('"History"')]);
  });
});

describe('a row that is no plain statement', () => {
  test('offers its definition of done, and not what is out of scope', async () => {
    const description = 'Out of scope:\n- Fax\n\nDefinition of Done:\n- The door opens\n- Reviewed';
    const { candidates } = await list([
      ['Key', 'Summary', 'Description'],
      ['LK-1', 'Hire', description],
    ]);
    expect(candidates.map(({ quote }) => quote)).toEqual(['The door opens', 'Reviewed']);
  });

  test.each([
    [
      [['Requirement'], ['Doors'], ['A door shall lock.'], ['A door shall open.']],
      ['R-001', 'R-002'],
    ],
    [
      [
        ['ID', 'Name'],
        ['T-1', 'Doors'],
        ['D-1', 'A door shall lock.'],
        ['D-2', 'A door shall open.'],
      ],
      ['D-1', 'D-2'],
    ],
  ])('is a candidate if it is a name among statements (%#)', async (rows, ids) => {
    const { requirements, candidates } = await list(rows);
    expect(requirements.map(({ id }) => id)).toEqual(ids);
    expect(requirements[0].quote).toBe('A door shall lock.');
    expect(candidates).toMatchObject([{ quote: 'Doors' }]);
  });

  test('is left out and named if it is struck or hidden, and takes the cells merged into it', async () => {
    const struck = (value) => ({ value, textDecoration: { strikethrough: true } });
    const rows = [
      ['ID', 'Priority', 'Requirement', 'Acceptance criteria'],
      [
        { value: 'A-1', rowSpan: 2 },
        { value: 'Low', rowSpan: 3 },
        { value: 'A door shall lock.', rowSpan: 2 },
        'It clicks.',
      ],
      [null, null, null, 'It holds.'],
      ['A-2', null, 'A door shall open.'],
      ['A-3', 'High', struck('A door shall sing.'), 'It is loud.'],
      [null, null, null, 'It is in tune.'],
      ['A-4', 'High', 'A door shall glow.'],
    ];
    const hide = (xml) => xml.replace('<row r="7"', '<row r="7" hidden="1"');
    const { root, path } = workspace({ 'a.xlsx': await workbook(rows, { 'worksheets/sheet1': hide }) });
    const result = await listRequirements([path('a.xlsx')], { root });
    expect(shown(result)).toEqual([
      'A-1 P2 A door shall lock.',
      'A-1.1 P2 <A-1 It clicks.',
      'A-1.2 P2 <A-1 It holds.',
      'A-2 P2 A door shall open.',
    ]);
    expect(result.notices.join()).toMatch(/A-3: struck.*A-4: hidden/);
  });
});

describe('columns', () => {
  const ODD = [
    ['Tag', 'Need'],
    ['N-1', 'A door shall lock.'],
  ];

  test.each([
    ['COLUMN_NOT_FOUND', ODD, undefined, '"Tag" and "Need"'],
    ['COLUMN_NOT_FOUND', ODD, { requirement: 'Nead' }, '"Nead"'],
    ['COLUMN_NOT_FOUND', ODD, { text: 'Need' }, '"text"'],
    [
      'AMBIGUOUS_COLUMN',
      [
        ['Requirement', 'User story'],
        ['a', 'b'],
      ],
      undefined,
      '"Requirement" and "User story"',
    ],
    [
      'NOT_REQUIREMENTS',
      [
        ['Title', 'Steps'],
        ['a', 'b'],
      ],
      undefined,
      'test cases',
    ],
  ])('are refused with %s (%#)', async (code, rows, columns, words) => {
    await expect(list(rows, { columns })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
      nextStep: expect.stringContaining('--column'),
    });
  });

  test.each([[[]], [[['', '', 'Priority']]]])('need no name where they hold statements (%#)', async (header) => {
    const { requirements } = await list([...header, ['US 1', 'As a guest, I want a key.', 'Low']]);
    expect(requirements).toMatchObject([{ id: 'US-1', source: { row: header.length + 1 } }]);
  });

  test('may carry a remark, and keys are found under any name', async () => {
    const result = await list([
      ['Tipo', 'Clave', 'Title (short)'],
      ['a', 'AB-1', 'Hire'],
      ['a', 'AB-2', 'Pay'],
    ]);
    expect(shown(result)).toEqual(['AB-1 Hire', 'AB-2 Pay']);
  });

  test('may have full-width brackets', async () => {
    const result = await list([
      ['Key', 'Title（short）', 'Custom field （Acceptance Criteria）'],
      ['AB-1', 'Hire', 'The door opens.'],
    ]);
    expect(shown(result)).toEqual(['AB-1 Hire', 'AB-1.1 <AB-1 The door opens.']);
  });

  test('are remembered by a plan', async () => {
    const { root, path } = workspace({ 'a.csv': stringify(ODD) });
    await plan([path('a.csv')], { root, columns: { requirement: 'Need' } });
    expect((await plan([path('a.csv')], { root })).requirements).toMatchObject([{ id: 'N-1' }]);
    expect((await check({ root })).problems).toEqual([]);
  });

  test('are chosen by an option or by the config', async () => {
    const config = { 'proofplan.config.json': '{"columns": {"requirements": {"description": "Need"}}}' };
    expect(shown(await list(ODD, { columns: { requirement: 'need' } }))).toEqual(['N-1 A door shall lock.']);
    expect(shown(await list(ODD, {}, config))).toEqual(['N-1 A door shall lock.']);
  });
});

describe.each([
  ['keys and titles', ['Key', 'Summary', 'Description', 'Acceptance criteria', 'Status'], (row) => row],
  ['statements alone', ['Requirement', 'Acceptance criteria', 'Status'], (row) => row.slice(2)],
])('check, on a sheet of %s', (_, header, cut) => {
  const ROWS = [
    ['LK-1', 'Hire', 'A guest can hire a locker.', '- The door opens.\n- The light is on.', 'Open'],
    ['LK-2', 'Fees', 'A day must cost at most 5 euros.', '', 'Open'],
    ['LK-3', 'Return', 'The kiosk shall take a key back.', '- The door opens.', 'Open'],
  ];
  async function problemsAfter(edit) {
    const save = (rows) => stringify([header, ...rows.map(cut)]);
    const { root, path, write } = workspace({ 'a.csv': save(ROWS) });
    const { cases, requirements } = await plan([path('a.csv')], { root });
    write('a.csv', save(edit(ROWS)));
    const rowOf = (caseId) => {
      const [id] = cases.find((each) => each.id === caseId).requirementIds;
      return requirements.find((each) => each.id === id).source.row;
    };
    const { problems } = await check({ root });
    return [...new Set(problems.map(({ kind, caseId }) => (caseId ? `${kind} ${rowOf(caseId)}` : kind)))];
  }
  const replacing = (from, to) => (rows) => rows.map((row) => row.map((cell) => cell.replace(from, to)));

  test.each([
    ['sorted', (rows) => rows.toReversed(), []],
    ['moved on', replacing('Open', 'Done'), []],
    ['inserted', (rows) => [['LK-9', 'Alarm', 'A forced door shall ring.', '', ''], ...rows], ['uncovered']],
    ['edited', replacing('5 euros', '6 euros'), ['stale 3']],
    ['edited in a criterion', replacing('light is on', 'light is off'), ['stale 2']],
    ['edited in its story', replacing('hire a locker', 'hire two lockers'), ['stale 2', 'changed-requirement']],
    ['cancelled', (rows) => rows.with(1, rows[1].with(4, 'Cancelled')), ['orphaned 3']],
  ])('with rows %s', async (_, edit, expected) => {
    expect(await problemsAfter(edit)).toEqual(expected);
  });
});
