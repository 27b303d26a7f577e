import { describe, expect, test } from 'vitest';
import { asCommand, asResult } from '../../src/techniques/clauses.js';
import { casesFor, design } from '../support/design.js';

const scriptOf = ({ preconditions, steps, expectedResult }) => [
  preconditions.filter((line) => !line.startsWith('Context: ')),
  steps,
  expectedResult,
];
const stated = (sentence) => casesFor(`- FR-1: ${sentence}`).find(({ purpose }) => purpose === 'stated');

describe('a sentence with a trigger', () => {
  test.each([
    ['When a member cancels a booking, the system shall free the room.', 'cancel a booking', 'frees the room'],
    ['WHEN the user presses Enter THE Editor SHALL commit the text', 'Press Enter', 'The Editor commits the text'],
    ['IF the disk is full THEN the job SHALL stop', 'the disk is full', 'The job stops'],
    ['If the name, email or phone is empty, the form shall warn.', 'the name, email or phone is empty', 'form warns'],
    ['The system shall hide the banner when the user clicks Close.', 'Click Close', 'The system hides the banner'],
    ['When a guest unchecks their box, the system shall warn.', 'A guest unchecks their box', 'The system warns'],
    ['When an order is paid, the system shall send a receipt.', 'an order is paid', 'The system sends a receipt'],
    ['WHEN the session expires THEN the system SHALL sign the user out', 'the session expires', 'signs the user out'],
    ['If the label is "a, then b", the system shall print it.', '"a, then b"', 'The system prints it'],
  ])('is cut into a step and a result: %s', (sentence, step, result) => {
    const { depth, steps, expectedResult } = stated(sentence);
    expect(depth).toBe('designed');
    expect(steps).toEqual([expect.stringContaining(step)]);
    expect(expectedResult).toEqual([expect.stringContaining(result)]);
  });

  test.each([
    'When the report is ready, the header, the footer and the menu shall be hidden.',
    'When the user leaves, the system clears the cache, and the server shall end the call.',
    'If the file is new, the system shall add it; if the file is old, the system shall skip it.',
    'The system shall record when the user last signed in.',
    'The system shall allow users to choose when reminders are sent.',
    'The system shall save the file and warn the user when the disk is full.',
    'The system shall end the call after 10 seconds when the line is lost and display an error.',
    'The system shall keep the draft even if the browser is closed.',
    'The system shall behave as if the user is signed out.',
    'The system shall list the changes made when the device is offline.',
    'The search shall start at the selection if there is one, or at the end.',
    'The system shall not show prices unless the user is signed in.',
    'Where possible, the system shall cache results.',
    'If it is empty, the system shall drop the note.',
    'Custom fonts only when the theme has none.',
  ])('stays whole on the checklist where it could be cut in two ways: %s', (sentence) => {
    expect(stated(sentence)).toMatchObject({
      depth: 'checklist',
      steps: [],
      expectedResult: [expect.stringContaining(sentence)],
    });
  });
});

test.each([
  ['the user clicks Save', 'Click Save'],
  ['an admin opens the log and deletes a line', 'As an admin, open the log and delete a line'],
  ['a user types a query AND presses Enter', 'Type a query and press Enter'],
  ["a user with 'viewer' role tries to pay", "As a user with 'viewer' role, try to pay"],
  ['I submit the form', 'Submit the form'],
  ['the user edits their profile', undefined],
  ['user changes are saved', undefined],
  ['user requests exceed the quota', undefined],
  ['the admin reviews page loads', undefined],
  ['the user saves and the server is down', undefined],
  ['no user signs in', undefined],
  ['the scheduler starts a job', undefined],
])('only a person’s action becomes a command: %s', (clause, command) => {
  expect(asCommand(clause)).toBe(command);
});

test.each([
  ['THE System SHALL NOT log passwords', 'The System does not log passwords'],
  ['the note shall be kept', 'The note is kept'],
  ['the app must automatically apply the code', 'The app automatically applies the code'],
  ['the system shall show "MUST"', 'The system shows "MUST"'],
  ['the notes shall be kept', 'The notes shall be kept'],
  ['the system shall retry and report status', 'The system shall retry and report status'],
  ['the system shall no longer accept input', 'The system shall no longer accept input'],
  ['the system shall rollback the change', 'The system shall rollback the change'],
  ['the system should warn', 'The system should warn'],
])('"shall" goes only where the verb is sure to agree: %s', (clause, result) => {
  expect(asResult(clause)).toBe(result);
});

test('a scenario keeps its pronouns', () => {
  const [only] = casesFor('- Given a parcel is weighed, when it tips the scale, then a label is printed');
  expect(scriptOf(only)).toEqual([['A parcel is weighed'], ['It tips the scale'], ['A label is printed']]);
});

