import { type CaseEntry, designSchema } from '../../../store/ledger/schema.js';
import type { Adopted } from '../../../store/state/adopt.js';
import { sectionOf } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { DraftCase } from '../types.js';
import { scenarioNamer } from './scenarios.js';

/** Picks the keys that a ledger holds of a case's design. */
const DESIGN = designSchema.strip();

export interface Offer {
  offer: CaseEntry;
  isRevised?: boolean;
}

/** The drafted cases as the ledger would hold them, as yet without numbers. */
export function offersOf(drafted: DraftCase[], drafter: string, gathered: Gathered, { cases }: Adopted): Offer[] {
  const scenarioFor = scenarioNamer(cases.flatMap(({ entry }) => entry.design?.scenario ?? []));
  return drafted.flatMap((draft): Offer[] => {
    const tracked = [...new Set(draft.requirementIds)].flatMap((id) => gathered.byId.get(id) ?? []);
    const [first] = tracked;
    if (!first && draft.depth !== 'charter') return [];
    const { title, preconditions, steps, expectedResult, testData, stage } = draft;
    const { id = '', name, scenario: isScenario } = first?.requirement ?? {};
    const scenario = scenarioFor(stage || (isScenario && name) || sectionOf(id, gathered) || gathered.feature.title);
    const others = draft.evidence?.filter(
      ({ quote }) => !tracked.some(({ requirement }) => requirement.quote === quote),
    );
    const evidence = others?.flatMap((passage) => gathered.passages.cite(passage) ?? []) ?? [];
    const offer: CaseEntry = {
      number: 0,
      state: 'planned',
      drafter: draft.drafter ?? drafter,
      origin: draft.origin ?? { key: first?.key ?? '', purpose: draft.purpose },
      traces: tracked.map(({ key, requirement, wording }) => ({ key, id: requirement.id, wording })),
      evidence: evidence.length > 0 ? evidence : undefined,
      design: DESIGN.parse({ ...draft, scenario }),
      script: { title, preconditions, steps, expectedResult, testData },
    };
    return [{ offer, isRevised: draft.isRevised }];
  });
}
