import type { Target } from '../facts/values/types.js';
import type { CaseIdea } from './case.js';
import { asLine, asResult } from './clauses.js';
import { asName } from './inputs.js';
import { factsOf, type Technique } from './technique.js';

const METHODS: Record<Target['metric'], (target: Target) => string[]> = {
  latency: ({ activity }) => [
    `Time this from its start to its result: “${asResult(activity)}”`,
    'Repeat at least 20 times (100 for a percentile), under any load that the target names, and note each time',
  ],
  throughput: ({ figure }) => [
    `Raise the load to ${figure} with a load tool, and hold it there`,
    'Count the operations that complete and those that fail',
  ],
  capacity: ({ figure }) => [
    `Build up to ${figure} with a load tool`,
    'At that level, carry out the usual operations, and note their times and those that fail',
  ],
  availability: () => [
    'Probe the service once a minute over the period that the target names, or else over an agreed one',
    'Work out the share of probes that succeed',
  ],
};

/** One measured case for each target. No figure of a target is ever tried as an input. */
export const performance: Technique = (facts) =>
  factsOf(facts, 'target').map(
    (target): CaseIdea => ({
      requirementIds: [target.requirementId],
      depth: 'designed',
      technique: 'performance',
      purpose: `performance:${target.metric}`,
      basis: 'stated',
      path: 'main',
      type: 'Performance',
      category: 'Integration',
      title: `Measure ${target.metric}: ${asName(asLine(target.activity))} ${target.threshold}`,
      preconditions: [],
      steps: METHODS[target.metric](target),
      expectedResult: [`The figures meet the target: “${target.quote}”`],
      testData: [`Threshold: ${target.threshold}`],
    }),
  );
