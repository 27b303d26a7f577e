// One case from its rows.
import type { Priority } from '../../../core/priority.js';
import { cellOf, columnKey } from '../../../core/sheets/table.js';
import type { Row } from '../../../core/sheets/types.js';
import { parseCaseId } from '../../../store/cases/ids.js';
import type { Section } from '../../../store/cases/types.js';
import { idsIn } from '../../../store/identity/wording.js';
import { csv, REVISION } from '../../export/formats/csv.js';
import { linesOf, listOf, withoutHtml } from '../lists.js';
import { type Notes, readNotes, revisionIn } from '../notes.js';
import * as part from '../parts.js';
import type { IncomingCase, Place } from '../types.js';
import type { Role } from './columns.js';
import type { FormatTable } from './layout.js';
import { otherColumns } from './others.js';
import { readScript } from './script.js';

export interface CaseTable extends FormatTable {
  levelOf(word: string): Priority | undefined;
  /** The titles of the work items that are no tests, by id. Xray's tests name their preconditions so. */
  others: Map<string, string>;
}

const TITLE_ID = /^(\S+-TC-\d{3,}): (?=.)/;
/** `FR 1.1` as a whole entry of a list. A sheet of requirements gives it the id `FR-1.1`. */
const SPACED_ID = /(?<=(?:^|[,;]) ?)(\p{L}{1,8}) (?=\d[\d.]*\p{L}? ?(?:[,;]|$))/gmu;
/** A case has one of each. If its rows differ in one, the column is also kept as it is. */
const SINGLE: Role[] = ['section', 'priority', 'type'];

export function readCase(table: CaseTable, saved: [Row, ...Row[]], place: Place): IncomingCase {
  const { format, columns } = table;
  const stamp = stampOf(table, saved[0]);
  const isExported = stamp.ownId !== undefined;
  const unmarked = (row: Row) => ({ ...row, cells: row.cells.map((cell) => withoutHtml(cell, isExported)) });
  const rows = format.hasHtml ? saved.map(unmarked) : saved;
  const all = (role: Role) => [...new Set(rows.flatMap((row) => cellOf(table, row, role) || []))];
  const first = (role: Role) => linesOf(all(role)[0] ?? '').join(' ');
  const given = (role: Role, name: string, items: string[]): Section[] =>
    columns[role] ? [{ name, items: items.filter(Boolean) }] : [];

  const script = readScript(table, rows, isExported);
  const notes = [...script.notes, ...readTexts(table, all, isExported)];
  const theirId = theirIdOf(table, first, stamp.ownId);
  const ids = (['id', 'key'] as const).filter(
    (role) => !format.idField && !isExported && first(role) !== theirId?.items[0],
  );
  const unread = [...script.unread, ...ids, ...SINGLE.filter((role) => all(role).length > 1)];
  const word = first('priority').replace(/^undefined$/, '');
  const level = table.levelOf(word);
  const parts = part.joinParts([
    ...given('section', part.SCENARIO, [first('section')]),
    ...given('status', part.STATUS, [first('status').toLowerCase()]),
    ...given('priority', part.PRIORITY, [level ?? word]),
    ...given('type', part.TYPE, [first('type')]),
    ...notes.flatMap(({ parts }) => parts),
    ...script.parts,
    ...(stamp.revision ? (format.noted ?? []) : []).map((name) => ({ name, items: [] })),
    ...given('postconditions', part.POSTCONDITIONS, all('postconditions').flatMap(isExported ? linesOf : listOf)),
    ...references(table, all('requirements').join('\n')),
    ...given('tags', part.TAGS, part.freeTags(all('tags').flatMap(tagsOf), stamp.ownId)),
    ...(theirId ? [theirId] : []),
    ...otherColumns(table, rows, unread, isExported),
  ]);

  const written = first('title').replace(TITLE_ID, (lead, id) => (id === stamp.ownId ? '' : lead));
  const whole = written.endsWith('…') ? notes.find(({ title }) => title)?.title : undefined;
  const [described] = part.itemsOf(parts, table.header.cells[columns.description?.[0] ?? -1] ?? '');
  const title = whole || written || described || first('id') || `Row ${place.row}`;
  return {
    place,
    format,
    parts: [{ name: part.TITLE, items: [title] }, ...parts],
    priority: { word, level },
    theirId: theirId?.items[0],
    isSystemId: theirId !== undefined && theirId.name === format.idField,
    ...stamp,
  };
}

