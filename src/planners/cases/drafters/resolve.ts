import { fold } from '../../../core/fold.js';
import { oneLine } from '../../../core/text.js';
import type { Outline, QuestionEntry, Ruling } from '../../../store/ledger/schema.js';
import { isInferred } from '../../../store/state/inferred.js';
import { openQuestion } from '../../../store/state/questions.js';
import { type Draft, type DraftCase, type Origin, originKey, SUPERSEDED } from '../types.js';
import { DISMISSED, type DraftEffect } from './effect.js';
import type { WrittenCase } from './schema.js';
import { askedRef, standingDraft } from './standing.js';
import { evidenceOf, preconditionsOf } from './support.js';

const TECHNIQUE = 'analysis';
// Spaces stay, since they may be what a case tests.
const LINE_BREAKS = /[\r\n]+/g;

/** What to write for a verified draft, into `effect.gathered`. */
export function resolveDraft(effect: DraftEffect, drafter: string, isReviewed?: boolean): Draft {
  const { baseline, gathered, kept, written, expanded, dropped, draft } = effect;
  const asked = askedQuestions(effect, drafter);
  const decisions = {
    rulings: [...caseRulings(effect, drafter), ...questionRulings(effect, asked, drafter)],
    questions: questionsAfter(effect, asked),
    outline: outlineAfter(effect, isReviewed),
  };
  const standing = standingDraft(baseline.rules, gathered, decisions);
  const builtIn = standing.cases.flatMap((item) => {
    const own = kept.get(originKey(item.origin));
    return own ? { ...item, isRevised: own.isRanked } : [];
  });
  const cases = [...written.map(({ item, origin }) => draftCase(item, origin, effect)), ...expanded, ...builtIn];
  const gaps = draft.gaps.flatMap(({ requirementId: named, reason }) =>
    effect.ids([named]).map((requirementId) => ({ requirementId, reason: oneLine(reason), drafter })),
  );
  const keysWhere = <Value>(map: Map<string, Value>, test: (value: Value) => unknown) =>
    new Set([...map].filter(([, value]) => test(value)).map(([key]) => key));
  return {
    ...standing,
    cases: inRunOrder(cases, decisions.outline, [...gathered.byId.keys()]),
    gaps: [...standing.gaps, ...gaps],
    dropped: new Set([...(standing.dropped ?? []), ...dropped.keys()]),
    superseded: keysWhere(dropped, (reason) => reason === SUPERSEDED),
    wanted: keysWhere(kept, ({ isNamed }) => isNamed),
    decisions,
  };
}

/** By stage as the drafter wrote them, and then those with no stage by their requirements. */
function inRunOrder(cases: DraftCase[], { order }: Outline, ids: string[]): DraftCase[] {
  const stages = order.map(({ stage }) => stage);
  const position = new Map(ids.map((id, index) => [id, index]));
  const place = ({ stage, requirementIds: [id = ''] }: DraftCase) =>
    stage ? stages.indexOf(stage) : stages.length + (position.get(id) ?? position.size);
  return cases.sort((a, b) => place(a) - place(b));
}

function draftCase(item: WrittenCase, origin: Origin, effect: DraftEffect): DraftCase {
  const { title, requirementIds, priority, smoke, category, boundary } = item;
  const lines = (texts: string[]) => texts.map((text) => text.replace(LINE_BREAKS, ' ').trim()).filter(Boolean);
  const replaced = effect.baseline.rules.cases.find((each) => each.ref === item.replaces.join())?.item;
  const type = item.type ?? (boundary ? 'Boundary' : item.errorPath ? 'Negative' : 'Functional');
  const awaited = effect.draft.questions.filter(({ blocks }) => blocks.some((each) => fold(each) === fold(title)));
  return {
    title: oneLine(title),
    preconditions: lines(preconditionsOf(item, effect)),
    steps: lines(item.steps),
    expectedResult: lines(item.expectedResult),
    testData: lines(item.testData),
    requirementIds: effect.ids(requirementIds),
    evidence: evidenceOf(item, effect),
    depth: 'designed',
    technique: replaced?.technique ?? TECHNIQUE,
    purpose: origin.purpose,
    origin,
    path: item.errorPath || type === 'Negative' ? 'error' : 'main',
    basis: item.expectedResult.every(isInferred) ? 'inferred' : item.basis,
    boundary: boundary ?? undefined,
    stage: item.stage || undefined,
    awaits: awaited.length > 0 ? awaited.map(({ text }) => oneLine(text)) : undefined,
    assumes: oneLine(effect.draft.questions[(item.assumes ?? 0) - 1]?.text ?? '') || undefined,
    isRevised: true,
    ...{ priority, smoke, type, category },
  };
}

