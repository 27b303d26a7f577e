import { groupBy } from '../../core/group-by.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import { withPromoted } from '../../evidence/requirements/questions/vague.js';
import { entriesByKey } from '../ledger/index.js';
import { BY_HAND, type Ledger, type RequirementEntry } from '../ledger/schema.js';
import { assemble } from './dismissed.js';
import { restoreLinks } from './links.js';
import { type IsNewText, reconcile, type TrackMode } from './reconcile.js';
import type { Tracked, Tracking } from './types.js';
import { bareStatement, wordingHash } from './wording.js';

const GENERATED_ID = /^R-(\d+)$/;

/** Finds each requirement in the ledger, and gives those without an author's id the one that they had. */
export function track(found: Evidence, ledger: Ledger | undefined, mode: TrackMode, isNewText?: IsNewText): Tracking {
  const entries = entriesByKey(ledger);
  const known = [...entries.values()];
  const { statements, passedOver, text } = reconcile(found, known, ledger, mode, isNewText);

  const keys = new Set(entries.keys());
  const taken = new Set(
    statements.flatMap(({ id, idOrigin, isUnread }) => (idOrigin === 'generated' || isUnread ? [] : id)),
  );
  const first = known.reduce((most, entry) => Math.max(most, generatedNumber(entry) + 1), ledger?.nextRequirement ?? 1);
  const counter = { next: first, taken };
  const dismissals = groupBy(ledger?.dismissals ?? [], ({ wording }) => bareStatement(wording));

  const ids = new Map<string, string>();
  const all = statements.map(({ requirement, wording, section, units, isUnread, known: entry }): Tracked => {
    const key = entry?.key ?? newKey(wording, keys);
    const alike = dismissals.size > 0 ? dismissals.get(bareStatement(wording)) : undefined;
    const dismissal = alike?.find((each) => (each.key ?? key) === key);
    const last = isUnread || entry?.idOrigin === 'generated' ? entry?.id : undefined;
    const id = isUnread || requirement.idOrigin === 'generated' ? freeId(counter, last) : requirement.id;
    ids.set(requirement.id, id);
    const idOrigin = isUnread && id !== last ? 'generated' : requirement.idOrigin;
    const addedBy = isUnread ? entry?.addedBy : undefined;
    const named = { ...requirement, id, idOrigin };
    return { key, requirement: named, wording, section, units, isUnread, known: entry, addedBy, dismissal };
  });
  for (const { requirement } of all) {
    requirement.parentId &&= ids.get(requirement.parentId);
    requirement.refines = requirement.refines.map((id) => ids.get(id) ?? id);
  }
  const shown = (list: string[]) => list.flatMap((id) => ids.get(id) ?? []);
  if (ledger) restoreLinks(all, ledger, text, mode);
  const byRules = {
    ...found,
    requirements: all
      .filter(({ addedBy, isUnread }) => (addedBy ? addedBy === BY_HAND : !(isUnread && mode === 'redraft')))
      .map(({ requirement }) => requirement),
    questions: withPromoted(
      found.questions.map((each) => ({ ...each, requirementIds: shown(each.requirementIds) })),
      all.filter(({ addedBy }) => addedBy === BY_HAND).map(({ requirement }) => requirement),
    ),
    claimedTests: found.claimedTests.map((each) => ({ ...each, requirementIds: shown(each.requirementIds) })),
  };
  const applied = new Set(all.map(({ dismissal }) => dismissal));
  const looseDismissals = ledger?.dismissals.filter((each) => !applied.has(each)) ?? [];
  return assemble({ byRules, all, nextRequirement: counter.next, entries, text, passedOver, looseDismissals });
}

/** The id that it had, unless another requirement has that now. */
export function freeId(counter: { next: number; taken: Set<string> }, last?: string): string {
  let id = last;
  while (id === undefined || counter.taken.has(id)) id = `R-${String(counter.next++).padStart(3, '0')}`;
  counter.taken.add(id);
  return id;
}

function generatedNumber({ id, idOrigin }: RequirementEntry): number {
  return idOrigin === 'generated' ? Number(GENERATED_ID.exec(id)?.[1] ?? 0) : 0;
}

// From the words rather than a counter, so that two branches never give one key to different requirements.
export function newKey(wording: string, keys: Set<string>): string {
  const base = wordingHash(wording);
  const key = keys.has(base) ? `${base}-${keys.size}` : base;
  if (keys.has(key)) return newKey(key, keys);
  keys.add(key);
  return key;
}
