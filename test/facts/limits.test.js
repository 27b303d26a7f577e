import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boundaryValues } from '../../src/facts/values/boundary-values.js';
import { factsOf, limitsOf } from './values.js';

describe('a limit is read', () => {
  it.each([
    ['A nickname must be 2-40 characters.', '2..40'],
    ['A shelf name cannot be longer than 48 characters.', '..48'],
    ['No post may contain more than 280 characters.', '..280'],
    ['The door code must be 4 digits.', '4..4'],
    ['A crate holds at most a dozen bottles.', '..12'],
    ['A raffle needs at least three prizes and at most nine.', '3..9'],
    ['A committee shall consist of not fewer than three nor more than seven members.', '3..7'],
    ['The heading must be at least 0 and below 360.', '0..359'],
    ['The fee must be less than £10.', '..9.99'],
    ['Renters must be 25 or older.', '25..'],
    ['Sellers can upload up to 6 photos.', '..6'],
    ['The kiln shall accept settings from -5 to 1,200 degrees.', '-5..1200'],
    ['The system shall prevent a reader from borrowing more than 3 books.', '..3'],
    ['WHEN a clerk adds a shelf, THE Store SHALL validate that the name is at least 2 characters long', '2..'],
    ['Each card is limited to 50 labels.', '..50'],
    ['Maximum upload size: 100 MB', '..100'],
    ['Handle: required, min 3, max 30 characters', '3..30'],
    ['`per_page`: Rows to show (default: 30, max: 100)', '..100'],
    ['The form shall accept a note (max 300 characters).', '..300'],
    ['At least one recipient must be selected.', '1..'],
    ['Photos larger than 5 MB are rejected.', '..5'],
    ['The API rejects quantities below 1 or above 99.', '1..99'],
    ['If the quantity is not between 1 and 99, an error is shown.', '1..99'],
    ['WHEN the name is empty or exceeds 64 characters THEN the form SHALL reject it', '..64'],
    ['Orders over $75 ship free.', '~75.01..'],
    ['The horn sounds when the gap is less than 3 metres.', '~..2'],
    ['The card is retained after three wrong PINs.', '~3..'],
    ['On the fourth retry, the job is parked.', '~4..'],
    ['If there are more than 3 failed attempts, the account is blocked.', '~4..'],
    ['If the count is at least 3, the form shall hide the validation error.', '~3..'],
    ['Orders over $50 cannot be charged shipping.', '~50.01..'],
    ['The link expires after 30 minutes.', '~30..'],
  ])('in: %s', (text, expected) => {
    expect(limitsOf(text)).toEqual([expected]);
  });

  it('for each clause that has one', () => {
    const text = 'The title must not exceed 80 characters and the body must not exceed 2,000 characters.';
    expect(factsOf(text).map(({ slot, max }) => [slot.before, max.value])).toEqual([
      ['The title', 80],
      ['the body', 2000],
    ]);
  });

  it('from a bare rate only under a title about limits', () => {
    const text = 'Exports: 12 requests per hour';
    expect(limitsOf(text, { section: ['Rate limiting'] })).toEqual(['..12']);
    expect(limitsOf(text, { section: ['Expected traffic'] })).toEqual([]);
  });
});

describe('no limit is read', () => {
  it.each([
    'The name is no longer limited to 20 characters.',
    'The limit was 60 characters and must now be at most 80 characters.',
    'A batch must hold at most 10⁶ rows.',
    'A batch must hold at most 10^4 rows.',
    'A title must be at most 60 characters, unless it is imported.',
    'The title need not be shorter than 60 characters.',
    'A member may hold more than one role.',
    'The reader shall accept at least 100 tags.',
    'The upper limit for a message is 160 characters.',
    'The page size must be at most 100; larger values are clamped.',
    'The price must be at least 5 above the last bid.',
    'Each ticket must have exactly one owner.',
    'The service requires PostgreSQL >= 14.',
    'The browser version must be at least 110.',
    'Line coverage must be at least 85%.',
    'Memory usage must stay below 256 MB.',
    'Buttons must be at least 48 px.',
    'The job shall retry up to 3 times.',
    'The list shall show at most 5 alerts.',
    'The form shows "Use at least 8 characters".',
    'Label: max 50',
    'Max stamina: 10',
    'If > 8, the rate doubles.',
    'When the battery reaches 20%, the screen dims.',
    'When the window is resized from 767 to 768 px, the grid changes.',
    'If the name is taken or has more than 9 letters, the form shall warn.',
    'The form shall block the submission and ask the user to select at least one room.',
    'The length must be between 1 and 100 and a multiple of 5.',
    'If the seller fails to add at least 3 photos, the form shall warn.',
    'The system shall reject passwords lacking at least 8 characters.',
    'The gateway shall reject at most 3 requests.',
    'The password must contain 2 digits.',
    'The loan must be at most $5M.',
    'The loan must be at most 1.000 EUR.',
    'Drafts remain readable after 30 days.',
    'The system shall check if the code has at least 6 digits.',
  ])('in: %s', (text) => {
    expect(limitsOf(text)).toEqual([]);
  });

  it.each([
    { leadIn: 'These rules do not apply to staff' },
    { english: false },
    { scenario: { given: [], when: [], outcomes: [] } },
    { section: ['Performance'] },
  ])('with %j', (more) => {
    expect(limitsOf('A basket must have at most 9 items.', more)).toEqual([]);
  });
});

it('allows the same values however a bound is worded', () => {
  const wordings = (n) => [
    `A tray must hold at most ${n} cups.`,
    `A tray must hold fewer than ${n + 1} cups.`,
    `A tray cannot hold more than ${n} cups.`,
    `A tray must hold ${n} cups or fewer.`,
    `Trays with ${n + 1} or more cups are refused.`,
    `If a tray has more than ${n.toLocaleString('en-US')} cups, the till rejects it.`,
  ];
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 5_000_000 }), (n) => {
      for (const text of wordings(n)) expect(limitsOf(text)).toEqual([`..${n}`]);
    }),
    { seed: 7, numRuns: 40 },
  );
});

it.each([
  [{ min: { value: 0 }, step: 1, unit: 'items' }, '0+'],
  [{ min: { value: 0 }, step: 1, unit: '' }, '0+ -1-'],
  [{ min: { value: 6 }, max: { value: 6 }, step: 1, unit: 'digits' }, '6+ 5- 7-'],
  [{ max: { value: 0.3, exclusive: true }, step: 0.1, unit: '' }, '0.2+ 0.3-'],
])('gives the boundary values of %j', (range, expected) => {
  const values = boundaryValues(range).map(({ value, inside }) => `${value}${inside ? '+' : '-'}`);
  expect(values.join(' ')).toBe(expected);
});
