import { groupBy } from '../../../core/group-by.js';
import { listed } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { caseName } from '../../../store/cases/ids.js';
import { sameWords, wordingHash } from '../../../store/identity/wording.js';
import type { CaseEntry, Dismissal, RequirementEntry } from '../../../store/ledger/schema.js';
import type { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { WordingChange } from '../../../store/text/changes.js';
import type { Gap } from '../types.js';

export interface RequirementChanges {
  added: string[];
  reworded: WordingChange[];
  removed: WordingChange[];
}

export const NO_CASE = 'No case was drafted for it.';

/** The ledger's requirements after this run. Each that counts and has no case gets the reason as its gap. */
export function requirementEntries(
  { all, byId, feature }: Gathered,
  proof: Proof,
  cases: CaseEntry[],
  drafted: { gaps: Gap[]; drafter: string },
): RequirementEntry[] {
  const { drafter } = drafted;
  const reasons = new Map(drafted.gaps.map((gap) => [gap.requirementId, gap]));
  const open = new Set(proof.counted.filter(({ id }) => proof.cases(id).length === 0).map(({ id }) => id));
  const links = cases.flatMap((entry) => entry.traces.map(({ key }) => ({ key, entry })));
  const traced = groupBy(links, ({ key }) => key);

  const gapOf = (key: string, id: string, earlier: RequirementEntry['gap']): RequirementEntry['gap'] => {
    const deleted = traced.get(key)?.filter(({ entry }) => entry.state === 'deleted') ?? [];
    const names = listed(deleted.map(({ entry }) => caseName(feature.name, entry.number).id));
    const given = reasons.get(id);
    const reason = given?.reason ?? (names ? `Its case was deleted: ${names}.` : NO_CASE);
    const author = given ? (given.drafter ?? drafter) : BUILT_IN;
    const isOverruled = author !== BUILT_IN || (earlier?.drafter === BUILT_IN && reason !== NO_CASE);
    return earlier && !isOverruled ? earlier : { reason, drafter: author };
  };

  const present = all.map(({ key, requirement, wording, section, known, addedBy, dismissal }): RequirementEntry => {
    const { id, idOrigin, name, parentId = '', refines } = requirement;
    const isSame = known !== undefined && sameWords(known.wording, wording);
    const gap = open.has(id) ? gapOf(key, id, isSame ? known.gap : undefined) : undefined;
    const words = isSame ? known.wording : wording;
    const seen = drafter === BUILT_IN ? known?.drafted : { drafter, hash: wordingHash(wording) };
    const state = { gap, addedBy, drafted: seen, removed: dismissal && (true as const) };
    const quote = sameWords(requirement.quote, words) ? undefined : requirement.quote;
    const refined = refines.flatMap((each) => byId.get(each)?.key ?? []);
    const links = { parent: byId.get(parentId)?.key, refines: refined.length > 0 ? refined : undefined };
    return { ...known, key, id, idOrigin, wording: words, quote, section, name, ...links, ...state };
  });
  const keys = new Set(all.map(({ key }) => key));
  const removed = feature.ledger?.requirements.filter(({ key }) => !keys.has(key) && traced.has(key)) ?? [];
  return [...present, ...removed.map((entry) => ({ ...entry, gap: undefined, removed: true as const }))];
}

/** How the documents differ from what the ledger last saw. */
export function requirementChanges({ all, byKey, feature, text }: Gathered): RequirementChanges {
  const tracked = [...byKey.values()];
  const keys = new Set(all.map(({ key }) => key));
  return {
    added: tracked.filter(({ known }) => !known || known.removed).map(({ requirement }) => requirement.id),
    reworded: tracked.flatMap(({ known, wording, requirement: { id, source } }) =>
      known && !text.edits.alike(known.wording, wording)
        ? [{ requirementId: id, before: known.wording, after: wording, source }]
        : [],
    ),
    removed: (feature.ledger?.requirements ?? [])
      .filter(({ key, removed }) => !removed && !keys.has(key))
      .map(({ id, wording }) => ({ requirementId: id, before: wording })),
  };
}

/** Those that the ledger had keep their order. One whose words have changed is kept too, so that a revert restores it. */
export function dismissalsOf({ all, looseDismissals, feature }: Gathered): Dismissal[] {
  const standing = new Set([...all.flatMap(({ dismissal }) => dismissal ?? []), ...looseDismissals]);
  return [...new Set([...(feature.ledger?.dismissals.filter((each) => standing.has(each)) ?? []), ...standing])];
}
