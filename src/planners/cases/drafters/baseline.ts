import { BUILT_IN } from '../../../drafting/job.js';
import { documentTexts, Quotes } from '../../../drafting/verify/index.js';
import { scanCases } from '../../../store/cases/scan.js';
import { asCandidate, type Candidate } from '../../../store/identity/candidates.js';
import type { Tracked } from '../../../store/identity/types.js';
import { adoptCases } from '../../../store/state/adopt.js';
import { isUntouched } from '../../../store/state/case-text.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { isLive, type PlannedCase, viewCase } from '../../../store/state/view.js';
import { type Origin, originKey } from '../types.js';
import { piecesOf } from './pieces.js';
import { applyRules, type RuledCase, type Rules, standingDraft } from './standing.js';

/** A case that the plan holds, other than a built-in one as the rules write it. */
export interface ExistingCase {
  ref: string;
  origin?: Origin;
  view: PlannedCase;
  /** A person wrote, edited or began it, so no draft changes it. */
  isEdited: boolean;
}

/** The plan as it would be with no new draft. A draft is written from it and judged against it. */
export interface Baseline {
  gathered: Gathered;
  rules: Rules;
  quotes: Quotes;
  text: ReturnType<typeof piecesOf>;
  /** By id, the dismissed ones too. */
  requirements: Map<string, Tracked>;
  /** By id, the settled ones too, so that a draft can be submitted again. */
  candidates: Map<string, Candidate>;
  /** The built-in cases that stand, as earlier drafts have ranked them. */
  standing: RuledCase[];
  existing: ExistingCase[];
  /** The case that each ref names. */
  origins: Map<string, Origin>;
}

export function baselineOf(gathered: Gathered): Baseline {
  const rules = applyRules(gathered);
  const standing = new Map(standingDraft(rules, gathered).cases.map((item) => [originKey(item.origin), item]));
  const { cases } = adoptCases(gathered, scanCases(gathered.plans, gathered.feature.name));
  for (const { entry } of cases) if (entry.drafter !== BUILT_IN) standing.delete(originKey(entry.origin));

  const unsure = [...gathered.byRules.candidates, ...gathered.passedOver].reverse();
  const known = cases.map((each) => ({ ...each, ref: `TC-${String(each.entry.number).padStart(3, '0')}` }));
  const existing = known.flatMap(({ ref, entry, file, malformed }): ExistingCase[] => {
    const isEdited = malformed !== undefined || (file !== undefined && !isUntouched(entry, file.text));
    const isAsRuled = entry.drafter === BUILT_IN && (!file || (!isEdited && standing.has(originKey(entry.origin))));
    if (!isLive(entry) || isAsRuled) return [];
    return [{ ref, origin: entry.origin, isEdited, view: viewCase(entry, gathered, file?.path, file?.content) }];
  });
  return {
    gathered,
    rules,
    quotes: new Quotes(documentTexts(gathered.evidence.documents)),
    text: piecesOf(gathered.evidence.documents),
    requirements: new Map(gathered.all.map((tracked) => [tracked.requirement.id, tracked])),
    candidates: new Map(unsure.map(asCandidate).map((candidate) => [candidate.id, candidate])),
    standing: rules.cases.flatMap(({ item, ...names }) => {
      const ranked = standing.get(originKey(item.origin));
      return ranked ? { ...names, item: { ...ranked, origin: item.origin } } : [];
    }),
    existing,
    origins: new Map([
      ...rules.cases.map(({ ref, item }) => [ref, item.origin] as const),
      ...known.flatMap(({ ref, entry: { origin } }) => (origin ? [[ref, origin] as const] : [])),
    ]),
  };
}

/** The built-in case that a ref names, also by its number in the plan, and also if an earlier draft dropped it. */
export function builtInCase(ref: string, { rules, standing, origins }: Baseline): RuledCase | undefined {
  const key = origins.has(ref) && originKey(origins.get(ref));
  return standing.find(({ item }) => originKey(item.origin) === key) ?? rules.cases.find((each) => each.ref === ref);
}
