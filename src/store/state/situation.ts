// What a requirement rests on: now, and when a case was written or accepted for it.
import { fold } from '../../core/fold.js';
import { sectionNumber } from '../../evidence/documents/markers.js';
import type { Tracked, Tracking } from '../identity/types.js';
import type { CaseEntry, RequirementEntry, Trace } from '../ledger/schema.js';
import type { WordingChange } from '../text/changes.js';
import { contextChanges, type Situation, situationOf } from '../text/context.js';
import { withoutCount } from '../text/numbering.js';
import type { Unit } from '../text/units.js';

const NOW = new WeakMap<Tracked, Situation>();

export function situationNow(tracked: Tracked, { byId }: Tracking): Situation {
  const { units, requirement } = tracked;
  const parent = byId.get(requirement.parentId ?? '');
  const situation =
    NOW.get(tracked) ??
    situationOf(
      units,
      { id: requirement.id, section: tracked.section },
      parent && { key: parent.key, wording: parent.wording },
    );
  NOW.set(tracked, situation);
  return situation;
}

/** A requirement's situation in the text of its ledger, where `units` are its own. */
export function storedSituation(
  entry: RequirementEntry,
  units: Unit[],
  entries: Map<string, RequirementEntry>,
): Situation | undefined {
  const parent = entries.get(entry.parent ?? '');
  return units.length > 0
    ? situationOf(units, entry, parent && { key: parent.key, wording: parent.wording })
    : undefined;
}

export function situationBefore(key: string, tracking: Tracking): Situation | undefined {
  const { text, entries, byKey } = tracking;
  const [entry, now] = [entries.get(key), byKey.get(key)];
  if (!entry || text.isRemembered) return entry && storedSituation(entry, text.unitsBefore(entry), entries);
  // Of all this, a ledger of version 1 knows the headings.
  const titles = (section: string[]) =>
    section.map((heading) => fold(withoutCount(sectionNumber(heading)?.title ?? heading))).join();
  if (!now || titles(entry.section) === titles(now.section)) return undefined;
  const situation = situationNow(now, tracking);
  return { ...situation, context: { ...situation.context, under: entry.section } };
}

/** How what a trace rests on has changed, apart from the wording. A trace without a context rests on the ledger's text. */
export function changesAround({ key, context }: Pick<Trace, 'key' | 'context'>, tracking: Tracking): WordingChange[] {
  const now = tracking.byKey.get(key);
  const { edits, isRemembered } = tracking.text;
  const before =
    context ??
    ((edits.isEmpty && isRemembered) || tracking.isReplacingText ? undefined : situationBefore(key, tracking)?.context);
  return now && before && now.units.length > 0 ? contextChanges(before, situationNow(now, tracking), edits) : [];
}

/** The entry with the contexts that its traces must keep for themselves once the ledger holds the present text. */
export function withLastingContexts(entry: CaseEntry, tracking: Tracking): CaseEntry {
  const traces = entry.traces.map((trace) => {
    const now = tracking.byKey.get(trace.key);
    const isCurrent =
      now && tracking.text.edits.alike(trace.wording, now.wording) && changesAround(trace, tracking).length === 0;
    const isGone = entry.state === 'deleted' || entry.state === 'withdrawn';
    const context = isCurrent || isGone ? undefined : (trace.context ?? situationBefore(trace.key, tracking)?.context);
    return { ...trace, context };
  });
  return { ...entry, traces };
}