test('each leaf of an If/Else list has every condition above it', () => {
  const { cases } = design(`# Tickets

## Fares

- If the rider has a pass, then:
  - The fare is waived.
- Else:
  - If the trip is in one zone:
    - The fare is the short fare.
  - Otherwise, the fare is the long fare.
`);
  const leaves = cases.filter(({ depth }) => depth === 'designed');
  expect(leaves.map(({ expectedResult }) => expectedResult)).toEqual([
    ['The fare is waived'],
    ['The fare is the short fare'],
    ['The fare is the long fare'],
  ]);
  const [first, second, third] = leaves.map((each) => scriptOf(each).slice(0, 2).flat().join('\n'));
  expect(first).toMatch(/situation: the rider has a pass$/);
  expect(second).toMatch(/not hold: the rider has a pass\n.*situation: the trip is in one zone$/);
  expect(third).toMatch(/none of these holds: the rider has a pass; the trip is in one zone$/);
  expect(leaves[2].evidence.map(({ source }) => source.line)).toEqual([5, 8]);
});

test('a row of situation and results is a case, with its other cells as data', () => {
  const [only] = casesFor(
    '| Condition | HTTP Status | Retry |\n|---|---|---|\n| The card is blocked | 402 | No |',
    'Errors',
  );
  expect(only.steps).toEqual([expect.stringContaining('the card is blocked')]);
  expect(only).toMatchObject({ expectedResult: ['HTTP Status: 402'], testData: ['Retry: No'] });
});

test('EARS keywords cut a sentence in another language, whose verbs stay as they are', () => {
  const { steps, expectedResult } = stated(
    'WHEN el socio devuelve una herramienta, THE Quiosco SHALL cerrar el préstamo',
  );
  expect([steps, expectedResult]).toEqual([
    [expect.stringContaining('el socio devuelve una herramienta')],
    ['The Quiosco shall cerrar el préstamo'],
  ]);
});

test.each([
  '### 2a. The tool is reserved\n\n1. System refuses the renewal.\n2. Use case ends.',
  '- 2a. The tool is reserved:\n  - 2a1. System refuses the renewal.\n  - 2a2. Use case ends.',
])('an alternative flow of a use case is set off by its title: %j', (flow) => {
  const main = '## Main Flow\n\n1. Member clicks Renew.\n2. System shows the new date.';
  const { cases } = design(`# Renew a loan\n\n${main}\n\n## Alternative Flows\n\n${flow}\n`);
  expect(cases.map(({ steps, expectedResult }) => [steps, expectedResult])).toEqual([
    [['As Member, click Renew'], ['System shows the new date']],
    [[expect.stringContaining('the tool is reserved')], ['System refuses the renewal']],
  ]);
});

test.each([
  ['If the slot is taken, the page shows an error.', 'checklist'],
  ['When a member books a slot, the page shows a receipt.', 'designed'],
  ['If the slot is taken, the page shall show an error.', 'designed'],
  ['When I confirm the order, the basket is emptied.', 'designed'],
  ['When a feed is added, the zone reloads.', 'checklist'],
  ['WHILE in month view THE system SHALL hide the times', 'checklist'],
  ['WHEN a feed is added THE system SHALL reload the zone', 'designed'],
  ['WHILE the list is empty THE system SHALL hide the banner', 'designed'],
  ['WHEN the user session expires THE system SHALL clear the cache', 'designed'],
  ['WHEN the user has the Admin role THE system SHALL show the log', 'designed'],
  ['WHEN the system prints a receipt THEN the system SHALL number it', 'checklist'],
  ['WHEN the system receives an order THEN the system SHALL number it', 'designed'],
  ['WHEN generating a receipt THE system SHALL number it', 'checklist'],
  ['WHEN editing a receipt THE system SHALL lock it', 'designed'],
  ['WHEN displaying amounts THEN the system SHALL round them', 'checklist'],
])('steps are written only where there is something to do: %s', (sentence, depth) => {
  expect(casesFor(sentence, 'Business rules').map((each) => each.depth)).toEqual([depth]);
});

test('an edge case with an arrow has steps only where a person acts', () => {
  const cases = casesFor(
    '- Proof before the first wager → reject\n- A player bets twice → the second bet is refused',
    'Edge cases',
  );
  expect(cases.map(({ depth }) => depth)).toEqual(['checklist', 'designed']);
});

test('a checklist case shows the table that it introduces', () => {
  const table = '| Tool | Fee |\n|---|---|\n| Drill | 4 |\n| Saw | 2 |';
  const [first] = casesFor(`The desk shall charge the following fees:\n\n${table}`);
  expect(first.testData).toEqual([expect.stringMatching(/Drill.*Fee: 4/), expect.stringMatching(/Saw.*Fee: 2/)]);
});

test('a checklist case of a row names its columns', () => {
  const table =
    '| Setting | Details | Default |\n|---|---|---|\n| Sleep | The timer stops when the screen is locked | Off |';
  expect(casesFor(table)).toMatchObject([
    { depth: 'checklist', expectedResult: [expect.stringContaining('Default: Off')] },
  ]);
});

test('a checklist case names every line that it stands under', () => {
  const cases = casesFor(
    '**The async flag**\n\n- On nightly runs\n  - Speed\n    - The runner shall wait for each task.',
  );
  expect(cases.at(-1).preconditions.join()).toMatch(/async flag.*nightly runs/);
});
