import { capitalise } from '../../../core/text.js';
import { mayBeFinite } from '../../../language/verbs.js';
import { addCandidate, addDraft, type Context, type Draft } from '../draft.js';
import { type Excerpt, sentencesOf, stretch, wordsOf } from '../excerpt.js';
import { hasLabel } from '../fields.js';
import { hasRequirementForm, isStory, looksLikeClause, OBLIGATION } from '../forms.js';
import type { Part } from '../outline.js';
import { priorityAlone } from '../priorities.js';
import { isLead, standingOf } from '../standing.js';
import { atMostCandidate, type Standing, strongest, type Verdict, verdictOn } from '../verdict.js';
import { ANNOUNCING, CRITERIA, EXAMPLE } from '../vocabulary/headings.js';
import { continuation } from './lead-ins.js';

const SETS_CONDITIONS = /\b(?:if|when|unless|until|only|not|never|conditions?|cases?)\b/i;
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
            previous: sentences[index - 1]?.text,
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
  const verdict = verdictOn(sentence, text, standing, context);
  const settled = completed
    ? strongest([verdict, context.leadInVerdict ?? 'other'])
    : ifWhole(verdict, quoted.text, standing);
  if (settled === 'candidate') addCandidate([quoted], context);
  return settled === 'requirement' ? addFirst(sentence, text, part, context) : undefined;
}

function readLater(
  sentence: Excerpt,
  standing: Standing,
  context: Context,
  details: Partial<Draft>,
): Draft | undefined {
  const verdict = ifWhole(verdictOn(sentence, sentence.text, standing, context), sentence.text, standing);
  if (verdict === 'candidate') addCandidate([sentence], context);
  if (verdict !== 'requirement') return undefined;
  const draft = addDraft([sentence], context, details);
  if (isStory(draft.text) && !context.criteria && !context.parent && !context.topic.id) context.topic.lead = draft;
  return draft;
}

/** A name, an aside, or a line that only announces what follows it, is no requirement unless the author declares it one. */
function ifWhole(verdict: Verdict, text: string, standing: Standing): Verdict {
  const announces = /[:：]$/.test(text) && POINTS_AHEAD.test(text) && !OBLIGATION.test(text);
  const isName = !looksLikeClause(text) && (wordsOf(text).length <= MOST_WORDS_IN_A_NAME || /^\w+ing /.test(text));
  return (announces || isName || /^\([^()]*\)$/.test(text)) && standing !== 'declared' && !hasRequirementForm(text)
    ? atMostCandidate(verdict)
    : verdict;
}

/** Where a later sentence of a part stands: under the first that was a requirement, or in its place. */
export function placeAfter(first: Draft | undefined, part: Part): Partial<Draft> {
  if (!first) return { authorId: part.id, ordinal: part.marker, name: nameOf(part) };
  return { under: first, priority: first.priority };
}
