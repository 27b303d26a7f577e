import { expect, test } from 'vitest';
import { overlap, sharedTerms, terms } from '../../src/language/terms.js';

test('terms are stems of content words, with identifiers split', () => {
  expect([...terms("The rider's `maxRetries` mustn't exceed 3 retries")]).toEqual(['rider', 'max', 'retri', 'exce']);
});

test('overlap is the share of terms in common', () => {
  const [a, b] = [terms('print the tickets'), terms('a printed receipt')];
  expect(sharedTerms(a, b)).toEqual(['print']);
  expect(overlap(a, b)).toBeCloseTo(1 / 3);
  expect(overlap(terms('the'), terms('of'))).toBe(0);
});