function stampOf(table: CaseTable, head: Row): Pick<IncomingCase, 'ownId' | 'revision'> {
  const { format, header } = table;
  if (format === csv) {
    const ownId = parseCaseId(cellOf(table, head, 'id'))?.id;
    const revision = head.cells[header.cells.findIndex((name) => columnKey(name) === columnKey(REVISION))];
    return ownId ? { ownId, revision: revision?.slice(1) } : {};
  }
  const noted = revisionIn(head.cells.join('\n'));
  if (noted.ownId || !format.idField) return noted;
  return { ownId: TITLE_ID.exec(cellOf(table, head, 'title'))?.[1] };
}

function theirIdOf({ format, columns }: CaseTable, first: (role: Role) => string, ownId?: string): Section | undefined {
  const { idField = part.EXTERNAL_ID } = format;
  // Xray's id column only groups the rows of a file. Its key is the system's id.
  const isSystem = first('key') !== '' || (format.name !== 'xray' && !columns.key);
  const id = format.idField ? first('key') || first('id') : first('id') || first('key');
  return id && parseCaseId(id)?.id !== (ownId ?? '')
    ? { name: isSystem ? idField : part.EXTERNAL_ID, items: [id] }
    : undefined;
}

function readTexts(
  { columns, header, format, others }: CaseTable,
  all: (role: Role) => string[],
  isExported: boolean,
): Notes[] {
  const named = (cell: string) => {
    const titles = cell.split(';').map((id) => others.get(id.trim()));
    return titles.every(Boolean) ? titles.join('\n') : cell;
  };
  const preconditions = all('preconditions').map(named).join('\n\n');
  const description = header.cells[columns.description?.[0] ?? -1];
  const own = {
    parts: [{ name: part.PRECONDITIONS, items: (isExported ? linesOf : listOf)(preconditions) }],
  };
  const isPlain = format === csv || (isExported && format.name !== 'testrail');
  return [
    ...(columns.preconditions ? [isPlain ? own : readNotes(preconditions, part.PRECONDITIONS, isExported)] : []),
    ...(description ? [readNotes(all('description').join('\n\n'), part.labelFor(description), isExported)] : []),
  ];
}

/** A list of ids is all references. Of other text, only the words that look like ids are, and the text is kept too. */
function references({ columns, header }: CaseTable, typed: string): Section[] {
  const cell = typed.replace(SPACED_ID, '$1-');
  const column = header.cells[columns.requirements?.[0] ?? -1];
  if (!column) return [];
  const ids = idsIn(cell.replace(/\b(?:https?:\/\/\S*\/(?=[A-Z][A-Z\d]+-\d+\b)|https?:\/\/\S+|n\/a\b)/gi, ''));
  const isList = cell.split(/[,;\n]/).every((each) => !/\s|:\/\//.test(each.trim()));
  if (isList) return [{ name: part.TRACES, items: ids }];
  return [
    { name: part.TRACES, items: ids.filter((id) => /^\p{L}.*\d/u.test(id)) },
    { name: part.labelFor(column), items: linesOf(typed) },
  ];
}

function tagsOf(cell: string): string[] {
  const tags = cell.split(/[,;\n]/.test(cell) && !cell.startsWith('@') ? /[,;\n]/ : /[\s,;]/);
  return tags.map((tag) => tag.trim().replace(/[\s`]+/g, '-'));
}
