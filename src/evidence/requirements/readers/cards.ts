import { plain } from '../../../core/text.js';
import type { Context, ReadParts, Topic } from '../draft.js';
import { slice, stretch } from '../excerpt.js';
import { fieldValue, hasLabel, idField, isField } from '../fields.js';
import { isId, namesRequirement } from '../markers.js';
import { outlineOfCell, type Part } from '../outline.js';
import { MAIN_FLOW, PRECONDITIONS } from '../vocabulary/use-cases.js';
import { isWithdrawnStatus, noteWithdrawn, STATUS_LABEL } from '../withdrawn.js';
import { cellsOf, contractOf } from './cells.js';

const STATEMENT = /^(?:requirement|statement|user story)$/;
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
export function readCard(rows: Part[], context: Context, readParts: ReadParts): boolean {
  const fields = rows.flatMap(fieldOf);
  const labelled = (pattern: RegExp): Part | undefined => fields.find((field) => hasLabel(field, pattern));
  const statement = labelled(STATEMENT) ?? labelled(DESCRIPTION);
  const [first] = rows;
  if (!first || fields.length < rows.length || !(statement ?? labelled(MAIN_FLOW) ?? labelled(PRECONDITIONS)))
    return false;

  const values = fields.filter((field) => !isField(field)).map(({ body }) => plain(body.text));
  const id = idField(fields) ?? [...cellsOf(first).map(({ heading }) => heading), ...values].find(isId);
  if (isWithdrawnStatus(fieldValue(fields, STATUS_LABEL) ?? '')) {
    noteWithdrawn(id, first, context);
    return true;
  }
  const { topic: outer, zone } = context;
  const declared = id ? namesRequirement(id) : zone === 'normative' || labelled(STATEMENT) !== undefined;
  const topic: Topic = {
    id: id ?? (outer.lead ? undefined : outer.id),
    name: outer.name,
    awaits: 'requirement',
    declared,
  };
  // The statement goes first, since it takes the id.
  const ordered = statement ? [statement, ...fields.filter((field) => field !== statement)] : fields;
  readParts(ordered, id || declared ? { ...context, topic } : context);
  return true;
}
