import { BUILT_IN } from '../../../drafting/job.js';
import { documentTexts, Quotes } from '../../../drafting/verify/index.js';
import { scanCases } from '../../../store/cases/scan.js';
import type { Tracked } from '../../../store/identity/track.js';
import { adoptCases } from '../../../store/state/adopt.js';
import { isUntouched } from '../../../store/state/case-text.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { isLive, type PlannedCase, viewCase } from '../../../store/state/view.js';
import { type DraftCase, type Origin, originKey } from '../types.js';
import type { WrittenCase } from './schema.js';
import { applyRules, type Rules, standingDraft } from './standing.js';

/** A built-in case as a brief shows it. */
export interface Offer {
  ref: string;
  origin: Origin;
  written: WrittenCase;
}

/** A case that the plan holds and that no offer shows. */
export interface Held {
  ref: string;
  origin?: Origin;
  view: PlannedCase;
  /** A person wrote, edited or began it, so no draft changes it. */
  isEdited: boolean;
}

/** All that a model's or an agent's draft is written from and judged against. */
export interface Desk {
  gathered: Gathered;
  rules: Rules;
  quotes: Quotes;
  /** By id, the dismissed ones too. */
  requirements: Map<string, Tracked>;
  /** The built-in cases that stand. A draft accounts for each. */
  offers: Offer[];
  /** By ref, also those that an earlier draft dropped or replaced. */
  builtIn: Map<string, Offer>;
  held: Held[];
  /** The case that each ref names. */
  origins: Map<string, Origin>;
}

export function layOut(gathered: Gathered): Desk {
  const rules = applyRules(gathered);
  const standing = new Map(standingDraft(rules, gathered).cases.map((item) => [originKey(item.origin), item]));
  const { cases } = adoptCases(gathered, scanCases(gathered.plans, gathered.feature.name));
  for (const { entry } of cases) if (entry.drafter !== BUILT_IN) standing.delete(originKey(entry.origin));

  const builtIn = rules.cases.map(({ ref, item }): Offer => {
    const { origin } = item;
    return { ref, origin, written: asWritten(standing.get(originKey(origin)) ?? item, ref, gathered) };
  });
  const known = cases.map((each) => ({ ...each, ref: `TC-${String(each.entry.number).padStart(3, '0')}` }));
  const held = known.flatMap(({ ref, entry, file, malformed }): Held[] => {
    const isEdited = malformed !== undefined || (file !== undefined && !isUntouched(entry, file.text));
    const isShown = entry.drafter === BUILT_IN && (!file || (!isEdited && standing.has(originKey(entry.origin))));
    if (!isLive(entry) || isShown) return [];
    return [{ ref, origin: entry.origin, isEdited, view: viewCase(entry, gathered, file?.path, file?.content) }];
  });
  return {
    gathered,
    rules,
    quotes: new Quotes(documentTexts(gathered.evidence.documents)),
    requirements: new Map(gathered.all.map((tracked) => [tracked.requirement.id, tracked])),
    offers: builtIn.filter(({ origin }) => standing.has(originKey(origin))),
    builtIn: new Map(builtIn.map((offer) => [offer.ref, offer])),
    held,
    origins: new Map([
      ...builtIn.map(({ ref, origin }) => [ref, origin] as const),
      ...known.flatMap(({ ref, entry: { origin } }) => (origin ? [[ref, origin] as const] : [])),
    ]),
  };
}

/** The built-in case that a ref names, also by its number in the plan. */
export function offerOf(ref: string, { builtIn, offers, origins }: Desk): Offer | undefined {
  return builtIn.get(ref) ?? offers.find(({ origin }) => originKey(origin) === originKey(origins.get(ref)));
}

function asWritten(item: DraftCase, ref: string, { byId, passages }: Gathered): WrittenCase {
  const { requirementIds, title, preconditions, steps, expectedResult, testData, evidence = [] } = item;
  const { basis, priority, smoke, type, category, path, boundary = null } = item;
  const others = evidence.filter(
    ({ quote }) => !requirementIds.some((id) => byId.get(id)?.requirement.quote === quote),
  );
  return {
    replaces: [ref],
    requirementIds,
    title,
    preconditions,
    steps,
    expectedResult,
    testData,
    evidence: others.flatMap((passage) => passages.cite(passage)?.quote ?? []),
    basis,
    priority,
    smoke,
    type,
    category,
    errorPath: path === 'error',
    boundary,
  };
}
