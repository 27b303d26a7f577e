import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractFolder, requirementsOf, textsOf } from './support.js';

test('each sentence is a requirement with its own lines, the one before it and its example', async () => {
  const found = await requirementsOf(
    '## Fees',
    '',
    'A late loan must cost `0.20` a day. It must be capped',
    'at the price. For example, 9.00 for a paperback.',
  );
  expect(found).toMatchObject([
    {
      id: 'R-001',
      idOrigin: 'generated',
      quote: 'A late loan must cost 0.20 a day.',
      text: 'A late loan must cost `0.20` a day.',
    },
    {
      source: { line: 3, endLine: 4 },
      previous: 'A late loan must cost `0.20` a day.',
      example: 'For example, 9.00 for a paperback.',
    },
  ]);
});

test.each([
  ['- **FR-001**: Members can renew.', 'FR-001'],
  ['[REQ-20] Members can renew.', 'REQ-20'],
  ['SSR9 Members can renew.', 'SSR9'],
  ['Members can renew. [LIB-AUTH-3]', 'LIB-AUTH-3'],
  ['### NFR-2: Renewal\n\nMembers can renew.', 'NFR-2'],
  ['| ID | Requirement |\n|---|---|\n| E01.02 | Members can renew. |', 'E01.02'],
])('keeps the id in %j', async (markdown, id) => {
  expect(await requirementsOf(markdown)).toMatchObject([{ id, idOrigin: 'author', text: 'Members can renew.' }]);
});

test('ids stay unique, and a repeated one is reported', async () => {
  const { requirements, notices } = await extractFolder({
    'spec.md':
      'FR-1: Members can renew. Staff can too.\nFR-1: Guests cannot borrow.\n\nUTF-8 shall be used for every export.\n',
  });
  expect(requirements.map(({ id }) => id)).toEqual(['FR-1', 'FR-1.2', 'FR-1-2', 'R-001']);
  expect(notices).toEqual([expect.stringContaining('FR-1')]);
});

test('numbered criteria belong to their story and inherit its priority', async () => {
  const found = await requirementsOf(
    '### Requirement 2: Holds',
    '**User Story:** As a member, I want to hold a book, so that I get it next.',
    '\n**Priority:** High\n',
    '#### Acceptance Criteria',
    '1. WHEN a copy comes back THEN the system SHALL email the member',
    '2. THE kiosk SHALL refuse a sixth hold (Priority: Low)',
  );
  expect(found).toMatchObject([
    { id: '2', name: 'Holds', priority: 'P0' },
    { id: '2.1', idOrigin: 'position', parentId: '2', priority: 'P0' },
    { id: '2.2', priority: 'P2', text: 'THE kiosk SHALL refuse a sixth hold' },
  ]);
});

test('an entry that finishes its lead-in becomes a whole sentence', async () => {
  expect(await requirementsOf('The kiosk shall:', '', '- Log each loan;', '- print a receipt.')).toMatchObject([
    { text: 'The kiosk shall log each loan', leadIn: 'The kiosk shall', source: { line: 3 } },
    { text: 'The kiosk shall print a receipt.', quote: 'print a receipt.' },
  ]);
  expect(await textsOf('When a card expires:', '', '- Holds are cancelled.')).toEqual([
    'When a card expires, holds are cancelled.',
  ]);
});

test('a list of names completes one requirement', async () => {
  expect(await requirementsOf('A receipt must show these fields:', '', '- Title', '- Due date')).toMatchObject([
    { items: ['Title', 'Due date'], source: { line: 1, endLine: 4 } },
  ]);
});

test('non-goals, rationale and metadata give nothing', async () => {
  const texts = await textsOf(
    '## Renewals',
    '**Status**: Draft is under review\n',
    'Members can renew twice.\n',
    '**Rationale**: Queues should be short.\n',
    '**Out of scope:**\n\n- The kiosk must take cash.\n',
    '## Alternatives considered',
    'Staff shall renew by phone.',
  );
  expect(texts).toEqual(['Members can renew twice.']);
});

