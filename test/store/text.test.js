import { expect, test, vi } from 'vitest';
import { summariseCheck } from '../../src/publish/check/report.js';
import {
  caseFile,
  FOLDER,
  flags,
  handWritten,
  id,
  kinds,
  plainDraft,
  project,
  SPEC,
} from '../planners/cases/project.js';

// Only structure finds requirements here, so that these tests do not depend on the classifier's weights.
vi.mock('../../src/evidence/requirements/classifier/index.js', async (original) => ({
  ...(await original()),
  scoreSentences: () => [],
}));

const RICH = `# Library Loans

## Background

The library has 4 desks. It opened in 1921.

## Loans over 10 books

- **FR-001**: The system must ask for a deposit (5 EUR).
- **FR-002**: The system must charge the fee in the table below.

| Kind | Fee |
|---|---|
| Novel | 1 EUR |

## Guests

A guest is limited as follows:

- **FR-003**: The system must show the catalogue.

A member is limited as follows:

- **FR-004**: The system must answer a refusal with:

  \`\`\`json
  { "status": 409 }
  \`\`\`
- **FR-005**: The system must renew a loan.

## Lending steps

1. **FR-006**: The system must scan the card.
2. **FR-007**: The system must print a slip.
`;

async function planned(spec = RICH) {
  const ws = project({ 'loans.md': spec });
  await ws.plan();
  return ws;
}

const parts = ({ problems }) =>
  problems.map(({ kind, requirementId, changes }) => [kind, requirementId, changes[0].part]);
const moved = (line, after) => (text) => text.replace(line, '').replace(after, `$&${text.match(line)[0]}`);

test.each([
  ['a heading', (text) => text.replace('over 10', 'over 20'), ['FR-001', 'FR-002'], 'under'],
  ['a lead-in', (text) => text.replace('A guest is', 'A child is'), ['FR-003'], 'under'],
  ['a parenthesis', (text) => text.replace('(5 EUR)', '(9 EUR)'), ['FR-001'], undefined],
  ['a table', (text) => text.replace('1 EUR', '2 EUR'), ['FR-002'], 'below'],
  ['a table’s header', (text) => text.replace('| Fee', '| Daily fee'), ['FR-002'], 'below'],
  ['a code block', (text) => text.replace('409', '400'), ['FR-004'], 'below'],
  ['the section', moved(/.*FR-005.*\n/, /.*FR-001.*\n/), ['FR-005'], 'under'],
  ['the list', moved(/.*FR-005.*\n/, /.*FR-003.*\n/), ['FR-005'], 'under'],
  ['the order of steps', moved(/.*FR-006.*\n/, /.*FR-007.*\n/), ['FR-006', 'FR-007'], 'order'],
])('a change to %s makes cases stale, also after a plan, until it is undone', async (_, edit, ids, part) => {
  const ws = await planned();
  const before = ws.snapshot();
  const expected = ids.map((each) => ['stale', each, part]);
  ws.write('loans.md', edit(RICH));
  expect(parts(await ws.check())).toEqual(expected);
  await ws.plan();
  await ws.plan();
  expect(parts(await ws.check())).toEqual(expected);
  ws.write('loans.md', RICH);
  await ws.plan();
  expect(ws.snapshot()).toEqual(before);
});

test.each([
  ['4 desks', '5 desks', { before: 'The library has 4 desks.', after: 'The library has 5 desks.' }],
  [' It opened in 1921.', '', { before: 'It opened in 1921.' }],
  ['1921.', '1921. Nobody minds.', { before: '', after: 'Nobody minds.' }],
  ['The library has 4 desks. It opened in 1921.', 'It opened in 1921. The library has 4 desks.', { part: 'order' }],
])(
  'an edit to text that no case rests on is reported, and a plan clears it: %s @proofplan-TC-009',
  async (from, to, change) => {
    const ws = await planned();
    ws.edit('loans.md', from, to);
    const { problems } = await ws.check();
    expect(problems).toMatchObject([{ kind: 'changed-text', source: { file: 'loans.md' }, changes: [change] }]);
    expect((await ws.plan()).changes.text).toMatchObject([change]);
    expect((await ws.check()).ok).toBe(true);
  },
);

test('a new title makes no case stale', async () => {
  const ws = await planned();
  ws.edit('loans.md', '# Library Loans', '# Book Loans');
  expect(kinds(await ws.check())).toEqual(['changed-text']);
});

