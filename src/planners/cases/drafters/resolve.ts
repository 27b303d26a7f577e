import { fold } from '../../../core/fold.js';
import { oneLine } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { QuestionEntry, Ruling } from '../../../store/ledger/schema.js';
import { openQuestion } from '../../../store/state/questions.js';
import { type Draft, type DraftCase, type Origin, originKey } from '../types.js';
import { NO_CASE } from '../write/requirements.js';
import type { Reading } from './reading.js';
import { builtInReason } from './salvage.js';
import type { WrittenCase } from './schema.js';
import { askedRef, standingDraft } from './standing.js';

const TECHNIQUE = 'analysis';
// Spaces stay, since they may be what a case tests.
const LINE_BREAKS = /[\r\n]+/g;
const DISMISSED = 'Its requirement is dismissed.';

/** What to write for a verified draft, into `reading.gathered`. */
export function resolveDraft(reading: Reading, drafter: string): Draft {
  const { desk, gathered, kept, written } = reading;
  const dropped = droppedCases(reading);
  const decided = { rulings: rulingsAfter(reading, dropped, drafter), questions: questionsAfter(reading, drafter) };
  const standing = standingDraft(desk.rules, gathered, decided);
  const builtIn = standing.cases.flatMap((item) => {
    const { offer, priority, smoke } = kept.get(originKey(item.origin)) ?? {};
    return offer ? { ...item, isRevised: priority !== offer.written.priority || smoke !== offer.written.smoke } : [];
  });
  const position = new Map([...gathered.byId.keys()].map((id, index) => [id, index]));
  const place = ({ requirementIds: [id = ''] }: DraftCase) => position.get(id) ?? 0;
  const cases = [...builtIn, ...written.map(({ item, origin }) => draftCase(item, origin, reading))];
  const gaps = reading.draft.gaps.flatMap(({ requirementId: named, reason }) =>
    reading.ids([named]).map((requirementId) => ({
      requirementId,
      reason: oneLine(reason),
      drafter: reason === builtInReason(requirementId, desk) ? BUILT_IN : drafter,
    })),
  );
  return {
    ...standing,
    cases: cases.sort((a, b) => place(a) - place(b)),
    gaps: [...standing.gaps, ...gaps].filter(({ reason }) => reason !== NO_CASE),
    dropped: new Set([...(standing.dropped ?? []), ...dropped.keys()]),
    decisions: decided,
  };
}

function draftCase(item: WrittenCase, origin: Origin, reading: Reading): DraftCase {
  const { requirementIds, evidence, basis, priority, smoke, type, category, errorPath, boundary } = item;
  const lines = (texts: string[]) => texts.map((text) => text.replace(LINE_BREAKS, ' ').trim()).filter(Boolean);
  const replaced = reading.desk.rules.cases.find((each) => originKey(each.item.origin) === originKey(origin))?.item;
  const passages = evidence.flatMap((quote) => reading.passage(quote, requirementIds) ?? []);
  return {
    title: oneLine(item.title),
    preconditions: lines(item.preconditions),
    steps: lines(item.steps),
    expectedResult: lines(item.expectedResult),
    testData: lines(item.testData),
    requirementIds: reading.ids(requirementIds),
    evidence: [...new Map(passages.map((passage) => [passage.quote, passage])).values()],
    depth: 'designed',
    technique: (item.replaces.length === 1 && replaced?.technique) || TECHNIQUE,
    purpose: origin.purpose,
    origin,
    path: errorPath ? 'error' : 'main',
    boundary: boundary ?? undefined,
    isRevised: true,
    ...{ basis, priority, smoke, type, category },
  };
}

/** With those that go because their requirement is dismissed or has a gap. */
function droppedCases(reading: Reading): Map<string, string> {
  const { desk, draft } = reading;
  const dropped = new Map(reading.dropped);
  for (const { origin, written } of reading.unmentioned()) {
    const gap = draft.gaps.find(({ requirementId }) => requirementId === written.requirementIds[0]);
    dropped.set(originKey(origin), oneLine(gap?.reason ?? DISMISSED));
  }
  const isDismissed = (ids: string[]) => ids.length > 0 && reading.ids(ids).length === 0;
  for (const { origin, view } of desk.held)
    if (origin && isDismissed(view.requirementIds)) dropped.set(originKey(origin), DISMISSED);
  return dropped;
}

function rulingsAfter(
  { desk, draft, kept, written }: Reading,
  dropped: Map<string, string>,
  drafter: string,
): Ruling[] {
  const earlier = new Map(desk.gathered.feature.ledger?.rulings?.map((ruling) => [ruling.about, ruling]));
  const rewritten = new Set(written.map(({ origin }) => originKey(origin)));
  const cases = desk.rules.cases.flatMap(({ about, item }): Ruling | [] => {
    const key = originKey(item.origin);
    const [keep, reason, before] = [kept.get(key), dropped.get(key), earlier.get(about)];
    const ruling = { about, title: item.title, drafter };
    if (rewritten.has(key) || reason === DISMISSED) return [];
    if (reason !== undefined) return { ...ruling, reason };
    if (!keep) return before ?? [];
    const { priority, smoke } = keep;
    if (priority === item.priority && smoke === item.smoke) return [];
    return before?.priority === priority && before.smoke === smoke ? before : { ...ruling, priority, smoke };
  });
  const questions = desk.rules.questions.flatMap(({ ref, about, item }) => {
    const reason = draft.drop.find(({ refs }) => refs.includes(ref))?.reason;
    return reason === undefined
      ? (earlier.get(about) ?? [])
      : { about, title: item.text, drafter, reason: oneLine(reason) };
  });
  return [...cases, ...questions];
}

function questionsAfter(reading: Reading, drafter: string): QuestionEntry[] {
  const { gathered, draft } = reading;
  const asked = draft.questions.flatMap(({ text, quote, conflictsWith, requirementIds, blocking }) => {
    const cite = (words: string | null) => {
      const passage = words === null ? undefined : reading.passage(words, requirementIds);
      return passage && gathered.passages.cite(passage);
    };
    const raisedBy = cite(quote);
    const keys = requirementIds.flatMap((id) => reading.requirement(id)?.key ?? []);
    return raisedBy
      ? { text: oneLine(text), raisedBy, conflictsWith: cite(conflictsWith), keys, blocking, drafter }
      : [];
  });
  const withdrawn = new Set(draft.drop.flatMap(({ refs }) => refs));
  const open = (gathered.feature.ledger?.questions ?? []).filter(
    (entry) => openQuestion(entry, gathered) && !withdrawn.has(askedRef(entry)),
  );
  return [...new Map([...open, ...asked].map((entry) => [fold(entry.text), entry])).values()];
}
