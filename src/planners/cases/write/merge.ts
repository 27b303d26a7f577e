import { groupBy } from '../../../core/group-by.js';
import { PRIORITIES } from '../../../core/priority.js';
import { plain } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { CaseEntry } from '../../../store/ledger/schema.js';
import { BY_HAND } from '../../../store/ledger/schema.js';
import type { Adopted, LivingCase } from '../../../store/state/adopt.js';
import { fieldOf } from '../../../store/state/case-text.js';
import { sectionOf } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { reviewOf } from '../../../store/state/review.js';
import { isLive } from '../../../store/state/view.js';
import { type Draft, type DraftCase, originKey } from '../types.js';
import { scenarioNamer } from './scenarios.js';

export interface MergedCase extends LivingCase {
  /** The case as this run's drafter would write it now. */
  offer?: CaseEntry;
  isNew?: boolean;
  /** What this run's model or agent wants done with its file, should that be untouched. */
  verdict?: 'rewrite' | 'drop';
}

interface Offer {
  offer: CaseEntry;
  isRevised?: boolean;
}

/** Finds each drafted case among the known ones, and numbers the rest by priority, then in document order. */
export function mergeDraft(
  adopted: Adopted,
  { cases: drafted, dropped }: Draft,
  drafter: string,
  gathered: Gathered,
): { cases: MergedCase[]; nextCase: number } {
  const cases: MergedCase[] = adopted.cases.map((each) => ({ ...each }));
  const byOrigin = new Map(cases.flatMap((each) => (each.entry.origin ? [[originKey(each.entry.origin), each]] : [])));
  const strays = groupBy(cases, ({ entry }) =>
    entry.origin || ![BUILT_IN, drafter].includes(entry.drafter) ? undefined : entry.traces[0]?.key,
  );
  const isForeign = ({ entry }: LivingCase) => ![BUILT_IN, BY_HAND].includes(entry.drafter) && isLive(entry);
  const spokenFor = new Set(
    cases.filter((each) => isForeign(each) && !reviewOf(each.entry, gathered)).map(({ entry }) => entry.origin?.key),
  );

  const fresh: CaseEntry[] = [];
  for (const { offer, isRevised } of offersOf(drafted, drafter, gathered, adopted)) {
    const known = byOrigin.get(originKey(offer.origin)) ?? claimStray(strays.get(offer.origin?.key ?? '') ?? [], offer);
    if (!known) {
      if (drafter !== BUILT_IN || !spokenFor.has(offer.origin?.key)) fresh.push(offer);
    } else if (drafter !== BUILT_IN || known.entry.drafter === BUILT_IN) {
      known.offer = { ...offer, number: known.entry.number };
      if (isRevised || offer.drafter !== known.entry.drafter) known.verdict = 'rewrite';
    }
  }

  for (const each of cases) followDraft(each, dropped);

  let { nextCase } = adopted;
  const rank = ({ design }: CaseEntry) => PRIORITIES.indexOf(design?.priority ?? 'P3');
  for (const offer of fresh.toSorted((a, b) => rank(a) - rank(b))) {
    cases.push({ entry: { ...offer, number: nextCase++ }, isNew: true });
  }
  return { cases, nextCase };
}

/** Nobody can have edited a case that has no file, so it simply follows the draft. */
function followDraft(merged: MergedCase, dropped?: Set<string>): void {
  const { entry, offer, malformed } = merged;
  if (!offer && isLive(entry) && dropped?.has(originKey(entry.origin))) merged.verdict = 'drop';
  if (malformed || (entry.state !== 'planned' && entry.state !== 'withdrawn')) return;
  if (offer) Object.assign(merged, { entry: offer, isNew: entry.state === 'withdrawn' });
  else if (entry.drafter === BUILT_IN || merged.verdict === 'drop')
    merged.entry = { ...entry, state: 'withdrawn', script: undefined };
}

function offersOf(drafted: DraftCase[], drafter: string, gathered: Gathered, { cases }: Adopted): Offer[] {
  const scenarioFor = scenarioNamer(cases.flatMap(({ entry }) => entry.design?.scenario ?? []));
  const seen = new Map<string, number>();
  return drafted.flatMap((draft): Offer[] => {
    const tracked = [...new Set(draft.requirementIds)].flatMap((id) => gathered.byId.get(id) ?? []);
    const [first] = tracked;
    if (!first && draft.depth !== 'charter') return [];
    const key = first?.key ?? '';
    const repeat = (seen.get(key + draft.purpose) ?? 0) + 1;
    seen.set(key + draft.purpose, repeat);
    const { title, preconditions, steps, expectedResult, testData } = draft;
    const { priority, smoke, type, category, technique, depth, basis, path, boundary, decision } = draft;
    const { id = '', name, scenario: isScenario } = first?.requirement ?? {};
    const scenario = scenarioFor((isScenario && name) || sectionOf(id, gathered) || gathered.feature.title);
    const others = draft.evidence?.filter(
      ({ quote }) => !tracked.some(({ requirement }) => requirement.quote === quote),
    );
    const evidence = others?.flatMap((passage) => gathered.passages.cite(passage) ?? []) ?? [];
    const offer: CaseEntry = {
      number: 0,
      state: 'planned',
      drafter: draft.drafter ?? drafter,
      origin: draft.origin ?? { key, purpose: repeat === 1 ? draft.purpose : `${draft.purpose}#${repeat}` },
      traces: tracked.map(({ key, requirement, wording }) => ({ key, id: requirement.id, wording })),
      evidence: evidence.length > 0 ? evidence : undefined,
      design: { scenario, priority, smoke, type, category, technique, depth, basis, path, boundary, decision },
      script: { title, preconditions, steps, expectedResult, testData },
    };
    return [{ offer, isRevised: draft.isRevised }];
  });
}

/** A generated file that the ledger lost, as in a merge, is its case still and must not get a twin. */
function claimStray(strays: MergedCase[], { origin, design, evidence, script }: CaseEntry): MergedCase | undefined {
  const free = strays.filter(({ entry }) => !entry.origin);
  const byTechnique = free.filter(({ file }) => file && fieldOf(file.content, 'Technique') === design?.technique);
  const stray =
    free.find(({ file }) => plain(file?.content.title ?? '') === plain(script?.title ?? '')) ??
    (byTechnique.length === 1 ? byTechnique[0] : undefined);
  if (stray) stray.entry = { ...stray.entry, origin, design, evidence };
  return stray;
}
