import { groupBy, groupByEach } from '../../../core/group-by.js';
import { PRIORITIES } from '../../../core/priority.js';
import { plain } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { BY_HAND, type CaseEntry, type Citation } from '../../../store/ledger/schema.js';
import type { Adopted, LivingCase } from '../../../store/state/adopt.js';
import { fieldOf, isUntouched } from '../../../store/state/case-text.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { reviewOf } from '../../../store/state/review.js';
import { isLive } from '../../../store/state/view.js';
import { type Draft, type Gap, originKey } from '../types.js';
import { AWAITS_LINK, awaitedLinks, twinTest } from './imported.js';
import { type Offer, offersOf } from './offers.js';
import { NO_CASE } from './requirements.js';

export interface MergedCase extends LivingCase {
  /** The case as this run's drafter would write it now. */
  offer?: CaseEntry;
  isNew?: boolean;
  /** What is to become of its file, should that be untouched. A drafter drops a case; `--redraft` or `--update` retires it. */
  verdict?: 'rewrite' | 'drop' | 'retire';
  /** Why a case that `--redraft` would replace stays. */
  sparedAs?: 'edited' | 'named';
}

export interface MergeOptions {
  update?: boolean;
  redraft?: boolean;
  /** The numbers of the cases that a test or a result names. */
  named: ReadonlySet<number>;
}

/** Finds each drafted case among the known ones, and numbers the rest by priority, then in document order. */
export function mergeDraft(
  adopted: Adopted,
  { cases: drafted, dropped, superseded, wanted }: Draft,
  drafter: string,
  gathered: Gathered,
  options: MergeOptions,
): { cases: MergedCase[]; nextCase: number; gaps: Gap[] } {
  const cases: MergedCase[] = [...adopted.cases];
  const fresh = matchOffers(offersOf(drafted, drafter, gathered, adopted), cases, drafter);
  const isTwin = twinTest(cases, gathered);
  const isAskedFor = (offer: CaseEntry) => offer.drafter !== BUILT_IN || wanted?.has(originKey(offer.origin));
  // A built-in case that was written before the team's came in stays until --redraft.
  for (const each of cases.filter(({ entry }) => options.redraft || !isLive(entry)))
    if (each.offer && !isAskedFor(each.offer) && isTwin(each.offer)) each.offer = undefined;
  const hasSuccessor = new Set([...fresh, ...cases.map(({ offer }) => offer)].map((offer) => offer?.origin?.key));
  for (const each of cases) {
    const { entry, offer } = each;
    if (!offer && isLive(entry) && dropped?.has(originKey(entry.origin))) each.verdict = 'drop';
    const isOutdated = () =>
      options.update && !offer && hasSuccessor.has(entry.origin?.key) && reviewOf(entry, gathered);
    if (entry.drafter === BUILT_IN && isLive(entry) && (options.redraft || isOutdated())) replace(each, options);
    else if (offer && quotesOldWords(entry, gathered)) each.verdict ??= 'rewrite';
    followDraft(each, gathered);
  }

  const isOpen = opennessTest(cases, gathered, options);
  const awaited = awaitedLinks(cases, gathered);
  const mayBeTwin = twinTest(cases, gathered, awaited);
  const isWanted = (offer: CaseEntry) => isAskedFor(offer) || (isOpen(offer) && !mayBeTwin(offer));
  const rank = ({ design }: CaseEntry) => PRIORITIES.indexOf(design?.priority ?? 'P3');
  let { nextCase } = adopted;
  for (const offer of fresh.filter(isWanted).sort((a, b) => rank(a) - rank(b))) {
    cases.push({ entry: { ...offer, number: nextCase++ }, isNew: true });
  }
  for (const each of cases.filter(
    ({ entry, verdict }) => verdict === 'drop' && superseded?.has(originKey(entry.origin)),
  ))
    if (each.file && !usedAs(each, options)) each.verdict = 'retire';
  const gaps = awaited.map(({ requirementId }) => ({ requirementId, reason: AWAITS_LINK, drafter: BUILT_IN }));
  return { cases, nextCase, gaps };
}

