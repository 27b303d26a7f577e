import { groupsOf } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import type { Priority } from '../../../core/priority.js';
import { plain } from '../../../core/text.js';
import type { Block, Document, SheetRow } from '../../documents/types.js';
import { addDraft, type Context, type Draft, offerCandidate, type Reading, type Topic } from '../draft.js';
import { excerptOf } from '../excerpt.js';
import { hasRequirementForm, isStory, looksLikeClause, OBLIGATION } from '../forms.js';
import { flatten, outlineOf, type Part } from '../outline.js';
import { priorityOf } from '../priorities.js';
import { bareTitle } from '../sections.js';
import { APPARATUS } from '../vocabulary/headings.js';
import { readParts } from '../walk.js';

const UNRANKED = /^(?:no priority|none|unprioriti[sz]ed|undefined|n\/a|tbd|\W*)$/i;
const MOST_NAMED = 8;

/** Each row gives a requirement with the row's key, and others under it. Returns notices. */
export function readSheetRows(document: Document, reading: Reading): string[] {
  const { rows = [], file } = document;
  const values = [...new Set(rows.flatMap(({ priority }) => priority ?? []))];
  const scale = values.some((value) => /^p?0\b/i.test(value)) ? 0 : 1;
  // M is "medium" beside H or L, and otherwise the "must" of MoSCoW.
  const m = values.some((value) => /^[hl]$/i.test(value)) ? 'P1' : 'P0';
  const rank = (value = ''): Priority | undefined => (/^m$/i.test(value) ? m : priorityOf(value, scale));
  const isHeading = headingTest(rows);
  for (const [at, row] of rows.entries()) {
    // A long description is mostly discussion, which the classifier judges as it does any prose.
    const isNote = row.description.filter(({ kind }) => kind !== 'item').length < 2;
    const own: Reading = { ...reading, scale, isNote, isContract: false, supplements: false, drafts: [] };
    const outline = (blocks: Block[]) => outlineOf({ ...document, blocks });
    const context: Context = { reading: own, zone: 'body', topic: {}, trail: [], priority: rank(row.priority) };
    const [first] = wordsOf(row);
    if (first && isHeading(row, rows[at + 1])) offerCandidate([excerptOf(first)], context, true);
    else readRow(row, context, outline);
    for (const draft of own.drafts) reading.drafts.push(draft);
  }
  // A template puts the same lines into every ticket.
  reading.candidates = groupsOf(reading.candidates, ({ quote }) => quote).map(([first]) => first);
  const unknown = values.filter((value) => !rank(value) && !UNRANKED.test(value)).map((value) => `"${value}"`);
  return unknown.length > 0
    ? [`${file}: these priorities are not known, and were not used: ${listedFirst(unknown, MOST_NAMED)}.`]
    : [];
}

function wordsOf({ title, statement, description }: SheetRow): Block[] {
  return [...title, ...statement, ...description];
}

/**
 * A mere name may be a heading where most rows say more. An item of a tracker may be a mere name too, so one with an id
 * is in doubt only among obligations, or where the next row is numbered under it.
 */
function headingTest(rows: SheetRow[]): (row: SheetRow, next?: SheetRow) => boolean {
  const isName = (row: SheetRow) => {
    const [only, more] = wordsOf(row);
    return Boolean(row.isAlone && only && !more && !looksLikeClause(only.text));
  };
  const areNamesFew = rows.filter(isName).length * 2 < rows.length;
  const stated = rows.filter((row) => hasRequirementForm(wordsOf(row)[0]?.text ?? ''));
  return (row, next) =>
    isName(row) && (row.id ? stated.length * 2 > rows.length || !!next?.id?.startsWith(`${row.id}.`) : areNamesFew);
}

/** "Definition of done" is about the process in a document, but in a ticket it may be all the criteria that there are. */
function offerSetAside(parts: Part[], context: Context): void {
  for (const { label, line, children } of parts) {
    if (!APPARATUS.test(bareTitle(label ?? line.text))) offerSetAside(children, context);
    else for (const entry of flatten(children)) if (entry.kind === 'item') offerCandidate([entry.line], context, true);
  }
}

function readRow(row: SheetRow, outer: Context, outline: (blocks: Block[]) => Part[]): void {
  const { id, isBug, criteria, section } = row;
  const { title, statement, description } = arranged(row);
  const { drafts } = outer.reading;
  const name = title?.text;
  const topic: Topic = { id, name };
  const context = { ...outer, topic };
  readParts(outline(statement), {
    ...context,
    zone: 'normative',
    topic: { ...topic, awaits: 'requirement', declared: true },
  });
  const whole = statement[0] ?? title;
  const standIn = drafts.length === 0 && whole ? addDraft([excerptOf(whole)], context) : undefined;
  topic.lead = drafts[0];
  // The rules for sentences would take what a bug's title says for what must happen.
  if (standIn && isBug) standIn.english = false;
  // As under the title of a story, its criteria say what to test and the prose around them only explains it.
  const hasStory = criteria.length > 0 || description.some(({ text }) => isStory(text));
  if (hasStory && !outer.reading.isNote) topic.awaits = 'story';
  const described = outline(description);
  readParts(described, { ...context, zone: isBug ? 'motivation' : 'body' });
  offerSetAside(described, context);
  const stated = standIn && !isBug ? statementAmong(drafts, description) : undefined;
  if (stated) topic.lead = replace(drafts, stated);
  readParts(outline(criteria), { ...context, zone: 'normative', criteria: true });
  for (const draft of drafts) {
    draft.section = section;
    if (draft !== standIn) draft.name ??= name;
  }
  if (id) putUnderKey(drafts, id);
}

function putUnderKey([lead, ...others]: Draft[], id: string): void {
  if (lead) Object.assign(lead, { authorId: id, under: undefined, ordinal: undefined });
  for (const draft of others) {
    // "AC1" starts again in every row.
    draft.authorId &&= draft.authorId === id ? undefined : `${id}.${draft.authorId}`;
    draft.under ??= id;
  }
}

/** A requirement column of mere names holds titles, and without a title the description is the statement. */
function arranged(row: SheetRow): { title?: Block; statement: Block[]; description: Block[] } {
  const { statement, description } = row;
  const [[title], [first, second]] = [row.title, statement];
  if (title) return { title, statement, description };
  if (!first) return { statement: description, description: [] };
  const isName = description.length > 0 && !second && !looksLikeClause(first.text);
  return isName ? { title: first, statement: [], description } : { statement, description };
}

/** What a description says better than its title: a story, an opening obligation, or its only paragraph. */
function statementAmong(drafts: Draft[], [first, second]: Block[]): Draft | undefined {
  const story = drafts.find(({ text }) => isStory(text));
  const opening = drafts[1];
  if (story || !opening || !first || !plain(first.text).startsWith(opening.quote))
    return story === drafts[0] ? undefined : story;
  return !second || OBLIGATION.test(opening.text) || hasRequirementForm(opening.text) ? opening : undefined;
}

/** Puts `stated` in the place of the first draft, and gives it all that stood under that one. */
function replace(drafts: Draft[], stated: Draft): Draft {
  const [old] = drafts.splice(0, 1, ...drafts.splice(drafts.indexOf(stated), 1));
  for (const draft of drafts) {
    if (draft.parent === old) draft.parent = draft === stated ? undefined : stated;
    if (draft.under === old) draft.under = draft === stated ? undefined : stated;
  }
  return stated;
}