function caseRulings({ baseline, kept, written, expanded, dropped }: DraftEffect, drafter: string): Ruling[] {
  const earlier = new Map(baseline.gathered.feature.ledger?.rulings?.map((ruling) => [ruling.about, ruling]));
  const rewritten = new Set([...written, ...expanded].map(({ origin }) => originKey(origin)));
  return baseline.rules.cases.flatMap(({ about, item }): Ruling | [] => {
    const key = originKey(item.origin);
    const [keep, reason, before] = [kept.get(key), dropped.get(key), earlier.get(about)];
    const ruling = { about, title: item.title, drafter };
    if (rewritten.has(key) || reason === DISMISSED) return [];
    if (reason !== undefined) return { ...ruling, reason };
    if (!keep) return before ?? [];
    const { priority, smoke } = keep.item;
    if (priority === item.priority && smoke === item.smoke) return [];
    return before?.priority === priority && before.smoke === smoke ? before : { ...ruling, priority, smoke };
  });
}

/** A complete draft's questions stand in place of the built-in ones about the same sentences, and about vague words. */
function questionRulings({ baseline, draft }: DraftEffect, asked: QuestionEntry[], drafter: string): Ruling[] {
  const earlier = baseline.gathered.feature.ledger?.rulings ?? [];
  const cited = asked.flatMap(({ raisedBy, conflictsWith }) => [raisedBy, conflictsWith ?? raisedBy]);
  return baseline.rules.questions.flatMap(({ ref, about, item }) => {
    const isRepeated = asked.some(({ text }) => fold(text) === fold(item.text));
    const isRaised =
      draft.complete &&
      asked.length > 0 &&
      (item.kind === 'vague' || cited.some(({ quote }) => fold(quote).includes(fold(item.quote))));
    const given = draft.drop.find(({ refs }) => refs.includes(ref))?.reason;
    const reason = given ?? (isRepeated || isRaised ? SUPERSEDED : undefined);
    return reason === undefined
      ? (earlier.find((ruling) => ruling.about === about) ?? [])
      : { about, title: item.text, drafter, reason: oneLine(reason) };
  });
}

function askedQuestions(effect: DraftEffect, drafter: string): QuestionEntry[] {
  const { gathered, draft } = effect;
  return draft.questions.flatMap(({ text, assumption, quote, conflictsWith, requirementIds, blocks, blocking }) => {
    const blocked = draft.cases.filter(({ title }) => blocks.some((each) => fold(each) === fold(title)));
    const ids = effect.ids([...requirementIds, ...blocked.flatMap((item) => item.requirementIds.slice(0, 1))]);
    const cite = (words: string | null) => {
      const passage = words ? effect.passage(words, ids) : undefined;
      return passage && gathered.passages.cite(passage);
    };
    const raisedBy = cite(quote);
    const keys = ids.flatMap((id) => effect.requirement(id)?.key ?? []);
    const rest = { conflictsWith: cite(conflictsWith), keys, blocking: blocking || blocked.length > 0, drafter };
    return raisedBy
      ? { text: oneLine(text), assumption: oneLine(assumption ?? '') || undefined, raisedBy, ...rest }
      : [];
  });
}

function questionsAfter({ gathered, draft }: DraftEffect, asked: QuestionEntry[]): QuestionEntry[] {
  const withdrawn = new Set(draft.drop.flatMap(({ refs }) => refs));
  const open = (gathered.feature.ledger?.questions ?? []).filter(
    (entry) => openQuestion(entry, gathered) && !withdrawn.has(askedRef(entry)),
  );
  return [...new Map([...open, ...asked].map((entry) => [fold(entry.text), entry])).values()];
}

/** A draft that names only some of the earlier stages adds to their order, and does not change it. */
function outlineAfter({ gathered, draft, states }: DraftEffect, isReviewed?: boolean): Outline {
  const earlier = gathered.feature.ledger?.outline;
  const notes = new Map(earlier?.order.map(({ stage, note }) => [stage, note]));
  const used = [...draft.cases, ...draft.facts].flatMap(({ stage }) => stage || []);
  const named = [...draft.order.map(({ stage }) => stage), ...used];
  const isWhole = [...notes.keys()].every((stage) => named.includes(stage));
  const stages = new Set(isWhole ? named : [...notes.keys(), ...named]);
  for (const { stage, note } of draft.order) if (note) notes.set(stage, oneLine(note));
  const latest = (key: 'notes' | 'untested' | 'releaseCriteria') =>
    draft[key].length > 0 ? [...new Set(draft[key].map(oneLine).filter(Boolean))] : (earlier?.[key] ?? []);
  const unreviewed = isReviewed === undefined ? earlier?.unreviewed : !isReviewed;
  return {
    summary: oneLine(draft.summary ?? '') || earlier?.summary,
    notes: latest('notes'),
    releaseCriteria: latest('releaseCriteria'),
    untested: latest('untested'),
    states,
    order: [...stages].map((stage) => ({ stage, note: notes.get(stage) })),
    ...(unreviewed && { unreviewed }),
  };
}
