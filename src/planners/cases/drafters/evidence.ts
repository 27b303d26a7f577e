// What a brief shows of the documents and of the plan so far.

import { groupBy } from '../../../core/group-by.js';
import { formatSource, type Source } from '../../../core/source.js';
import { formatBrief } from '../../../drafting/brief.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { Fact } from '../../../facts/types.js';
import { candidatesOf } from '../../../store/identity/candidates.js';
import type { Tracked } from '../../../store/identity/types.js';
import { explainChanges } from '../../../store/state/explain.js';
import { openQuestion } from '../../../store/state/questions.js';
import type { Baseline, ExistingCase } from './baseline.js';
import type { Scope } from './effect.js';
import { type Piece, showPieces } from './pieces.js';
import { askedRef } from './standing.js';

/** The share of the work that one brief holds. */
export interface Part {
  ids: ReadonlySet<string>;
  /** The sections to draft for. */
  sections: string[];
  /** Their text and its context. */
  pieces: Piece[];
}

/** The bytes that the evidence may take beyond twice its text. The instructions and the schema have the rest of 10 KB. */
const ALLOWANCE = 1700;

/** What a part's brief may spend for each requirement on what the rules found. */
export const FINDINGS_A_REQUIREMENT = 200;

export function evidenceOf(baseline: Baseline, part?: Part): object {
  const { feature, evidence, all } = baseline.gathered;
  const isAsked = (ids: string[]) => !part || ids.some((id) => part.ids.has(id));
  const pieces = part?.pieces ?? baseline.text.pieces;
  const asked = all.filter(({ requirement }) => isAsked([requirement.id]));
  const candidates = candidatesOf(baseline.gathered);
  const marks = [...asked.map(({ requirement }) => requirement), ...candidates];
  const placeOf = (source: Source) =>
    evidence.documents.length === 1 ? (source.line ?? source.page ?? source.section) : formatSource(source);
  const { states = [], order = [] } = feature.ledger?.outline ?? {};
  const exact = baseline.standing.filter(({ item }) => item.purpose !== 'stated' && isAsked(item.requirementIds));
  const needed = {
    feature: feature.title,
    ...(part && { scope: part.sections }),
    documents: showPieces(pieces, groupBy(marks, baseline.text.homeOf)),
    requirements: asked.map(showRequirement),
    ...filled({
      unreadImages: evidence.documents.flatMap(({ images = [] }) =>
        images.map(({ source, ...image }) => ({ at: formatSource(source), ...image })),
      ),
      planned: baseline.existing.filter(({ view }) => isAsked(view.requirementIds)).map(showExisting),
      startingStates: states,
      order: order.map(({ stage }) => stage),
    }),
  };
  const room = 2 * pieces.reduce((sum, { text }) => sum + Buffer.byteLength(text) + 1, 0) + ALLOWANCE;
  const requirements = asked.map((each) => ({ ...showRequirement(each), at: placeOf(each.requirement.source) }));
  // The marks in the text give the places too.
  const placed = sizeOf({ ...needed, requirements }) <= room ? { ...needed, requirements } : needed;
  const left = Math.min(room - sizeOf(placed), part ? part.ids.size * FINDINGS_A_REQUIREMENT : Infinity);
  return withinRoom(placed, left, {
    questions: openQuestions(baseline, part?.ids),
    facts: baseline.rules.facts.filter(({ requirementId }) => isAsked([requirementId])).flatMap(showFact),
    candidates: part ? [] : candidates.map(({ id, source }) => ({ id, at: placeOf(source) })),
    builtInCases: exact.map(({ ref, item }) => `${ref} ${item.title}`),
  });
}

/** Adds as much of each list as there is room for, the earlier lists first. */
function withinRoom(needed: object, room: number, lists: Record<string, unknown[]>): object {
  let left = room;
  const fitted = Object.entries(lists).map(([name, items]) => {
    const fitting = items.filter((item) => {
      left -= sizeOf(item);
      return left >= 0;
    });
    const more = items.length - fitting.length;
    return [name, more > 0 ? [...fitting, `and ${more} more`] : fitting];
  });
  return { ...needed, ...filled(Object.fromEntries(fitted)) };
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(formatBrief(value)) + 2;
}

function filled(lists: Record<string, unknown[]>): object {
  return Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0));
}

function showRequirement({ requirement: { id, parentId, priority }, dismissal, known }: Tracked): object {
  const gap = known?.gap?.drafter === BUILT_IN ? undefined : known?.gap?.reason;
  return { id, parentId, priority, dismissed: dismissal?.reason, gap };
}

/** Only a stale case is shown whole, since only that is to be written again. */
export function showExisting({ ref, isEdited, view }: ExistingCase): object {
  const { requirementIds, title, preconditions, steps, expectedResult, testData, priority, review } = view;
  const script = review && { preconditions, steps, expectedResult, testData, priority };
  const stale = review && explainChanges(review.changes);
  return { ref, requirementIds, title, ...script, edited: isEdited || undefined, stale };
}

/** The values that a stated result is held against. Other facts are the author's own sentences, which the text shows. */
function showFact(fact: Fact): object[] {
  const { kind, requirementId } = fact;
  if (fact.kind === 'choice') return [{ kind, requirementId, values: fact.values }];
  if (fact.kind === 'required') return [{ kind, requirementId, subject: fact.field }];
  if (fact.kind !== 'limit' || fact.effect !== 'accepts') return [];
  const { min, max, unit } = fact;
  const bounds = { [min?.exclusive ? 'above' : 'min']: min?.value, [max?.exclusive ? 'below' : 'max']: max?.value };
  return [{ kind, requirementId, ...bounds, unit }];
}

function openQuestions({ rules, gathered }: Baseline, scope: Scope): object[] {
  const { rulings = [], questions = [] } = gathered.feature.ledger ?? {};
  return [
    ...rules.questions.filter(({ about }) => !rulings.some((ruling) => ruling.about === about)),
    ...questions.map((entry) => ({ ref: askedRef(entry), item: openQuestion(entry, gathered) })),
  ].flatMap(({ ref, item }) => {
    if (!item) return [];
    const { text, source, requirementIds } = item;
    const isOthers = scope && requirementIds.length > 0 && !requirementIds.some((id) => scope.has(id));
    return isOthers ? [] : { ref, text, at: formatSource(source) };
  });
}