test('a criterion that passes to another story is stale', async () => {
  const story = (who, criteria) =>
    `As a ${who}, I want to borrow so that I can read.\n\nAcceptance criteria:\n\n${criteria}\n`;
  const [first, second, third] = ['lend a book', 'waive the fee', 'print a slip'].map(
    (each) => `- The system must ${each}.\n`,
  );
  const ws = await planned(`# Library Loans\n\n${story('member', first + second)}${story('guest', third)}`);
  ws.write('loans.md', `# Library Loans\n\n${story('member', first)}${story('guest', third + second)}`);
  expect(kinds(await ws.check())).toEqual([`stale ${id(2)}`]);
});

test('accept takes the cases of one change, and none that another change also touches', async () => {
  const ws = await planned();
  ws.edit('loans.md', 'over 10', 'over 20');
  expect(summariseCheck(await ws.check()).join('\n')).toContain('--accept "loans.md:7"');
  ws.edit('loans.md', '1 EUR', '2 EUR');
  expect((await ws.check({ accept: ['loans.md:7'] })).accepted).toEqual([id(1)]);
  expect(await ws.check({ accept: ['FR-002'] })).toMatchObject({ ok: true, accepted: [id(2)] });
  ws.edit('loans.md', '2 EUR', '1 EUR');
  expect(kinds(await ws.check())).toEqual([`stale ${id(2)}`]);
  await expect(ws.check({ accept: ['loans.md:99'] })).rejects.toMatchObject({ code: 'CASE_NOT_FOUND' });
});

test('update clears a case whose table changed', async () => {
  const ws = await planned();
  ws.edit('loans.md', '1 EUR', '2 EUR');
  expect((await ws.plan({ update: true })).changes.updated).toEqual([id(2)]);
  expect((await ws.check()).ok).toBe(true);
});

const API = {
  openapi: '3.1.0',
  info: { title: 'Library Loans', version: '1', description: 'At most 5 calls a second.' },
  paths: { '/loans': { get: { responses: { 200: { description: 'The loans' }, 404: { description: 'None' } } } } },
};
const FEATURE =
  'Feature: Library Loans\n  Loans last 21 days.\n\n  Background:\n    Given 2 books\n\n  Scenario: Lend\n    When I borrow one\n    Then 1 is left\n';

test.each([
  ['api.json', JSON.stringify(API), (text) => text.replace('5 calls', '6 calls'), ['changed-text']],
  ['api.json', JSON.stringify(API), () => JSON.stringify({ paths: API.paths, ...API }, null, 2), []],
  ['loans.feature', FEATURE, (text) => text.replace('21', '14'), ['changed-text']],
  ['loans.feature', FEATURE, (text) => text.replace('2 books', '3 books'), [`stale ${id(1)}`]],
  ['loans.feature', FEATURE, (text) => text.replaceAll('  ', '\t'), []],
])('an edit to %s (%#)', async (file, text, edit, expected) => {
  const ws = project({ [file]: text });
  await ws.plan({ docs: [file] });
  ws.write(file, edit(text));
  expect(kinds(await ws.check())).toEqual(expected);
});

test('without its ledger a plan fails, and a rerun trusts only the cases that it would write again', async () => {
  const ws = await planned(SPEC);
  ws.edit(caseFile(2), 'pending', 'scripted');
  ws.remove(`${FOLDER}/ledger.json`);
  ws.edit('loans.md', '21', '14');
  expect(kinds(await ws.check())).toEqual(['missing-ledger']);
  const result = await ws.plan();
  expect([result.cases.length, flags(result)]).toEqual([3, [`stale ${id(1)}`, `stale ${id(2)}`]]);
  expect((await ws.check({ accept: [`${FOLDER}/ledger.json`, 'FR-001'] })).ok).toBe(true);
});

test('a plan with no case file misses its ledger too, and a folder of hand-written cases does not', async () => {
  const ws = project();
  await ws.plan({ planOnly: true });
  ws.remove(`${FOLDER}/ledger.json`);
  expect(kinds(await ws.check())).toEqual(['missing-ledger']);
  ws.remove(`${FOLDER}/test-plan.md`);
  ws.write(caseFile(1), handWritten(1, 'FR-001'));
  expect((await ws.check()).ok).toBe(true);
});

test('an edit to front matter is seen', async () => {
  const ws = await planned(`---\nmost_loans: 5\n---\n${SPEC}`);
  ws.edit('loans.md', 'loans: 5', 'loans: 6');
  expect((await ws.check()).problems).toMatchObject([{ kind: 'changed-text', source: { line: 2 } }]);
});