test('rows of contract tables keep their cells, and a declined row is left out', async () => {
  const found = await requirementsOf(
    '| Method | Path |\n|---|---|\n| POST | `/loans` |\n',
    '| Error | Status |\n|---|---|\n| Unknown card | 404 |\n',
    '| Role | Can waive |\n|---|---|\n| Guest | No |\n',
    "| ID | Requirement | Priority |\n|---|---|---|\n| F1 | Renew a loan | Should |\n| F2 | Pay by cheque | Won't |",
  );
  expect(found).toMatchObject([
    { kind: 'interface', row: { Method: 'POST', Path: '`/loans`' } },
    { kind: 'error-handling' },
    { kind: 'security' },
    { id: 'F1', priority: 'P1' },
  ]);
});

test('wrapping, section order, line ends and curly quotes change no words', async () => {
  const sections = [
    [
      'Loans',
      'If the card is blocked, the kiosk shall show "See staff. Thanks" in red. It shall keep the member\'s card.',
    ],
    ['Holds', 'Members shall get five holds. A hold shall expire after 7 days.'],
    ['Non-goals', 'The kiosk must not sell coffee.'],
  ];
  const wordsIn = async (ordered, width, eol, curly) => {
    const wrap = (text) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
    const straight = ordered.map(([title, text]) => `## ${title}\n\n${wrap(text)}\n`).join('');
    const text = curly ? straight.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’') : straight;
    return (await textsOf(text.replaceAll('\n', eol))).map((found) => found.replace(/[“”"'’]/g, '')).sort();
  };
  const expected = await wordsIn(sections, 200, '\n', false);
  expect(expected).toHaveLength(4);
  const layouts = [
    fc.shuffledSubarray(sections, { minLength: 3 }),
    fc.integer({ min: 15, max: 90 }),
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
  ];
  await fc.assert(
    fc.asyncProperty(...layouts, async (...layout) => {
      expect(await wordsIn(...layout)).toEqual(expected);
    }),
    { seed: 11, numRuns: 25 },
  );
});

test('lines after a colon in one cell complete the statement, and a marker ranks it', async () => {
  const found = await requirementsOf(
    '| ID | Requirement |',
    '|---|---|',
    '| F1 | (Optional) The kiosk shall price a loan as follows:<br>Fee = Days x Rate |',
  );
  expect(found).toMatchObject([{ id: 'F1', priority: 'P2', items: ['Fee = Days x Rate'] }]);
});

test('the fields under a heading give the id, and are no requirements', async () => {
  const quote = 'The desk shall print a badge.';
  const found = await requirementsOf(
    '### Requirement: Badges',
    '**ID**: REQ-BDG-001',
    '**Owner**: Front desk',
    '',
    quote,
  );
  expect(found).toMatchObject([{ id: 'REQ-BDG-001', idOrigin: 'author', quote }]);
});

test('the statement of a card is its requirement', async () => {
  const card = [
    '| | |',
    '|---|---|',
    '| Source: | Visitors |',
    '| Statement: | The desk can page a host. |',
    '| Dependency: | None |',
  ];
  expect(await textsOf(...card)).toEqual(['The desk can page a host.']);
});

test('a story is not numbered under the story before it', async () => {
  const story = (id, wish) =>
    `### ID${id}\n### Description: As a user, I want to ${wish}.\n### Acceptance Criteria:\n- The page must ${wish}.\n\n`;
  const found = await requirementsOf(
    `# Shop\n\n## User Stories\n\n${story(': US-001', 'pay')}${story(' two', 'search')}`,
  );
  expect(found.map(({ id }) => id)).toEqual(['US-001', 'US-001.1', 'R-001', 'R-002']);
});

test('the short entries under one requirement count, and those under its fields do not', async () => {
  const found = await requirementsOf(
    ...['# Shop', '', '### Profile (FR-3)', '', '**Description**: Members keep a profile', '', '**Shown**:', ''],
    ...['- Nickname', '- Home town', '', '**Owner**:', '', '- Sales team', '- Support team'],
  );
  expect(found.map(({ quote }) => quote).join('\n')).toMatch(/Nickname.*Home town/s);
  expect(found.map(({ quote }) => quote).join('\n')).not.toContain('team');
});
