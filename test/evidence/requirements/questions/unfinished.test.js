import { expect, test } from 'vitest';
import { ask, spec } from './ask.js';

test.each([
  'The kiosk must hold TBD tickets.',
  'The kiosk must close at [NEEDS CLARIFICATION: which hour? Ask operations.]',
  'The kiosk must [specific capability].',
  'The kiosk must lock after X minutes.',
  'The kiosk must charge a fee, to be confirmed.',
  'The kiosk must print a logo (TODO: pick one).',
  'Der Automat muss nach TBD Minuten sperren.',
  '系统必须在超时后锁定，时长待定。',
])('"%s" holds one placeholder', async (statement) => {
  expect(await ask(spec([statement]))).toMatchObject([{ kind: 'placeholder', source: { line: 5 } }]);
});

test.each([
  'The user must be able to add a todo.',
  'The app must sort the TODO list by date.',
  'The linter must report `TODO: x` comments.',
  'A booking needs to be confirmed.',
  'A zone is required to be specified.',
  'The rider must press [Add ticket].',
  'The gate must display Welcome, [first name].',
  'The kiosk must follow [the fare table](fares.md).',
])('"%s" holds none', async (statement) => {
  expect(await ask(spec([statement]))).toEqual([]);
});

test('a metadata table is not asked about, but a table of values is', async () => {
  const tables = '| Field | Value |\n|---|---|\n| Owner | TBD |\n\n| Part | Value |\n|---|---|\n| Paper width | TBD |';
  expect(await ask(spec([], `## Hardware\n\n${tables}`))).toMatchObject([
    { text: 'In "Paper width | TBD", "TBD" is a placeholder. What belongs there?' },
  ]);
});

test('open questions are raised, less those that are answered or come from a template', async () => {
  const list = [
    '- Do children travel free?',
    '- Are dogs allowed? Answer: yes, on a lead.',
    '- [x] Is there a night fare?',
    '- What parts of the design do you expect to settle later?',
    '- Pricing for bicycles',
  ];
  const questions = await ask(spec([], `## Open questions\n\n${list.join('\n')}`));
  expect(questions.map(({ text }) => text)).toEqual([
    'The author lists this as open: "Do children travel free?" What was decided?',
    'The author lists this as open: "Pricing for bicycles". What was decided?',
  ]);
});

test('a section that says there are none raises none', async () => {
  expect(await ask(spec([], '## Unresolved questions\n\n- None at present.'))).toEqual([]);
});

test('only an edge case without an answer is raised', async () => {
  const list = [
    '- What if the power fails mid-print?',
    '- What if the coin box is full? The slot closes.',
    '- What if the card is bent?\n  - The reader ejects it.',
  ];
  expect(await ask(spec([], `## Edge cases\n\n${list.join('\n')}`))).toMatchObject([
    { kind: 'open-question', text: expect.stringContaining('power fails') },
  ]);
});

test('a point that the prose leaves undecided is raised', async () => {
  expect(await ask(spec([], '## Fares\n\nWe still need to decide who pays for reprints.'))).toMatchObject([
    { kind: 'open-question', blocking: false },
  ]);
});
