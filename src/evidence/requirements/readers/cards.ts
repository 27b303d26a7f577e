import { plain } from '../../../core/text.js';
import type { Context, Reader, ReadParts, Topic } from '../draft.js';
import { slice, stretch } from '../excerpt.js';
import { fieldValue, hasLabel, idField, isField } from '../fields.js';
import { isId, namesRequirement } from '../markers.js';
import { outlineOfCell, type Part } from '../outline.js';
import { bareTitle } from '../sections.js';
import { ANNOUNCING, CRITERIA, ID_LABEL } from '../vocabulary/headings.js';
import { MAIN_FLOW, PRECONDITIONS } from '../vocabulary/use-cases.js';
import { isWithdrawnStatus, noteWithdrawn, STATUS_LABEL } from '../withdrawn.js';
import { cellsOf, contractOf } from './cells.js';

const STATEMENT = /^(?:requirement|statement|user story)$/;
const TITLE = /^(?:title|name)$/;
const DESCRIPTION = /^description$/;

function fieldOf(row: Part): Part[] {
  const cells = cellsOf(row);
  const [label, value] = cells.map(({ excerpt }) => excerpt);
  if (!label || !value || cells.length > 2 || contractOf(cells)) return [];
  const lines = outlineOfCell(value);
  const single = lines.length === 1 && lines[0]?.kind === 'paragraph' && lines[0].children.length === 0;
  const body = single ? value : slice(value, 0, 0);
  return [
    {
      kind: 'paragraph',
      line: value,
      label: label.text.replace(/:$/, ''),
      labelled: single ? stretch(label, value) : body,
      body,
      refines: [],
      children: single ? [] : lines,
    },
  ];
}

/** Reads a table that is one requirement or use case, with a label and its value in each row. Says whether it is one. */
export function readTableCard(rows: Part[], context: Context, readParts: ReadParts): boolean {
  const fields = rows.flatMap(fieldOf);
  const [first] = rows;
  const isCard = [STATEMENT, DESCRIPTION, MAIN_FLOW, PRECONDITIONS].some((label) => labelled(fields, label));
  if (!first || fields.length < rows.length || !isCard) return false;
  const values = fields.filter((field) => !isField(field)).map(({ body }) => plain(body.text));
  const id = idField(fields) ?? [...cellsOf(first).map(({ heading }) => heading), ...values].find(isId);
  readCard(id, fields, first, context, readParts);
  return true;
}

/** A card that opens with "ID: US-1", and has each further field in a line, a list entry or a heading. */
export function listedCardReader(readParts: ReadParts): Reader {
  return (parts, at, context) => {
    const [first, before] = [parts[at], parts[at - 1]];
    const id = idOf(first);
    if (!first || !id || id === context.topic.id) return 0;
    // Where other fields come first, an id may belong to what stands before it.
    if (before?.label && !idOf(parts.find((part) => part.label))) return 0;
    let end = at + 1;
    while (goesOn(parts[end])) end++;
    const fields = [...first.children, ...parts.slice(at + 1, end)].map(
      (part): Part => (part.kind === 'heading' ? { ...part, kind: 'paragraph' } : part),
    );
    readCard(id, fields, first, context, readParts);
    return end - at;
  };
}

function idOf(part: Part | undefined): string | undefined {
  const [, label = '', value = ''] = /^(.{2,24}?):? (\S{1,60})$/.exec(part?.line.text ?? '') ?? [];
  return ID_LABEL.test(label) && isId(plain(value)) ? plain(value) : undefined;
}

/** Any other heading opens a section of its own. */
function goesOn(part: Part | undefined): boolean {
  if (!part || part.id || idOf(part)) return false;
  if (CRITERIA.test(bareTitle(part.line.text))) return true;
  const isKnown = isField(part) || hasLabel(part, TITLE) || hasLabel(part, ANNOUNCING);
  return part.kind === 'heading' ? isKnown : part.label !== undefined;
}

function labelled(fields: Part[], pattern: RegExp): Part | undefined {
  return fields.find((field) => hasLabel(field, pattern));
}

function readCard(id: string | undefined, all: Part[], first: Part, context: Context, readParts: ReadParts): void {
  const title = labelled(all, TITLE);
  // A bold title holds the lines after it.
  const others = all.flatMap((field) => (field === title ? field.children : field));
  const statement = labelled(others, STATEMENT) ?? labelled(others, DESCRIPTION);
  const fields = statement ? others : all;
  if (isWithdrawnStatus(fieldValue(fields, STATUS_LABEL) ?? '')) {
    noteWithdrawn(id, first, context);
    return;
  }
  const { topic: outer, zone } = context;
  const declared = id ? namesRequirement(id) : zone === 'normative' || labelled(fields, STATEMENT) !== undefined;
  const topic: Topic = {
    id: id ?? (outer.lead ? undefined : outer.id),
    name: title?.body.text || outer.name,
    awaits: 'requirement',
    declared,
  };
  // The statement goes first, since it takes the id.
  const ordered = statement ? [statement, ...fields.filter((field) => field !== statement)] : fields;
  const own = { ...context, topic, parent: undefined, trail: context.trail.slice(0, -1) };
  readParts(ordered, id || declared ? own : context);
}
