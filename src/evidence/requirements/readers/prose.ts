import { capitalise } from '../../../core/text.js';
import { mayBeFinite } from '../../../language/verbs.js';
import { addDraft, type Context, type Draft, offerCandidate } from '../draft.js';
import { type Excerpt, sentencesOf, stretch, wordsOf } from '../excerpt.js';
import { hasLabel } from '../fields.js';
import { hasRequirementForm, isStory, looksLikeClause, OBLIGATION } from '../forms.js';
import type { Part } from '../outline.js';
import { priorityAlone } from '../priorities.js';
import { isLead, standingOf } from '../standing.js';
import { isRequirement, type Standing } from '../verdict.js';
import { ANNOUNCING, CRITERIA, EXAMPLE } from '../vocabulary/headings.js';
import { continuation } from './lead-ins.js';

const SETS_CONDITIONS = /\b(?:if|when|unless|until|only|not|never|conditions?|cases?)\b/i;
const MOST_PREVIOUS = 3;
const MOST_WORDS_IN_A_NAME = 3;
const POINTS_AHEAD = /\b(?:following|follows|below|like(?: this| so)?|e\.g\.?|example)\b|^\S+(?: \S+){0,5}$/i;

function nameOf(part: Part): string | undefined {
  return !part.body.text || hasLabel(part, ANNOUNCING) || hasLabel(part, CRITERIA) ? undefined : part.label;
}

/** Records a part's first sentence as a requirement. `text` is the whole statement, where the sentence is not. */
export function addFirst(sentence: Excerpt, text: string, part: Part, context: Context): Draft {
  const { topic } = context;
  const name = nameOf(part);
  const leads = isLead(part, context);
  const isWhole = text === sentence.text && standsAlone(text, context.leadIn ?? '');
  const draft = addDraft([quotedWithName(sentence, part)], context, {
    text: capitalise(text),
    authorId: part.id ?? (leads ? topic.id : undefined),
    ordinal: part.marker,
    name: name ?? (leads ? topic.name : undefined),
    leadIn: isWhole ? undefined : context.leadIn,
  });
  if (leads || (isStory(text) && !context.criteria && !context.parent && !topic.id)) topic.lead = draft;
  return draft;
}

/** Under "The game ends when one of these holds:", even a whole sentence is only a condition. */
function standsAlone(entry: string, leadIn: string): boolean {
  if (!/^\p{Lu}.*[.!]$/u.test(entry)) return false;
  return !SETS_CONDITIONS.test(leadIn) && wordsOf(entry).some(mayBeFinite);
}

function quotedWithName(sentence: Excerpt, part: Part): Excerpt {
  return nameOf(part) ? stretch(part.labelled, sentence) : sentence;
}

/** Reads sentences of one paragraph or list entry, and gives the requirements among them. */
export function readSentences(part: Part, outer: Context, sentences = sentencesOf(part.body)): Draft[] {
  const priority = sentences.length > 1 && priorityAlone(sentences.at(-1)?.text ?? '', outer.reading.scale);
  const context = priority ? { ...outer, priority } : outer;
  const standing = standingOf(part, context);
  // What follows the statement of a title may well explain it.
  const later = standing === 'declared' && (part.id || part.kind === 'item') ? 'listed' : 'prose';
  const found: Draft[] = [];
  for (const [index, sentence] of (priority ? sentences.slice(0, -1) : sentences).entries()) {
    const last = found.at(-1);
    if (last && EXAMPLE.test(sentence.text)) {
      last.example ??= sentence.text;
      if (!OBLIGATION.test(sentence.text)) continue;
    }
    const draft =
      index === 0
        ? readFirst(sentence, part, standing, context)
        : readLater(sentence, later, context, {
            previous: lastFew(sentences, index),
            ...placeAfter(found[0], part),
          });
    if (draft) found.push(draft);
  }
  return found;
}

function readFirst(sentence: Excerpt, part: Part, standing: Standing, context: Context): Draft | undefined {
  const quoted = quotedWithName(sentence, part);
  const own = looksLikeClause(sentence.text) ? sentence.text : quoted.text;
  const completed = context.leadIn && continuation(context.leadIn, own);
  const text = completed || own;
  const counts = completed
    ? context.leadInBinds || isRequirement(sentence, text, standing, context)
    : isWholeRequirement(sentence, text, standing, context, quoted.text);
  if (counts) return addFirst(sentence, text, part, context);
  offerCandidate([quoted], context, isExpected(standing, context));
  return undefined;
}

function readLater(
  sentence: Excerpt,
  standing: Standing,
  context: Context,
  details: Partial<Draft>,
): Draft | undefined {
  if (!isWholeRequirement(sentence, sentence.text, standing, context)) {
    offerCandidate([sentence], context, isExpected(standing, context));
    return undefined;
  }
  const draft = addDraft([sentence], context, details);
  if (isStory(draft.text) && !context.criteria && !context.parent && !context.topic.id) context.topic.lead = draft;
  return draft;
}

/** A name, an aside, or a line that only announces what follows it, is no requirement unless the author declares it one. */
function isWholeRequirement(
  sentence: Excerpt,
  text: string,
  standing: Standing,
  context: Context,
  line = text,
): boolean {
  const announces = /[:：]$/.test(line) && POINTS_AHEAD.test(line) && !OBLIGATION.test(line);
  const isName = !looksLikeClause(line) && (wordsOf(line).length <= MOST_WORDS_IN_A_NAME || /^\w+ing /.test(line));
  const isPiece = announces || isName || /^\([^()]*\)$/.test(line);
  if (isPiece && standing !== 'declared' && !hasRequirementForm(line)) return false;
  return isRequirement(sentence, text, standing, context);
}

/** In a list of requirements, or in a short note, the author is told of every statement that does not count. */
function isExpected(standing: Standing, { reading, zone }: Context): boolean {
  const isNote = reading.isNote && !reading.supplements && zone !== 'motivation';
  return (standing === 'listed' || isNote) && reading.english;
}

/** The sentences just before `end`, which the next may lean on. */
export function lastFew(sentences: Excerpt[], end = sentences.length): string {
  return sentences
    .slice(Math.max(0, end - MOST_PREVIOUS), end)
    .map(({ text }) => text)
    .join(' ');
}

/** Where a later sentence of a part stands: under the first that was a requirement, or in its place. */
export function placeAfter(first: Draft | undefined, part: Part): Partial<Draft> {
  if (!first) return { authorId: part.id, ordinal: part.marker, name: nameOf(part) };
  return { under: first, priority: first.priority };
}
