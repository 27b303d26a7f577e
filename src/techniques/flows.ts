import { capitalise } from '../core/text.js';
import type { CaseIdea } from './case.js';
import { factsOf, type Technique } from './technique.js';

export const flows: Technique = (facts) =>
  factsOf(facts, 'flow').map(
    ({ requirementId, quote, name, given, when, outcomes }): CaseIdea => ({
      requirementIds: [requirementId],
      depth: 'designed',
      technique: 'scenario',
      purpose: 'stated',
      basis: 'stated',
      path: 'main',
      title: name ?? quote,
      preconditions: given.map(capitalise),
      steps: when.map(capitalise),
      expectedResult: outcomes.map(capitalise),
      testData: [],
    }),
  );
