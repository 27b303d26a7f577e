import { expect, test } from 'vitest';
import { WEAKNESSES } from '../../../../src/evidence/requirements/questions/weak-words.js';
import { ask, spec } from './ask.js';

// The pattern's name, a statement that has the fault, and one that looks like it and has none.
const VAGUE = [
  ['speed', 'The timetable must load quickly.', 'The timetable must load quickly, in under 2 seconds.'],
  [
    'impact',
    'Auditing must not degrade checkout performance.',
    'Auditing must not degrade performance by more than 5%.',
  ],
  [
    'handling',
    'The kiosk must handle paper jams gracefully.',
    'The kiosk must handle jams gracefully by calling staff.',
  ],
  ['working', 'Refunds must work correctly offline.', 'Refunds must work offline as well as online.'],
  ['message', 'A bad card must produce a helpful error.', 'A bad card must produce a helpful error naming the bank.'],
  ['ease', 'The seat map must be intuitive.', 'The kiosk must save routes so that booking is easy.'],
  ['look', 'The receipt must look professional.', 'The receipt must have a modern design (see the mock-up).'],
  ['reliability', 'The gate must be highly available.', 'The gate must be highly available, at 99.9% a month.'],
  ['scale', 'The gate must cope with peak load.', 'The gate must cope with a peak load of 90 riders a minute.'],
  ['security', 'Card numbers must be stored securely.', 'Card numbers must be stored securely with AES-256.'],
  ['unnamed-standard', 'The kiosk must follow industry best practices.', 'The kiosk must follow OWASP best practices.'],
  [
    'unlisted-content',
    'The receipt must show all relevant details.',
    'The receipt must show relevant details: fare and date.',
  ],
  ['escape', 'The kiosk must give change where possible.', 'The kiosk must create the folder if needed.'],
  ['screens', 'The page must be mobile-friendly.', 'The page must be mobile-friendly from 320 px.'],
  ['quantity', 'The gate must close after a few seconds.', 'The gate must close after a few seconds, at most 5.'],
  ['any-way', 'The best fare must be marked in some way.', 'The best fare must be marked in some way, such as a star.'],
  ['open-list', 'The kiosk must take coins, notes, etc.', 'The kiosk must take cash, such as coins, notes, etc.'],
];

test('every pattern has an example', () => {
  expect(VAGUE.map(([name]) => name).sort()).toEqual(WEAKNESSES.map(({ name }) => name).sort());
});

test.each(VAGUE)('%s: asks about "%s"', async (name, faulty, sound) => {
  const { ask: question } = WEAKNESSES.find((pattern) => pattern.name === name);
  expect(await ask(spec([faulty]))).toMatchObject([
    { kind: 'vague', text: expect.stringContaining(question), source: { line: 5 }, requirementIds: ['FR-1'] },
  ]);
  expect(await ask(spec([sound]))).toEqual([]);
});

test('the same words raise nothing outside what a requirement demands', async () => {
  expect(
    await ask(
      spec(['When a rider taps quickly, the gate must open.'], '## Background\n\nRiders grow impatient quickly.'),
    ),
  ).toEqual([]);
});

test('a question quotes the words in their sentence and asks for the measure', async () => {
  const [{ text }] = await ask(spec(['The timetable must load quickly.']));
  expect(text).toBe(
    'In "The timetable must load quickly", "quickly" has no time limit. Within how many seconds, and under what load?',
  );
});

test('a scenario can give the measure', async () => {
  const requirement = '# Kiosk\n\n### Requirement: Jams\n\nThe kiosk SHALL handle paper jams gracefully.\n\n';
  const scenario = '#### Scenario: Jam\n\n- **WHEN** the paper jams\n- **THEN** the kiosk shows a QR ticket\n';
  expect(await ask(requirement)).toHaveLength(1);
  expect(await ask(requirement + scenario)).toEqual([]);
});

test.each([
  ['The seat map must be intuitive.', true],
  ['The kiosk must handle jams gracefully.', true],
  ['The kiosk must hold TBD tickets.', true],
  ['The kiosk must print a ticket quickly.', false],
  ['The kiosk must respond quickly and lock the drawer.', false],
  ['The kiosk must print a logo (TODO: pick one).', false],
  ['The kiosk must charge a fee, to be confirmed.', false],
  ['The kiosk must lock after X minutes.', false],
])('"%s" blocks its test: %s', async (statement, blocking) => {
  expect(await ask(spec([statement]))).toMatchObject([{ blocking }]);
});

test.each(['Non-goals', 'Future work', 'Background'])('nothing is asked under "%s"', async (heading) => {
  expect(await ask(spec([], `## ${heading}\n\nThe map should load quickly. Its colour is TBD.`))).toEqual([]);
});

test('words in a message or a code span are not the author’s criteria', async () => {
  expect(await ask(spec(['The kiosk must show "Please pay quickly" and call `retry_gracefully`.']))).toEqual([]);
});
