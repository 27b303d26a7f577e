import { listed } from '../../core/text.js';
import type { Setting } from '../../evidence/requirements/notations.js';
import type { Environment } from '../../facts/types.js';
import type { CaseIdea } from '../case.js';
import { factsOf, type Technique } from '../technique.js';
import { pairwiseRows } from './matrix.js';
import { areCompatible, covers, dimensionsOf } from './model.js';

/** A longer list would multiply the rows beyond review, so it gets one case of its own. */
const MOST_VALUES = 10;
const RUN = 'the smoke cases of this plan, or its first cases if it has none';

/** Every supported pair of browser, platform, device and language, in as few rows as are found. */
export const pairs: Technique = (all) => {
  const facts = factsOf(all, 'environment');
  const dimensions = dimensionsOf(facts);
  const compatible = (first: Setting, second: Setting) => areCompatible(first, second, facts);
  const combined = dimensions.filter(({ length }) => length <= MOST_VALUES);
  const rows = combined.some(({ length }) => length > 1) ? pairwiseRows(combined, compatible) : [];
  const inRows = new Set(rows.flat());
  const rest = dimensions
    .filter(({ length }) => length > 1)
    .map((values) => values.filter((value) => !inRows.has(value)))
    .filter(({ length }) => length > 0);
  return [...rows.map((row) => rowCase(row, facts)), ...rest.map((values) => seriesCase(values, facts))];
};

function base(values: Setting[], facts: Environment[]) {
  const proven = facts.filter(({ supported, setting }) => supported && values.some((value) => covers(setting, value)));
  return {
    requirementIds: [...new Set(proven.map(({ requirementId }) => requirementId))],
    depth: 'designed',
    basis: 'stated',
    path: 'rare',
    type: 'Compatibility',
    preconditions: values.some(({ label }) => label.endsWith('+'))
      ? ['The oldest supported versions are installed']
      : [],
    testData: [...new Set(proven.map(({ quote }) => `Supported: “${quote}”`))],
  } satisfies Partial<CaseIdea>;
}

function rowCase(row: Setting[], facts: Environment[]): CaseIdea {
  const labels = row.map(({ label }) => label);
  return {
    ...base(row, facts),
    technique: 'pairwise',
    purpose: `configuration:${labels.toSorted().join('+').toLowerCase()}`,
    title: `The product works with ${listed(labels)}`,
    steps: [
      `Set up ${listed(row.map(({ dimension, label }) => `the ${dimension.toLowerCase()} ${label}`))}`,
      `Run ${RUN}`,
    ],
    expectedResult: ['Each of those cases gives its expected result'],
  };
}

function seriesCase(values: Setting[], facts: Environment[]): CaseIdea {
  const dimension = values[0]?.dimension.toLowerCase();
  return {
    ...base(values, facts),
    technique: 'configuration',
    purpose: `configuration:${dimension}`,
    title: `The product works with each ${dimension}: ${values.map(({ label }) => label).join(', ')}`,
    steps: values.map(({ label }, at) => `With ${label}, run ${at === 0 ? RUN : 'the same cases'}`),
    expectedResult: [`Each of those cases gives its expected result with each ${dimension}`],
  };
}
