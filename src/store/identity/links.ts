// Which requirement details which. Like the requirements themselves, this stays as stored while the text does.
import type { Ledger } from '../ledger/schema.js';
import type { TextHistory } from '../text/history.js';
import type { TrackMode } from './reconcile.js';
import type { Tracked } from './types.js';

/** Sets `parentId` and `refines`, in place. They arrive as this version read them. */
export function restoreLinks(all: Tracked[], ledger: Ledger, text: TextHistory, mode: TrackMode): void {
  const isStored = text.isRemembered && text.edits.isEmpty && mode !== 'redraft';
  const ids = new Map(all.map(({ key, requirement }) => [key, requirement.id]));
  const earlier = new Set<string>();
  for (const { key, known, units, requirement } of all) {
    const isInPlace = known && !units.some((unit) => text.edits.isDisturbed(unit));
    const parentId = known?.parent && earlier.has(known.parent) ? ids.get(known.parent) : undefined;
    if (isInPlace) {
      requirement.parentId = isStored && !known.removed ? parentId : (requirement.parentId ?? parentId);
      const refined = known.refines?.flatMap((each) => ids.get(each) ?? []) ?? [];
      requirement.refines = [...new Set([...requirement.refines, ...refined])];
    }
    earlier.add(key);
  }
  if (!text.isRemembered) inferParents(all, ledger);
}

/**
 * A ledger of version 1 names no parents, but a requirement with neither a case nor a gap was one, of those after it.
 * That does not follow once a person has deleted a case's entry or a dismissal.
 */
function inferParents(all: Tracked[], { cases, nextCase }: Ledger): void {
  const isWhole = new Set(cases.map(({ number }) => number)).size >= nextCase - 1;
  const traced = new Set(cases.flatMap(({ traces }) => traces.map(({ key }) => key)));
  const refined = new Set(all.flatMap(({ requirement }) => requirement.refines));
  const parents = new Set(all.filter(({ known }) => known).map(({ requirement }) => requirement.parentId));
  const stored = all.filter(({ known, dismissal }) => known && !dismissal);
  for (const [index, { key, known, requirement: own }] of stored.entries()) {
    const { id } = own;
    if (known?.removed || known?.gap || traced.has(key) || refined.has(id) || parents.has(id)) continue;
    const numbered = stored.slice(index + 1).filter((each) => each.known?.id.startsWith(`${known?.id}.`));
    for (const { requirement } of numbered.length > 0 || !isWhole ? numbered : stored.slice(index + 1, index + 2))
      requirement.parentId = id;
  }
}
