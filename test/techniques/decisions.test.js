import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clausesOf, logicOf } from '../../src/facts/logic.js';
import { decisions } from '../../src/techniques/decisions.js';
import { casesFor } from '../support/design.js';

const rowsOf = (sentence) =>
  casesFor(`- FR-1: ${sentence}`).flatMap(({ decision, basis }) =>
    decision ? `${decision.conditions.map(({ holds }) => Number(holds)).join('')} ${decision.outcome} ${basis}` : [],
  );

test.each([
  ['the room is large and the member is new', { all: ['the room is large', 'the member is new'] }],
  ['the link has expired or the code is wrong', { any: ['the link has expired', 'the code is wrong'] }],
  ['the code is empty or stale', { any: ['the code is empty', 'the code is stale'] }],
  [
    'the bill is due and either the card is saved or the wallet is full',
    { all: ['the bill is due', { any: ['the card is saved', 'the wallet is full'] }] },
  ],
])('clauses are parted: %s', (text, logic) => {
  expect(logicOf(text)).toEqual(logic);
});

test.each([
  'the name and the email are valid',
  'the user has a name and an address that is valid',
  'the cart is empty and the user is new or the banner is off',
  'the user is not an owner or an admin',
  'the code is not known, not active, or expired',
  'no file is selected or uploaded',
  'the count is five or more',
  'the user picks the files and the shared folders',
])('a condition of uncertain structure stays whole: %s', (text) => {
  expect(logicOf(text)).toBe(text);
});

test('only what the sentence gives is stated', () => {
  const both = 'the room is large and the member is new';
  expect(rowsOf(`If ${both}, the system shall ask twice.`)).toEqual([
    '11 true stated',
    '01 false inferred',
    '10 false inferred',
  ]);
  expect(rowsOf(`The system shall ask twice only if ${both}.`)).toEqual([
    '11 true inferred',
    '01 false stated',
    '10 false stated',
  ]);
  expect(rowsOf('The system shall ask twice unless the room is small.')).toEqual(['0 true stated', '1 false inferred']);
  expect(rowsOf('If the room is free, the system shall book it; otherwise it shall queue it.')).toEqual([
    '1 true stated',
    '0 false stated',
  ]);
});

test('a denial gets no row in which it fails to happen', () => {
  expect(rowsOf('If the room is shut or the desk is away, the system shall not book.')).toEqual([
    '10 true stated',
    '01 true stated',
  ]);
});

test('rows agree with the logic, and each clause decides alone in some pair of them', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 2 },
      fc.constant(null),
      fc.tuple(fc.constantFrom('all', 'any'), fc.array(tie('tree'), { minLength: 2, maxLength: 3 })),
    ),
  }));
  const holdsIn = (logic, values) =>
    typeof logic === 'string'
      ? values[logic]
      : (logic.all?.every((part) => holdsIn(part, values)) ?? logic.any.some((part) => holdsIn(part, values)));
  fc.assert(
    fc.property(tree, (shape) => {
      let next = 0;
      const build = (node) => (node ? { [node[0]]: node[1].map(build) } : `c${next++}`);
      const logic = build(shape);
      const fact = { kind: 'condition', requirementId: 'R', logic, sense: 'if', outcome: 'it rings', events: [] };
      const rows = decisions([fact]).map(({ decision }) => decision);
      expect(rows).toHaveLength(next + 1);
      for (const { conditions, outcome } of rows)
        expect(holdsIn(logic, Object.fromEntries(conditions.map(({ text, holds }) => [text, holds])))).toBe(outcome);
      const differsIn = (a, b) => a.conditions.filter(({ holds }, at) => holds !== b.conditions[at].holds);
      const deciding = rows.flatMap((a) =>
        rows.flatMap((b) => (a.outcome !== b.outcome && differsIn(a, b).length === 1 ? differsIn(a, b)[0].text : [])),
      );
      expect(new Set(deciding)).toEqual(new Set(clausesOf(logic)));
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('two events are given no order that the sentence does not give', () => {
  const [both] = casesFor('- FR-1: When the lever is pulled and the fare has been paid, the gate shall open.');
  expect(both.steps).toEqual([expect.stringContaining('the lever is pulled and the fare has been paid')]);
});

test.each([
  'WHILE the desk is shut, OR WHILE only one clerk is in, THE Kiosk SHALL hide the bell.',
  'If the printer is offline, the message is inline and everything else still works.',
  'Clearing storage deletes the profile unless the user has exported it.',
  'The tray opens only when something is waiting, carrying a count and announcing itself.',
])('no row is derived where it is unsure which words make the condition: %s', (sentence) => {
  expect(casesFor(`- FR-1: ${sentence}`).filter(({ decision }) => decision)).toEqual([]);
});
