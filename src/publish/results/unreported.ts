import { groupBy } from '../../core/group-by.js';
import type { Attribution } from './attribution.js';
import type { Reports } from './read.js';
import type { Targets } from './targets.js';

const message = 'It has tests for the plans, and is in no report. jest-junit leaves out a file that fails to load.';

/** Where a report is jest-junit's: the files with tests for the plans, of which no report has anything. */
export function unreportedFiles({ tests: joined, declared }: Reports, targets: Targets): Attribution[] {
  const ofJest = joined.filter(({ tests, unsure }) => !unsure && tests.some(({ framework }) => framework === 'jest'));
  if (!ofJest.some(({ result }) => result.suites)) return [];
  const reported = new Set(ofJest.flatMap(({ tests }) => tests.map(({ file }) => file)));
  // A result whose test was not found may be the one that seems to be missing.
  const unfound = new Set(targets.known(joined.flatMap(({ result, unsure }) => (unsure ? targets.idsOf(result) : []))));
  const missing = declared.filter(({ framework, file }) => framework === 'jest' && !reported.has(file));
  return [...groupBy(missing, ({ file }) => file)].flatMap(([file, tests]): Attribution[] => {
    const written = tests.flatMap((test) => [...targets.idsOf(test), ...test.mentions]);
    const possibleIds = targets.known(written).filter((id) => !unfound.has(id));
    const namesRequirement = tests.some(({ labels }) => targets.requirementsIn(labels, file).certain.length > 0);
    if (possibleIds.length === 0 && !(namesRequirement && written.length === 0)) return [];
    const problems = [{ kind: 'unreported-tests' as const, message, source: { file } }];
    const run = { name: file, outcome: 'skipped' as const, message };
    return [{ run, file, ids: [], possibleIds, fault: 'unreported', problems }];
  });
}