/** Puts each offer on the case that it is a new version of, and returns the others. */
function matchOffers(offers: Offer[], cases: MergedCase[], drafter: string): CaseEntry[] {
  const byOrigin = new Map(cases.flatMap((each) => (each.entry.origin ? [[originKey(each.entry.origin), each]] : [])));
  const strays = groupBy(cases, ({ entry }) =>
    entry.origin || ![BUILT_IN, drafter].includes(entry.drafter) ? undefined : (entry.traces[0]?.key ?? ''),
  );
  return offers.flatMap(({ offer, isRevised }) => {
    const known = byOrigin.get(originKey(offer.origin)) ?? claimStray(strays.get(offer.origin?.key ?? '') ?? [], offer);
    if (!known) return offer;
    if (drafter === BUILT_IN && known.entry.drafter !== BUILT_IN) return [];
    known.offer = { ...offer, number: known.entry.number, formerly: known.entry.formerly };
    if (isRevised || offer.drafter !== known.entry.drafter) known.verdict = 'rewrite';
    return [];
  });
}

/** A rewording does not make a charter stale, so its quotes follow without being asked. */
function quotesOldWords({ design, evidence = [] }: CaseEntry, { passages }: Gathered): boolean {
  return design?.depth === 'charter' && evidence.some((each) => !passages.locate(each));
}

function replace(merged: MergedCase, options: MergeOptions): void {
  const sparedAs = usedAs(merged, options);
  if (!sparedAs) merged.verdict = merged.offer ? 'rewrite' : 'retire';
  else if (options.redraft || sparedAs === 'named') merged.sparedAs = sparedAs;
}

function usedAs({ entry, file, malformed }: MergedCase, { named }: MergeOptions): MergedCase['sparedAs'] {
  if (malformed || (file && !isUntouched(entry, file.text))) return 'edited';
  return named.has(entry.number) ? 'named' : undefined;
}

/** Nobody can have edited a case that has no file, so it follows the draft once there is a reason to. */
function followDraft(merged: MergedCase, gathered: Gathered): void {
  const { entry, offer, malformed, verdict } = merged;
  if (malformed || (entry.state !== 'planned' && entry.state !== 'withdrawn')) return;
  if (entry.state === 'planned' && !verdict && !reviewOf(entry, gathered)) return;
  if (offer) Object.assign(merged, { entry: offer, isNew: entry.state === 'withdrawn' });
  else if (entry.drafter === BUILT_IN || verdict === 'drop')
    merged.entry = { ...entry, state: 'withdrawn', script: undefined };
}

/**
 * Returns a function that tells whether a new built-in case is wanted. Another version may have tested the same
 * requirement with other cases, so one that has cases gets more only if it has changed and each of them is accounted for.
 */
function opennessTest(
  cases: MergedCase[],
  gathered: Gathered,
  { redraft }: MergeOptions,
): (offer: CaseEntry) => boolean {
  const { byKey, text, feature } = gathered;
  const holds = ({ entry, verdict }: MergedCase) =>
    entry.state !== 'withdrawn' && verdict !== 'retire' && (entry.drafter !== BY_HAND || feature.ledger);
  const holders = groupByEach(cases.filter(holds), ({ entry }) => entry.traces.map(({ key }) => key));
  const isDrafted = ({ entry }: MergedCase) => ![BUILT_IN, BY_HAND].includes(entry.drafter) && isLive(entry);

  const isNewText = ({ quote }: Citation) => text.edits.added.some((unit) => quote.includes(unit.text));

  return ({ origin, evidence = [] }) => {
    const tracked = byKey.get(origin?.key ?? '');
    // A charter belongs to no requirement.
    if (!tracked) return !feature.ledger || redraft === true || evidence.some(isNewText);
    const { known, wording, key } = tracked;
    const own = holders.get(key) ?? [];
    if (own.some((each) => isDrafted(each) && each.entry.origin?.key === key && !reviewOf(each.entry, gathered)))
      return false;
    const isReworded = known !== undefined && !text.edits.alike(known.wording, wording);
    const gap = isReworded ? undefined : known?.gap;
    if (gap && gap.drafter !== BUILT_IN) return false;
    if (redraft) return true;
    // An edit elsewhere may have answered the question that left a gap.
    if (own.length === 0) return !gap || [NO_CASE, AWAITS_LINK].includes(gap.reason) || !text.edits.isEmpty;
    return own.every(
      ({ entry, offer }) =>
        (isReworded || reviewOf(entry, gathered)) && (offer || entry.drafter !== BUILT_IN || !isLive(entry)),
    );
  };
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
