import { expect, test } from 'vitest';
import { placedSentences } from '../../../../src/evidence/requirements/classifier/sentences.js';
import { documentOf } from './support.js';

test('a sentence knows what leads into it, and a heading ends that', async () => {
  const document = await documentOf(
    '# Loans',
    'Members borrow tools. A loan shows:',
    '',
    '- Its dates',
    '  - The day it is due',
    '- Its tool',
    '',
    '## Fees',
    '- One a day',
  );
  expect(placedSentences(document).map(({ text, leadIn }) => [text, leadIn])).toEqual([
    ['Members borrow tools.', undefined],
    ['A loan shows:', undefined],
    ['Its dates', 'A loan shows:'],
    ['The day it is due', 'Its dates'],
    ['Its tool', 'A loan shows:'],
    ['One a day', undefined],
  ]);
});

test('the items of one list are a group, apart from their lead-in and from a list within', async () => {
  const document = await documentOf('A loan shows:', '', '- Dates', '  - Start', '  - End', '- Tool');
  const [leadIn, dates, start, end, tool] = placedSentences(document).map(({ group }) => group);
  expect([tool, end]).toEqual([dates, start]);
  expect(new Set([leadIn, dates, start]).size).toBe(3);
});
