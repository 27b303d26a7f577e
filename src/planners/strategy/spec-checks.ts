import { groupBy } from '../../core/group-by.js';
import { capitalise } from '../../core/text.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { readFacts } from '../../facts/index.js';
import type { CaseIdea } from '../../techniques/case.js';
import { designCases } from '../../techniques/index.js';
import type { Check } from './types.js';

/** More than this is a test plan, which `proofplan plan` writes. */
const MOST_CHECKS = 3;

/** Inputs and oracles for each requirement, by its id: the cases whose result the spec itself gives, and both sides of a limit. */
export function checksByRequirement(documents: Document[], requirements: Requirement[]): Map<string, Check[]> {
  const known = groupBy(designCases(readFacts({ documents, requirements })), ({ basis, boundary, requirementIds }) =>
    basis === 'stated' || boundary ? requirementIds[0] : undefined,
  );
  return new Map(requirements.map(({ id }) => [id, (known.get(id) ?? []).slice(0, MOST_CHECKS).map(checkOf)]));
}

function checkOf({ preconditions, steps, testData, expectedResult, basis }: CaseIdea): Check {
  const joined = (lines: string[]) => lines.map((line) => capitalise(line.replace(/\.$/, ''))).join('. ');
  return {
    input: joined([...preconditions, ...steps, ...testData]),
    oracle: `${joined(expectedResult)}${basis === 'inferred' ? ' (inferred)' : ''}`,
  };
}
