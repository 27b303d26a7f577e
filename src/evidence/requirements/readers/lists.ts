import { plain } from '../../../core/text.js';
import { addDraft, type Context, type Draft, fitsOneStatement, offerCandidate } from '../draft.js';
import { type Excerpt, locate, sentencesOf } from '../excerpt.js';
import { isField } from '../fields.js';
import { hasRequirementForm, isStory, looksLikeClause, OBLIGATION } from '../forms.js';
import { namesRequirement } from '../markers.js';
import { endsInColon, flatten, type Part } from '../outline.js';
import { isDetail, setsBound, standingOf } from '../standing.js';
import { isRequirement } from '../verdict.js';
import { DISCLAIMED } from '../vocabulary/headings.js';
import { containing } from '../vocabulary/patterns.js';
import { continuation, needsEntry } from './lead-ins.js';
import { addFirst, lastFew, placeAfter, readSentences } from './prose.js';

const FORMULA = /^\S{1,40} = /;
const ANNOUNCES_LIST = containing('following, follows, below');
const LISTS_ARGUMENTS = containing(
  'arguments (?:against|in favou?r), advantages, disadvantages, drawbacks, downsides, pros, cons',
);

/** A paragraph or list entry that ends in the words which introduce the list under it. */
interface Introduction {
  part: Part;
  /** The sentences before those words. */
  before: Excerpt[];
  sentence: Excerpt;
  /** The sentence without its colon. */
  leadIn: string;
  entries: Part[];
}

/**
 * Reads a paragraph or list entry together with the list under it.
 * Gives the context for that list, or nothing if the list has been dealt with.
 */
export function readLeadIn(part: Part, context: Context): Context | undefined {
  const sentences = sentencesOf(part.body.text ? part.body : part.labelled);
  const sentence = sentences.at(-1);
  const entries = flatten(part.children).filter((entry) => entry.kind !== 'code' && entry.kind !== 'row');
  if (sentence && entries.some((entry) => !isField(entry))) {
    const leadIn = sentence.text.replace(/\s?[:：]-?$/, '');
    const introduction = { part, before: sentences.slice(0, -1), sentence, leadIn, entries };
    if (needsEntry(leadIn)) return readUnfinished(introduction, context);
    if (endsInColon(part) || ANNOUNCES_LIST.test(leadIn)) return readIntroduction(introduction, context);
  }
  const [first] = readSentences(part, context, sentences);
  const owns = first && (part.kind === 'item' || part.id || isStory(first.text));
  return owns
    ? { ...under(context), parent: first, criteria: context.criteria || isStory(first.text) }
    : under(context);
}

function under(context: Context): Context {
  return { ...context, leadIn: undefined, leadInBinds: undefined, name: undefined };
}

/** "The kiosk shall:" and "If the card is blocked:" say nothing until an entry finishes them. */
function readUnfinished({ part, before, sentence, leadIn }: Introduction, context: Context): Context {
  readSentences(part, context, before);
  const whole = (before.length === 0 && context.leadIn && continuation(context.leadIn, leadIn)) || leadIn;
  return {
    ...under(context),
    leadIn: whole,
    leadInBinds: isRequirement(sentence, whole, standingOf(part, context), context),
    name: part.label,
    topic: part.id ? { id: part.id, declared: namesRequirement(part.id) } : context.topic,
  };
}

function readIntroduction(introduction: Introduction, context: Context): Context | undefined {
  const { part, before, sentence, leadIn, entries } = introduction;
  const binds = hasRequirementForm(leadIn) || namesRequirement(part.id);
  if (!binds && (DISCLAIMED.test(leadIn) || (LISTS_ARGUMENTS.test(leadIn) && !OBLIGATION.test(leadIn)))) {
    readSentences(part, context, before);
    return undefined;
  }
  if (isListOfNames(entries)) return readWithNames(introduction, context);
  // "It works as follows:" has nothing to test that its entries do not say.
  const states = binds || standingOf(part, context) === 'declared';
  const draft = readSentences(part, context, states ? [...before, sentence] : before).at(-1);
  const parent = draft?.quote.endsWith(plain(sentence.text)) ? draft : undefined;
  const obliges = parent || isRequirement(sentence, leadIn, 'prose', context);
  return { ...under(context), leadIn, parent: parent ?? context.parent, zone: obliges ? 'normative' : context.zone };
}

/** "Accepted formats:" over a list of names is no title, since the names say nothing without it. */
export function introducesNames(part: Part): boolean {
  const entries = flatten(part.children);
  return part.kind !== 'heading' && endsInColon(part) && entries.length > 0 && isListOfNames(entries);
}

function isListOfNames(entries: Part[]): boolean {
  if (entries.some((entry) => entry.id || entry.kind !== 'item' || hasRequirementForm(entry.body.text))) return false;
  const states = (entry: Part): boolean =>
    !FORMULA.test(entry.body.text) && (looksLikeClause(entry.body.text) || setsBound(entry));
  return entries.filter(states).length * 3 < entries.length;
}

/** One requirement that a list of names or values completes. */
function readWithNames({ part, before, sentence, entries }: Introduction, context: Context): undefined {
  const [first] = readSentences(part, context, before);
  const standing = before.length === 0 ? standingOf(part, context) : 'prose';
  const text = (before.length === 0 && context.leadIn && continuation(context.leadIn, sentence.text)) || sentence.text;
  const stating = entries.filter(({ body }) => isRequirement(body, body.text, 'prose', context));
  const lines = entries.map(({ line }) => line);
  if (!isDetail(context) && stating.length * 2 <= entries.length && !isRequirement(sentence, text, standing, context)) {
    if (fitsOneStatement([sentence, ...lines])) offerCandidate([sentence, ...lines], context, standing === 'listed');
    else for (const line of [sentence, ...lines]) offerCandidate([line], context);
    return;
  }
  const draft =
    before.length === 0
      ? addFirst(sentence, text, part, context)
      : addDraft([sentence], context, { previous: lastFew(before), ...placeAfter(first, part) });
  complete(draft, sentence, lines);
}

function complete(draft: Draft, leadIn: Excerpt, lines: Excerpt[]): void {
  draft.items = lines.map(({ text }) => text.replace(/(?:[;,](?: and| or)?|\.)$/, ''));
  draft.excerpts = [leadIn, ...lines];
  if (!fitsOneStatement([leadIn, ...lines])) return;
  draft.quote = `${draft.quote} ${plain(draft.items.join('; '))}`;
  draft.source = locate(leadIn, lines.at(-1));
}
