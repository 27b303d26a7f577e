import type { Requirement } from '../evidence/requirements/types.js';
import type { CaseIdea } from './case.js';

/** The case of a requirement that no fact describes: its own words, and no pretence of steps. */
export function checklistCase({ id, text, quote }: Requirement): CaseIdea {
  return {
    requirementIds: [id],
    depth: 'checklist',
    technique: 'requirement',
    purpose: 'stated',
    basis: 'stated',
    path: 'main',
    title: text,
    preconditions: [],
    steps: [],
    expectedResult: [quote],
    testData: [],
  };
}