test('a charter follows a rewording, and is stale once its passages are gone', async () => {
  const passage = (count) => `Members upload up to ${count} scans of their card.`;
  const draft = (count) => (evidence) => {
    const { cases, ...rest } = plainDraft(evidence);
    const cites = [{ quote: passage(count), source: { file: 'loans.md', line: 14 } }];
    return { ...rest, cases: [...cases, { ...cases[0], requirementIds: [], depth: 'charter', evidence: cites }] };
  };
  const spec = (count) => `${SPEC}\n## Glossary\n\n${passage(count)}\n`;
  const ws = project({ 'loans.md': spec(2) });
  await ws.plan({ draft: draft(2) });
  ws.write('loans.md', spec(3));
  expect(kinds(await ws.check())).toEqual(['changed-text']);
  expect((await ws.plan({ draft: draft(3) })).changes.updated).toEqual([id(4)]);
  ws.write('loans.md', SPEC);
  expect(kinds(await ws.check())).toContain(`stale ${id(4)}`);
});

const swapped = (one, other) => (text) => text.replace(one, '\0').replace(other, one).replace('\0', other);

test.each([
  [
    'sections that are steps',
    '## Step 1: Card\n\nThe desk must scan it.\n\n## Step 2: Slip\n\nThe desk must print it.\n',
    swapped('Card\n\nThe desk must scan', 'Slip\n\nThe desk must print'),
  ],
  [
    'steps told in prose',
    'First, the desk must scan.\n\nThen the desk must weigh.\n\nThen the desk must print.\n',
    swapped('weigh', 'print'),
  ],
  [
    'an introduced, numbered list',
    'The earliest match wins:\n\n1. Staff must be let in.\n2. Debtors must be refused.\n',
    swapped('Staff must be let in', 'Debtors must be refused'),
  ],
  ['a value that opens a heading', '## 2.4 GHz band\n\nThe radio must scan.\n', (text) => text.replace('2.4', '5.8')],
  [
    'a value that opens a heading among numbered ones',
    '## 1. Cards\n\n### 30 Day Trial\n\nThe desk must lend.\n',
    (text) => text.replace('30', '14'),
  ],
  [
    'an error’s code',
    '| Code | Meaning |\n|---|---|\n| E-401 | The member is not signed in |\n',
    (text) => text.replace('401', '403'),
  ],
  ['a unit that is written as a quotation mark', 'The shelf must be 5" deep.\n', (text) => text.replace('"', "'")],
  ['a size under No.', '| No. | Price |\n|---|---|\n| 38 | 10 EUR |\n', (text) => text.replace('38', '36')],
  [
    'a number that a wrap left at the start of a line',
    'The desk must lend at most\n\n50. Nobody minds.\n',
    (text) => text.replace('50', '60'),
  ],
  [
    'the nesting of code',
    'The desk must send:\n\n```yaml\nloan:\n  book:\n    id: 1\n  days: 5\n```\n',
    (text) => text.replace('  days', '    days'),
  ],
])('an edit to %s fails the check', async (_, more, edit) => {
  const ws = await planned(`${SPEC}\n${more}`);
  expect((await ws.check()).ok).toBe(true);
  ws.write('loans.md', `${SPEC}\n${edit(more)}`);
  expect((await ws.check()).ok).toBe(false);
});

test('quotation marks around a number are no unit', async () => {
  const ws = await planned(`${SPEC}\nThe desk must show "Error 404" on a 5" screen.\n`);
  ws.edit('loans.md', '"Error 404" on a 5"', '‘Error 404’ on a 5”');
  expect((await ws.check()).problems).toEqual([]);
});

test('a move to another document is a change, and a document’s new name is not', async () => {
  const [erase, list] = ['erase', 'list'].map((verb) => `\nThe user must be able to ${verb} loans.\n`);
  const ws = project({
    'docs/a.md': `# Admins\n${erase}${list}`,
    'docs/b.md': '# Guests\n\nThe user must be able to search.\n',
  });
  await ws.plan({ docs: ['docs'] });
  ws.write('docs/c.md', ws.read('docs/b.md'));
  ws.remove('docs/b.md');
  expect((await ws.check()).ok).toBe(true);
  await ws.plan({ docs: ['docs'] });
  ws.edit('docs/a.md', erase, '');
  ws.write('docs/c.md', ws.read('docs/c.md') + erase);
  expect(kinds(await ws.check())).toEqual(['stale admins-TC-001']);
});

test('a case follows an operation’s id that holds a path', async () => {
  const ws = project({ 'api.json': JSON.stringify(API).replace('/loans', '/loans/{id}') });
  await ws.plan({ docs: ['api.json'] });
  ws.edit('api.json', '"200"', '"201"');
  await ws.plan({ docs: ['api.json'] });
  expect(kinds(await ws.check())).toEqual([`stale ${id(1)}`]);
});

test('without the ledger, the number of a deleted case is still not used again', async () => {
  const ws = await planned(SPEC);
  for (const file of [`${FOLDER}/ledger.json`, caseFile(3)]) ws.remove(file);
  expect((await ws.plan()).changes.added).toEqual([id(4)]);
});
