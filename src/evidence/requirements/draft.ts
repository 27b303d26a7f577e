import type { Priority } from '../../core/priority.js';
import type { Passage } from '../../core/source.js';
import { oneLine, plain } from '../../core/text.js';
import { isEnglish } from '../../language/english.js';
import type { DocumentRole } from '../documents/types.js';
import { thresholds } from './classifier/index.js';
import { type Excerpt, locate, sentencesOf, slice, wordsOf } from './excerpt.js';
import { isStory, looksLikeClause, statesNothing } from './forms.js';
import type { Part } from './outline.js';
import { type Scale, takePriority, withoutOpeningPriority } from './priorities.js';
import type { Zone } from './sections.js';
import type { Requirement, RequirementKind } from './types.js';
import { KIND_BY_WORDS } from './vocabulary/kinds.js';

/** A requirement before ids are settled. */
export interface Draft extends Omit<Requirement, 'id' | 'idOrigin' | 'parentId'> {
  authorId?: string;
  parent?: Draft;
  /** What its id is composed from: an earlier statement, or the id of a title that is no statement itself. */
  under?: Draft | string;
  /** The number that the author gave it in a list. */
  ordinal?: string;
}

/** What is known of the document that is being read, and what has been found in it. */
export interface Reading {
  role: DocumentRole;
  /** The classifier's score for the sentence that holds the middle of the excerpt, from 0 to 1. */
  scoreOf(excerpt: Excerpt): number;
  /** It is a few sentences, such as a ticket, which leave no room for discussion and give the classifier little to go by. */
  isNote: boolean;
  /** Its author writes "shall" throughout, so a sentence without it was not meant to bind. */
  isContract: boolean;
  /** It is a design beside a spec. It adds contracts, limits and error handling, and the rest tells how they are built. */
  supplements: boolean;
  english: boolean;
  scale: Scale;
  drafts: Draft[];
  candidates: Passage[];
  /** The ids, or else the places, of what the author marks as no longer required. */
  withdrawn: string[];
}

/** A title and what stands under it. Statements change it as they are read. */
export interface Topic {
  id?: string;
  name?: string;
  /** The title names one story or requirement, which the first statement under it words. */
  awaits?: 'story' | 'requirement';
  /** The title says that this is a requirement, and does not merely number a section or a decision. */
  declared?: boolean;
  /** The story or requirement that criteria and scenarios belong to. */
  lead?: Draft;
}

/** What a part inherits from those above it. */
export interface Context {
  reading: Reading;
  zone: Zone;
  topic: Topic;
  priority?: Priority;
  kind?: RequirementKind;
  parent?: Draft;
  /** Directly under a title such as "Acceptance criteria". */
  criteria?: boolean;
  /** The title of the scenario or list entry that is being read. */
  name?: string;
  /** The words that introduce the list that is being read, without their colon. */
  leadIn?: string;
  /** The lead-in that the entries finish is a requirement, and so is each of them. */
  leadInBinds?: boolean;
  /** The part that is being read, after those that it stands under. */
  trail: Part[];
}

/** Reads the parts from `at` on, if they are of its shape, and says how many it took. */
export type Reader = (parts: Part[], at: number, context: Context) => number;

export type ReadParts = (parts: Part[], context: Context) => void;

const STEP_KEYWORD = /^(?:given|when|then|and|but)\b/i;
const MOST_WORDS = 115;
const MOST_PIECES = 14;
const LONGEST_LINE_ABOVE = 400;

/** Beyond this a quote is a passage, which a reader cannot check against one test. */
export function fitsOneStatement(pieces: Excerpt[]): boolean {
  return pieces.length <= MOST_PIECES && pieces.reduce((sum, { text }) => sum + wordsOf(text).length, 0) <= MOST_WORDS;
}

/** Steps on lines of their own would run together, unless a stop or a keyword parts them. */
function joinSteps(steps: Excerpt[]): string {
  return steps
    .map(({ text }, index) => {
      const next = steps[index + 1]?.text;
      return next === undefined || /[.,;:!?。：]$/.test(text) || STEP_KEYWORD.test(next) ? text : `${text};`;
    })
    .join(' ');
}

/** Of a paragraph or a long list entry, only the last sentence leads to what is under it. */
function linesAbove({ trail }: Context): string[] {
  return trail.slice(0, -1).flatMap(({ kind, labelled }) => {
    const cut = Math.max(0, labelled.text.length - LONGEST_LINE_ABOVE);
    if (kind === 'item' && cut === 0) return labelled.text;
    const last = kind === 'item' || kind === 'paragraph' ? sentencesOf(slice(labelled, cut)).at(-1) : undefined;
    // A sentence that starts at the cut has lost its beginning.
    return last && (cut === 0 || last.start > labelled.start + cut + 1) ? last.text : [];
  });
}

/** Records the requirement that these consecutive excerpts state. */
export function addDraft(pieces: [Excerpt, ...Excerpt[]], context: Context, details: Partial<Draft> = {}): Draft {
  const { reading, topic } = context;
  const [first] = pieces;
  const words = oneLine(details.scenario ? joinSteps(pieces) : pieces.map(({ text }) => text).join(' '));
  const { text, priority } = takePriority(oneLine(details.text ?? words), reading.scale);
  // A lead that is only a name, such as "User control", says nothing that the statements under it do not.
  const isDetail = context.criteria || details.scenario || (topic.lead && !looksLikeClause(topic.lead.text));
  const parent = context.parent ?? (isDetail ? topic.lead : undefined);
  const draft: Draft = {
    quote: plain(withoutOpeningPriority(words)),
    excerpts: pieces,
    source: locate(first, pieces.at(-1)),
    alsoAt: [],
    refines: [],
    section: first.block.section,
    kind: context.kind ?? KIND_BY_WORDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'acceptance',
    english: isEnglish(text.replace(/\b[A-Z]{2,}\b|\b(?:Given|When|Then|And)\b/g, ''), reading.english),
    name: context.name,
    above: linesAbove(context),
    parent,
    // A story is no part of the story before it.
    under: parent ?? (topic.lead && isStory(text) ? undefined : (topic.lead ?? topic.id)),
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
    text,
    priority: priority ?? details.priority ?? context.priority ?? parent?.priority,
  };
  reading.drafts.push(draft);
  return draft;
}

/**
 * Lists a statement that does not count, with any entries that complete it, if the classifier gives it a chance.
 * One that is `expected` to count where it stands is always listed.
 */
export function offerCandidate(pieces: [Excerpt, ...Excerpt[]], { reading }: Context, expected = false): void {
  const [first, ...entries] = pieces;
  const hasChance = pieces.some((piece) => reading.scoreOf(piece) >= thresholds().candidate);
  // The classifier knows English alone.
  if (!(expected || (hasChance && isEnglish(first.text, reading.english))) || statesNothing(first.text)) return;
  const words = `${first.text} ${entries.map(({ text }) => text).join('; ')}`;
  reading.candidates.push({ quote: plain(oneLine(words)), source: locate(first, entries.at(-1)) });
}
