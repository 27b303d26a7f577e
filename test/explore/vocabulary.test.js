import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsOf, chainOf, isPositional } from '../../src/publish/export/playwright/locator.js';
import { readResult, readStep } from '../../src/publish/export/playwright/sentences.js';

test.each([
  ['Navigate to `/a?b=1`', { do: 'goto', value: '/a?b=1' }],
  ['Go to /cart.', { do: 'goto', value: '/cart' }],
  ['Click "Save and close" button', { do: 'click', element: '"Save and close" button' }],
  ['Enter name "Wire Transfer" in name field', { do: 'fill', value: 'Wire Transfer', element: 'name field' }],
  ['Enter password "{{PASSWORD}}"', { do: 'fill', value: '{{PASSWORD}}', element: 'password' }],
  ['Type `<b>x</b>` into "Title"', { do: 'fill', value: '<b>x</b>', element: '"Title"' }],
  ['Fill the name with `Ann`', { do: 'fill', value: 'Ann', element: 'the name' }],
  ['Select "Spain" from the country dropdown', { do: 'select', value: 'Spain', element: 'the country dropdown' }],
  ['Press Enter', { do: 'press', value: 'Enter' }],
  ['Check the terms checkbox', { do: 'check', element: 'the terms checkbox' }],
  ['Verify the total shows "9.90"', { do: 'shows', value: '9.90', element: 'the total' }],
  ['Verify the dialog is visible', { do: 'visible', element: 'the dialog' }],
  ['Navigate to `/orders/{id}`'],
  ['Click Save and reload'],
  ['Click Save twice'],
  ['I click "Save"', { do: 'click', element: '"Save"' }],
  ['I am on `/cart`', { do: 'goto', value: '/cart' }],
  ['Check the total'],
  ['Enter a title of 3 characters'],
  ['Enter "<a long name>" in the name field'],
  ['Verify no dialog is visible'],
  ['Verify the total shows ""'],
])('the step %s', (text, move) => {
  expect(readStep(text)).toEqual(move);
});

test.each([
  ['The system shows "This room is taken"', { do: 'shows', value: 'This room is taken' }],
  ['The error message "No access" is displayed.', { do: 'shows', value: 'No access' }],
  ['"Dune" appears in the Loans list', { do: 'shows', value: 'Dune', element: 'the Loans list' }],
  ['The system does not show "Taken"', { do: 'shows', value: 'Taken', not: true, stays: true }],
  ['I see "Done"', { do: 'shows', value: 'Done' }],
  ['The user sees "Dune" in the Loans list', { do: 'shows', value: 'Dune', element: 'the Loans list' }],
  ['I should not see "Done"', { do: 'shows', value: 'Done', not: true, stays: true }],
  ['Another user sees "Done"'],
  ['The modal closes', { do: 'visible', element: 'The modal', not: true }],
  ['You are taken to `/done`', { do: 'url', value: '/done' }],
  ['The system shows "Taken" and keeps the form'],
  ['The system shows "Hello <name>"'],
  ['No list shows "Dune"'],
  ['A success notification appears'],
  ['The order is paid'],
])('the result %s', (text, move) => {
  expect(readResult(text)).toEqual(move);
});

test('a selector is a string or literal locator calls, and never other code', () => {
  expect(callsOf(`[name='a']`)).toEqual([{ method: 'locator', first: "[name='a']" }]);
  const chain = "getByRole('row').filter({ hasText: 'Dune' }).getByRole('button', { name: 'Pay', exact: true })";
  expect(chainOf(callsOf(`page.${chain}`))).toBe(chain);
  for (const code of ["getByText('a'); stop()", 'getByText(name)', "getByText('a').evaluate('b')"])
    expect(callsOf(code)).toBeUndefined();
});

test('any name survives in a selector', () => {
  const text = fc.string({ minLength: 1, unit: fc.constantFrom("'", '"', '\\', '\n', '\u2028', 'n', ')', ', a: 1') });
  fc.assert(
    fc.property(text, (name) => {
      const calls = [{ method: 'getByRole', first: name, options: { name } }];
      expect(callsOf(chainOf(calls))).toEqual(calls);
    }),
    { seed: 1 },
  );
});

test.each([
  ["getByRole('row').first()", true],
  ['li:nth-child(2) a', true],
  ['//ul/li[2]', true],
  ['li >> nth=0', true],
  ['#first-name', false],
])('%s is positional: %s', (selector, positional) => {
  expect(isPositional(callsOf(selector))).toBe(positional);
});
