import { expect, test } from 'vitest';
import { fillerIn, Quotes, unsupported } from '../../src/drafting/verify/index.js';

function linesText(file, text, line = 1) {
  const lineAt = (offset) => line + text.slice(0, offset).split('\n').length - 1;
  return { text, sourceOf: (start, end) => ({ file, line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) }) };
}

const quotes = new Quotes([
  linesText('a.md', 'Intro.\nThe user’s "Save" button is not shown to guests. It holds 1.5 MB.', 10),
  linesText('a.md', 'POST | `/orders` | No', 20),
]);

test.each([
  ["the user's 'save'\n  **button**", 11],
  ['1. The user’s [Save](https://example.com/save) button', 11],
  ['11| b. The user’s "Save" button', 11],
  ['POST | /orders | No', 20],
  ['holds 1.5 MB. POST', 11],
  ['holds 15 MB', undefined],
  ['5 MB', undefined],
  ['button is shown', undefined],
  ['uest', undefined],
  ['', undefined],
])('finds %j at line %s', (quote, line) => {
  expect(quotes.find(quote)?.source.line).toBe(line);
});

test('widens a fragment to its sentence', () => {
  const sentence = 'The user’s "Save" button is not shown to guests.';
  expect(quotes.sentences('shown to guests').quote).toBe(sentence);
});

test.each([
  ['It lasts 60 minutes', 'for one hour', [], []],
  ['It lasts 1 minute', 'for one hour', [], ['number']],
  ['Up to 1000 rows are shown', 'at most 1,000 rows', [], []],
  ['It is blocked after 5 attempts within 20 minutes', '5 attempts within 15 minutes', [], ['number']],
  ['It is blocked after 3 attempts', 'after five attempts', ['Make some attempts'], ['number']],
  ['Two orders are listed', 'orders are listed', ['Place orders A and B'], []],
  ['The total is $30', 'the total is the sum', ['Total: $30'], []],
  ['It shows "Hello, Ann"', 'greets with "Hello, {name}"', ['Sign in'], []],
  ['It shows "Goodbye, Ann"', 'greets with "Hello, {name}"', ['Sign in'], ['message']],
  ['It answers 404 Not Found', 'an unknown id is refused', ['Id: 404'], ['status']],
  ['The row from step 2 is gone, as FR-12 says', 'rows are deleted', [], []],
])('%j against %j', (claim, cited, given, kinds) => {
  expect(unsupported(claim, [cited], given).map(({ kind }) => kind)).toEqual(kinds);
});

test('filler is what would fit any product, unless the author wrote it', () => {
  expect(fillerIn('Verify the feature')).toBe('Verify the feature');
  expect(fillerIn('Export works correctly')).toBe('works correctly');
  expect(fillerIn('Export works correctly offline', ['Export works correctly offline.'])).toBeUndefined();
  expect(fillerIn('Check `A`')).toBeUndefined();
});
