import { expect, it } from 'vitest';
import { factsOf } from './values.js';

it.each([
  ['The glaze must be one of: matt, gloss or `raw`.', { subject: 'The glaze', values: ['matt', 'gloss', 'raw'] }],
  ['Allowed file types: PNG, JPEG', { subject: 'file types', values: ['PNG', 'JPEG'] }],
  ['`unit`: must be one of "kg", "lb"', { subject: '`unit`', values: ['kg', 'lb'] }],
  ['The title cannot be empty.', { kind: 'required', field: 'The title' }],
  ['`shelf` (string, required)', { kind: 'required', field: '`shelf`' }],
  ['The name field is required.', { kind: 'required', field: 'The name' }],
  ['At least one of email or phone must be provided.', { kind: 'any-of', among: 'email or phone' }],
  ['Search shall respond within 300 ms.', { metric: 'latency', threshold: 'within 300 ms' }],
  ['The gateway shall handle at least 800 requests per second.', { figure: '800 requests per second' }],
  ['The portal shall support up to 2,000 concurrent users.', { metric: 'capacity' }],
  ['The service shall have 99.95% uptime.', { metric: 'availability' }],
])('reads one fact in: %s', (text, expected) => {
  expect(factsOf(text)).toMatchObject([expected]);
});

it('reads each of several required fields', () => {
  expect(factsOf('Required fields: date, room, host').map(({ field }) => field)).toEqual(['date', 'room', 'host']);
});

it('reads no required input among the fields of a data model', () => {
  expect(factsOf('Required fields: date, room', { section: ['Data model'] })).toEqual([]);
});

it.each([
  'The state is one of open, shut.',
  'The glaze must be one of matt, gloss, etc.',
  'The glaze must not be one of matt, gloss.',
  'HTTPS is required.',
  'The name field is not required.',
  'The system shall validate that required fields are filled.',
  'The filter must match at least one of the tags.',
  'The code must be entered within 5 minutes.',
  'The report shall be returned within 3 days.',
])('reads none in: %s', (text) => {
  expect(factsOf(text)).toEqual([]);
});
