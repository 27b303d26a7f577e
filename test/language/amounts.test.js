import { expect, it } from 'vitest';
import { findAmounts, sameAmount } from '../../src/language/amounts.js';

const read = (text) => findAmounts(text).map(({ value, unit }) => `${value} ${unit}`.trim());

it.each([
  ['1,250 rows', ['1250 rows']],
  ['$2,500.50 or EUR 30', ['2500.5 $', '30 EUR']],
  ['two hundred and twelve seats', ['212 seats']],
  ['thirty (30) days', ['30 days']],
  ['10k events, 2 million users', ['10000 events', '2000000 users']],
  ['from -20°C to 5 °C', ['-20 °C', '5 °C']],
  ['3-20 characters', ['3', '20 characters']],
  ['4 failed sign-in attempts lock it', ['4 failed sign-in attempts']],
  ['a six-digit code', ['6 digit']],
  ['the 3rd try', ['3 try']],
])('reads %s', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

it.each(['SHA-256', 'v2', '1.2.3', '2026-01-31', '09:30', '24/7', '10^4', '10⁶', '2**16', '1e6', 'two-factor', '4xx'])(
  'finds no amount in %s',
  (text) => {
    expect(read(text)).toEqual([]);
  },
);

it.each([
  ['1 hour', '60 minutes', true],
  ['15 seconds', '15 minutes', false],
  ['1 MB', '1024 KB', true],
  ['5', '5 days', true],
])('compares %s with %s', (a, b, same) => {
  expect(sameAmount(findAmounts(a)[0], findAmounts(b)[0])).toBe(same);
});
