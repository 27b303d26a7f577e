import { groupBy } from '../../core/group-by.js';
import { caseMatcher } from '../../evidence/results/case-ids.js';
import type { Attribution, Targets } from './attribute.js';
import type { Reports } from './read.js';
import type { CaseRun } from './verdict.js';

/**
 * jest-junit writes nothing of a file that failed to load. Where its report is among the results, this gives by case
 * the Jest tests whose files no result comes from, so that the case's other tests cannot pass it.
 */
export function unreportedTests(
  { tests: joined, declared }: Reports,
  attributions: Attribution[],
  features: Targets['features'],
): Map<string, CaseRun[]> {
  const ofJest = joined.filter(({ tests, unsure }) => !unsure && tests.some(({ framework }) => framework === 'jest'));
  if (!ofJest.some(({ result }) => result.suites)) return new Map();
  const reported = new Set(ofJest.flatMap(({ tests }) => tests.map(({ file }) => file)));
  // A result whose test was not found may be the one that seems to be missing.
  const unfound = new Set(attributions.flatMap(({ caseIds }, index) => (joined[index]?.unsure ? caseIds : [])));
  const casesOf = caseMatcher(features.flatMap(({ cases }) => cases.map(({ id }) => id)));
  const missing = declared
    .filter(({ framework, file }) => framework === 'jest' && !reported.has(file))
    .flatMap((test) => casesOf(test).map((id) => ({ id, test })));
  const byCase = groupBy(missing, ({ id }) => (unfound.has(id) ? undefined : id));
  return new Map(
    [...byCase].map(([id, own]) => [
      id,
      own.map(({ test }) => ({ name: test.title, outcome: 'skipped', message: `${test.file} is in no report.` })),
    ]),
  );
}
