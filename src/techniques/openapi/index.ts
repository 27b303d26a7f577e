import { groupsOf } from '../../core/group-by.js';
import { codeSpan } from '../../core/markdown.js';
import { counted } from '../../core/text.js';
import type { ApiOperation } from '../../facts/values/types.js';
import { factsOf, type Technique } from '../technique.js';
import { type ApiCase, constraintCases, responseCase, securityCases, successCase } from './cases.js';
import { isOutage } from './provocations.js';

/** With more secured operations than this, those of one tag share their case without credentials. */
const MOST_SINGLE_GUARDS = 25;

/** A case that operations with the same key can share. */
interface Shareable {
  key: string;
  fact: ApiOperation;
  idea: ApiCase;
}

/** Requests and their answers for each operation of an OpenAPI description. */
export const openapi: Technique = (facts) => {
  const operations = factsOf(facts, 'operation');
  const crowded = operations.filter(({ securityId }) => securityId).length > MOST_SINGLE_GUARDS;
  const single: ApiCase[] = [];
  const shared: Shareable[] = [];
  for (const fact of operations) {
    const own = [successCase(fact), ...constraintCases(fact)];
    const guards = securityCases(fact);
    single.push(...own);
    for (const idea of guards)
      shared.push({ key: crowded ? `${fact.part} ${idea.expectedResult}` : fact.requirementId, fact, idea });
    const proved = new Set([...own, ...guards].flatMap(({ requirementIds }) => requirementIds));
    for (const response of fact.operation.responses.filter(
      ({ status }) => !proved.has(fact.responseIds[status] ?? ''),
    )) {
      const idea = responseCase(fact, response);
      const key = `${response.status} ${response.description} ${response.digest}`;
      if (isOutage(response)) shared.push({ key, fact, idea });
      else single.push(idea);
    }
  }
  return [...single, ...groupsOf(shared, ({ key }) => key).flatMap(folded)].map((idea) => ({
    depth: 'designed',
    ...idea,
    technique: 'openapi',
    category: 'Integration',
  }));
};

/** One case that takes several operations through the same check. */
function folded([first, ...others]: Shareable[]): ApiCase[] {
  if (!first || others.length === 0) return first ? [first.idea] : [];
  const { idea } = first;
  return [
    {
      ...idea,
      requirementIds: [first, ...others].flatMap((each) => each.idea.requirementIds),
      title: `${idea.title} (and ${counted(others.length, 'other operation')})`,
      steps: [...idea.steps, 'Do the same with each of the other operations in the test data'],
      testData: [
        ...idea.testData,
        `Other operations: ${others.map(({ fact }) => codeSpan(fact.operation.route)).join(', ')}`,
      ],
    },
  ];
}
