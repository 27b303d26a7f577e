import { formatSource } from '../../../core/source.js';
import { BUILT_IN, type Task } from '../../../drafting/job.js';
import type { Tracked } from '../../../store/identity/track.js';
import { explainChanges } from '../../../store/state/explain.js';
import { openQuestion } from '../../../store/state/questions.js';
import type { Desk, Held } from './desk.js';
import { INSTRUCTIONS } from './instructions.js';
import { type Piece, piecesOf, showPieces } from './pieces.js';
import { Reading, type Scope } from './reading.js';
import { builtInDraft, salvageDraft } from './salvage.js';
import { type PlanDraft, planDraftSchema } from './schema.js';
import { askedRef } from './standing.js';
import { verifyDraft } from './verify.js';

/** The share of the work that one brief holds. */
export interface Part {
  ids: ReadonlySet<string>;
  /** The sections to draft for. */
  sections: string[];
  /** Their text and its context. */
  pieces: Piece[];
}

/** Without a part, the whole of the documents. */
export function planTask(desk: () => Desk, part?: Part): Task<PlanDraft> {
  const scope = part?.ids;
  return {
    instructions: INSTRUCTIONS,
    schema: planDraftSchema,
    evidence: () => evidenceOf(desk(), part),
    builtIn: () => builtInDraft(desk(), scope),
    verify: (draft) => verifyDraft(new Reading(draft, desk()), scope),
    salvage: (draft, problems) => salvageDraft(draft, problems, desk(), scope),
  };
}

function evidenceOf(desk: Desk, part?: Part): object {
  const { feature, evidence, all } = desk.gathered;
  const isAsked = (ids: string[]) => !part || ids.some((id) => part.ids.has(id));
  const planned = desk.held.filter(({ view }) => isAsked(view.requirementIds)).map(showHeld);
  return {
    feature: feature.title,
    ...(part && { scope: part.sections }),
    documents: showPieces(part?.pieces ?? piecesOf(evidence.documents)),
    requirements: all.filter(({ requirement }) => isAsked([requirement.id])).map(showRequirement),
    questions: openQuestions(desk, part?.ids),
    ...(planned.length > 0 && { planned }),
  };
}

export function showRequirement({ requirement, wording, dismissal, known }: Tracked): object {
  const { id, source, parentId, priority } = requirement;
  const gap = known?.gap?.drafter === BUILT_IN ? undefined : known?.gap?.reason;
  return { id, text: wording, at: formatSource(source), parentId, priority, dismissed: dismissal?.reason, gap };
}

export function showHeld({ ref, isEdited, view }: Held): object {
  const { requirementIds, title, preconditions, steps, expectedResult, testData, basis, priority, review } = view;
  const script = { title, preconditions, steps, expectedResult, testData };
  return {
    ref,
    requirementIds,
    ...script,
    basis,
    priority,
    edited: isEdited || undefined,
    stale: review && explainChanges(review.changes),
  };
}

function openQuestions({ rules, gathered }: Desk, scope: Scope): object[] {
  const { rulings = [], questions = [] } = gathered.feature.ledger ?? {};
  return [
    ...rules.questions.filter(({ about }) => !rulings.some((ruling) => ruling.about === about)),
    ...questions.map((entry) => ({ ref: askedRef(entry), item: openQuestion(entry, gathered) })),
  ].flatMap(({ ref, item }) => {
    if (!item) return [];
    const { text, source, requirementIds, blocking } = item;
    const isOthers = scope && requirementIds.length > 0 && !requirementIds.some((id) => scope.has(id));
    return isOthers ? [] : { ref, text, at: formatSource(source), requirementIds, blocking };
  });
}
