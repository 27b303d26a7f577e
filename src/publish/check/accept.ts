import { groupBy } from '../../core/group-by.js';
import { caseName } from '../../store/cases/ids.js';
import { scanCases } from '../../store/cases/scan.js';
import type { CaseName } from '../../store/cases/types.js';
import { featureFolder } from '../../store/features.js';
import { withLock } from '../../store/files.js';
import { adoptCases, type LivingCase } from '../../store/state/adopt.js';
import { type CaseWrite, commitCases } from '../../store/state/commit.js';
import type { Gathered } from '../../store/state/gathered.js';
import { patchPointers, withCurrentIds } from '../../store/state/pointers.js';
import { reviewOf } from '../../store/state/review.js';
import { changesAround, situationNow } from '../../store/state/situation.js';
import { loadFeature, type ReadingPlaces } from '../plans/load.js';
import { casesOfChange, findCase } from './selection.js';

/**
 * Records that cases were reviewed against the documents as they are now. Each of `typed` is a case, or names a change:
 * a requirement's id, or a place as `check` prints it. Returns the cases that needed it.
 */
export async function acceptCases(typed: string[], features: string[], places: ReadingPlaces): Promise<string[]> {
  const names: CaseName[] = [];
  for (const each of typed)
    names.push(...(findCase(each, features, places) ?? (await casesOfChange(each, features, places))));
  const accepted: string[] = [];
  for (const [feature, own] of groupBy(names, (name) => name.feature)) {
    await withLock(featureFolder(places.plans, feature), async () => {
      const gathered = await loadFeature(feature, places);
      if (Array.isArray(gathered) || !gathered.feature.ledger) return;
      const { cases, nextCase } = adoptCases(gathered, scanCases(places.plans, feature));
      const wanted = new Set(own.map(({ number }) => number));
      const isDue = ({ entry, malformed }: LivingCase) =>
        wanted.has(entry.number) && !malformed && reviewOf(entry, gathered);
      const due = new Set(cases.filter(isDue));
      if (due.size === 0) return;
      const writes = cases.map((each) =>
        due.has(each) ? accept(each, gathered) : { before: each.entry, after: each.entry },
      );
      const ledger = withNewRequirements(gathered, writes);
      await commitCases(gathered.feature.folder, { ...gathered.feature.ledger, ...ledger, nextCase }, writes);
      accepted.push(...[...due].map(({ entry }) => caseName(feature, entry.number).id));
    });
  }
  return accepted;
}

function accept({ entry, file }: LivingCase, gathered: Gathered): CaseWrite {
  const { byKey, passages, feature } = gathered;
  const traces = withCurrentIds(entry.traces, gathered).flatMap((trace) => {
    const now = byKey.get(trace.key);
    if (!now) return [];
    const isAsStored = changesAround({ key: trace.key }, gathered).length === 0;
    return [{ ...trace, wording: now.wording, context: isAsStored ? undefined : situationNow(now, gathered).context }];
  });
  const cited = entry.evidence?.map((each) => (passages.locate(each) ? each : passages.successor(each)));
  const after = {
    ...entry,
    traces,
    evidence: cited?.filter((each) => each !== undefined),
    hash: undefined,
    unverified: undefined,
  };
  const change = { id: caseName(feature.name, entry.number).id, before: entry, after, cited };
  const edit = (text: string) => patchPointers(text, change, gathered);
  return { before: entry, after, patch: file && { path: file.path, edit } };
}

// A hand-written case may trace to a requirement that no plan has seen, and its key must not dangle.
function withNewRequirements({ byKey, feature, nextRequirement }: Gathered, writes: CaseWrite[]) {
  const traced = new Set(writes.flatMap(({ after }) => after.traces.map(({ key }) => key)));
  const added = [...byKey.values()]
    .filter(({ key, known }) => !known && traced.has(key))
    .map(({ key, requirement: { id, idOrigin, name }, wording, section }) => ({
      key,
      id,
      idOrigin,
      wording,
      section,
      name,
    }));
  return added.length > 0 && { requirements: [...(feature.ledger?.requirements ?? []), ...added], nextRequirement };
}
