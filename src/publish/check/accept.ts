import { fold } from '../../core/fold.js';
import { caseName } from '../../store/cases/ids.js';
import { scanCases } from '../../store/cases/scan.js';
import { withLock } from '../../store/files.js';
import { adoptCases, type LivingCase } from '../../store/state/adopt.js';
import { type CaseWrite, commitCases } from '../../store/state/commit.js';
import type { Gathered } from '../../store/state/gathered.js';
import { patchPointers, withCurrentIds } from '../../store/state/pointers.js';
import { reviewOf } from '../../store/state/review.js';
import { changesAround, situationNow } from '../../store/state/situation.js';
import { loadFeature, type ReadingPlaces } from '../plans/load.js';
import { readPlans } from '../plans/read.js';
import { casesMeant } from './selection.js';

/**
 * Records that cases were reviewed against the documents as they are now. Each of `typed` is a case, or names a change:
 * a requirement's id, or a place as `check` prints it. Returns the cases that needed it.
 */
export async function acceptCases(
  typed: string[],
  places: ReadingPlaces,
  only?: string,
): Promise<{ accepted: string[]; notices: string[] }> {
  const plans = await readPlans(places, only);
  const wanted = new Set(typed.flatMap((each) => casesMeant(each, plans)));
  const accepted: string[] = [];
  const notices: string[] = [];
  for (const plan of plans.filter(({ cases }) => cases.some(({ view }) => wanted.has(view.id)))) {
    const { name: feature, folder } = plan.gathered.feature;
    await withLock(folder, async () => {
      const gathered = await loadFeature(feature, places);
      if (Array.isArray(gathered) || !gathered.feature.ledger) return;
      const { cases, nextCase } = adoptCases(gathered, scanCases(places.plans, feature));
      const isDue = ({ entry, malformed }: LivingCase) =>
        wanted.has(caseName(feature, entry.number).id) && !malformed && reviewOf(entry, gathered);
      const due = new Set(cases.filter(isDue));
      if (due.size === 0) return;
      const writes = cases.map((each) =>
        due.has(each) ? accept(each, gathered) : { before: each.entry, after: each.entry },
      );
      const ledger = withNewRequirements(gathered, writes);
      await commitCases(folder, { ...gathered.feature.ledger, ...ledger, nextCase }, writes);
      notices.push(...[...due].flatMap((each) => oldWordsIn(each, gathered)));
      accepted.push(...[...due].map(({ entry }) => caseName(feature, entry.number).id));
    });
  }
  return { accepted, notices };
}

/** A case of a limit quotes its rule beside the value that it tries, and only a person can correct those. */
function oldWordsIn({ entry, file }: LivingCase, gathered: Gathered): string[] {
  const { steps = [], expectedResult = [], testData = [] } = file?.content ?? {};
  const script = fold([...steps.map(({ text }) => text), ...expectedResult, ...testData].join(' '));
  const kept = reviewOf(entry, gathered)?.changes.find(
    ({ part, before, after }) => !part && after && script.includes(fold(before)) && !script.includes(fold(after)),
  );
  const { id } = caseName(gathered.feature.name, entry.number);
  return kept
    ? [`${id} was accepted, but still holds the old words “${kept.before}”. Correct its values and results.`]
    : [];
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
