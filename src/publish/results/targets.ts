// The cases, scenarios and requirements that results are put on.
import { idReader, keyOf } from '../../evidence/results/case-ids.js';
import { parseCaseId, sameName } from '../../store/cases/ids.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { type FullCase, fullCases } from '../plans/cases.js';
import type { StoredPlan } from '../plans/read.js';
import type { Reports } from './read.js';
import { requirementFinder } from './requirement-ids.js';

export type Targets = ReturnType<typeof targetsOf>;

export function targetsOf(plans: StoredPlan[], scenarios: StoredScenario[], { featureNames, areAll }: Reports) {
  const names = plans.map(({ gathered }) => gathered.feature.name);
  const others = featureNames.filter((name) => !names.some((each) => sameName(each, name)));
  const caseIds = new Map(plans.flatMap(({ cases }) => cases.map(({ view: { id } }) => [keyOf(id), id])));
  const requirements = plans.flatMap(({ gathered: { feature, evidence } }) =>
    evidence.requirements.map(({ id }) => ({ feature: feature.name, id })),
  );
  const isOf = (list: string[], id: string) => list.some((name) => sameName(name, parseCaseId(id)?.feature ?? ''));
  let scripts: Map<string, FullCase | StoredScenario> | undefined;
  return {
    idsOf: idReader([...names, ...others]),
    requirementsIn: requirementFinder(requirements, others),
    /** The feature that a bare `TC-001` means. */
    onlyFeature: names.length + others.length === 1 ? names[0] : undefined,
    /** Those of `ids` that are cases of the plans, spelled as the cases spell them. */
    known: (ids: string[]) => [...new Set(ids.flatMap((id) => caseIds.get(keyOf(id)) ?? []))],
    /** Whether the id fits no case, and is not that of a feature which this run leaves out. */
    isMistake: (id: string, hasFailed: boolean) =>
      !caseIds.has(keyOf(id)) && (isOf(names, id) || (!isOf(others, id) && (areAll || hasFailed))),
    /** A case whose file cannot be read has none. */
    scriptNamed(id: string) {
      scripts ??= new Map<string, FullCase | StoredScenario>([
        ...plans.flatMap(fullCases).map((each) => [each.id, each] as const),
        ...scenarios.map((each) => [each.scenarioId, each] as const),
      ]);
      return scripts.get(id);
    },
  };
}
