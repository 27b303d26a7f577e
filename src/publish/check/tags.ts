import { taggedTests } from '../../evidence/code/tests/tagged.js';
import { parseCaseId, sameName } from '../../store/cases/ids.js';
import type { CheckedFeature, Problem } from './types.js';

/** Tags of tests that name no case. Unless `features` are all that there are, those of other features are left alone. */
export async function tagProblems(workspace: string, features: CheckedFeature[], areAll: boolean): Promise<Problem[]> {
  const tests = await taggedTests(workspace);
  const known = new Set(features.flatMap(({ cases }) => cases.map(({ id }) => id.normalize().toLowerCase())));
  return tests.flatMap(({ caseIds, file, line, name }) =>
    caseIds.flatMap((caseId): Problem[] => {
      const named = parseCaseId(caseId)?.feature ?? '';
      const feature = features.find((each) => sameName(each.feature, named))?.feature;
      if (known.has(caseId.normalize().toLowerCase()) || !(feature || areAll)) return [];
      const message = `The test “${name}” has this tag, but ${feature ? `${feature} has no such case` : `no feature is named ${named}`}.`;
      return [{ kind: 'unknown-case', message, feature, caseId, source: { file, line } }];
    }),
  );
}
