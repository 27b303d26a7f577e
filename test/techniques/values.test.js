import { describe, expect, it } from 'vitest';
import { casesFor, design } from '../support/design.js';

const brief = ({ purpose, basis, boundary }) => [purpose, basis, boundary?.value, boundary?.accepted];

describe('boundaries', () => {
  it('state the allowed side of a rule, and infer the refusal', () => {
    expect(casesFor('A shelf name must be between 2 and 9 characters long.').map(brief)).toEqual([
      ['boundary:min:inside', 'stated', 2, true],
      ['boundary:min:outside', 'inferred', 1, false],
      ['boundary:max:inside', 'stated', 9, true],
      ['boundary:max:outside', 'inferred', 10, false],
    ]);
  });

  it("state a refusal in the author's words, in place of the sentence's flow", () => {
    const cases = casesFor('IF a photo exceeds 5 MB THEN the gallery SHALL reject it with "Too big"');
    expect(cases.map(brief)).toEqual([
      ['boundary:max:inside', 'inferred', 5, true],
      ['boundary:max:outside', 'stated', 6, false],
    ]);
    expect(cases[1].steps[0]).toContain('a photo is 6 MB');
    expect(cases[1].expectedResult[0]).toContain('"Too big"');
    expect(cases[1].testData.join()).toContain('one byte more than 5 MB');
  });

  it('give no verdict where a number switches behaviour, and keep the other conditions', () => {
    const cases = casesFor('WHILE the shop is open, WHEN the queue holds more than 6 people, THE Till SHALL ring');
    const tried = cases.filter(({ boundary }) => boundary);
    expect(tried.map(brief)).toEqual([
      ['boundary:min:inside', 'stated', 7, null],
      ['boundary:min:outside', 'inferred', 6, null],
    ]);
    for (const { preconditions } of tried) expect(preconditions).toContain('The shop is open');
  });

  it.each([
    ['A poll must have at least two entries.', '1 entry'],
    ['An invoice must have at least one line.', '0 lines'],
    ['A refund must not exceed $1,200.', '$1,200.01'],
  ])('write the value outside of: %s', (text, value) => {
    expect(casesFor(text).at(-1).testData).toContain(`Value: ${value}`);
  });

  it('leave the rest of a sentence on the checklist', () => {
    const cases = casesFor('A code must be at least 8 characters long and contain a symbol.');
    expect(cases.map(({ depth }) => depth).sort()).toEqual(['checklist', 'designed', 'designed']);
  });

  it('come from each labelled line under a title about limits', () => {
    const cases = casesFor('- Label printing: 8 jobs per minute\n- Stock export: 2 exports per hour', 'Rate limits');
    expect(cases.flatMap(({ boundary }) => boundary?.value ?? [])).toEqual([8, 9, 2, 3]);
  });
});

it('tries the listed values and one other', () => {
  expect(
    casesFor('The glaze must be one of matt, gloss or raw.').map(({ purpose, basis }) => [purpose, basis]),
  ).toEqual([
    ['partition:enumeration:listed', 'stated'],
    ['partition:enumeration:unlisted', 'inferred'],
  ]);
});

it('refuses none of "at least one of"', () => {
  const cases = casesFor('At least one of the three doors must be enabled.');
  expect(cases.map(({ purpose, path }) => [purpose, path])).toEqual([
    ['partition:any-of:one', 'main'],
    ['partition:any-of:none', 'error'],
  ]);
});

it('measures a target, and never tries it as an input', () => {
  const [only, ...others] = casesFor('The catalogue must load in under 2 seconds.');
  expect([only.purpose, only.boundary, others]).toEqual(['performance:latency', undefined, []]);
});

describe('field tables', () => {
  const table = (caption) => `# Kiln

## ${caption}

| Field | Type | Required | Constraints |
|---|---|---|---|
| label | string | Yes | max 12 |
| cone | integer | No | 1-10 |
| glaze | string | No | one of matt, gloss |
`;

  it('give required fields, limits and values', () => {
    const { cases } = design(table('Request fields'));
    expect(cases.flatMap(({ boundary }) => (boundary ? `${boundary.value}${boundary.unit}` : [])).join()).toBe(
      '12characters,13characters,1,0,10,11',
    );
    expect(cases.filter(({ technique }) => technique === 'partitions').map(({ purpose }) => purpose)).toEqual([
      'partition:required:label:missing',
      'partition:enumeration:listed',
      'partition:enumeration:unlisted',
    ]);
  });

  it('give nothing to try where they describe a response', () => {
    expect(design(table('Response fields')).cases.filter(({ depth }) => depth === 'designed')).toEqual([]);
  });
});
