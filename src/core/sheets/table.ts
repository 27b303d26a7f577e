import { ProofplanError } from '../errors.js';
import { groupBy } from '../group-by.js';
import { listed } from '../text.js';
import type { Row, Sheet } from './types.js';

/** What a reader looks for in a header. A role is what a column holds, such as `title`. */
export interface Wanted<Role extends string> {
  /** Each role's usual names, best first. Letter case, spaces and punctuation do not count. A column gets one role. */
  names: Record<Role, readonly string[]>;
  /** The names that the user gave. Where a sheet has one, it wins. */
  chosen?: Partial<Record<Role, string>> | undefined;
  /** Whether a row with these roles is a header. */
  suffices(roles: ReadonlySet<Role>): boolean;
}

export interface Table<Role extends string> {
  header: Row;
  /** Indexes into `cells`. A role has several where its name is repeated, as Jira repeats `Labels`. */
  columns: Partial<Record<Role, number[]>>;
  rows: Row[];
}

const ROWS_ABOVE_HEADER = 50;
const REMARKED = /^([^()[\]]{1,30})[([][^()[\]]{1,60}[)\]]$/;

export function names(list: string): string[] {
  return list.split(/,\s+/);
}

/** The usual names, and those in the rows that only add a remark to one, as `Description (short)` does. */
export function withRemarks<Role extends string>(usual: Wanted<Role>['names'], rows: Row[]): Wanted<Role>['names'] {
  const cells = rows.slice(0, ROWS_ABOVE_HEADER).flatMap((row) => row.cells.map((cell) => cell.normalize('NFKC')));
  const remarked = cells.filter((cell) => REMARKED.test(cell));
  const variants = groupBy(remarked, (cell) => columnKey(cell.replace(REMARKED, '$1')));
  const all = { ...usual };
  for (const role of Object.keys(usual) as Role[])
    all[role] = [...usual[role], ...usual[role].flatMap((name) => variants.get(columnKey(name)) ?? [])];
  return all;
}

/** `above` is what precedes the first header, such as a title. A repeated header starts another table. */
export function findTables<Role extends string>(
  { rows }: Sheet,
  wanted: Wanted<Role>,
): { above: Row[]; tables: Table<Role>[] } {
  const columnsOf = columnFinder(wanted);
  const roleCount = (row: Row) => {
    const roles = new Set(Object.keys(columnsOf(row)) as Role[]);
    return wanted.suffices(roles) ? roles.size : 0;
  };
  const counts = rows.slice(0, ROWS_ABOVE_HEADER).map(roleCount);
  const most = Math.max(0, ...counts);
  if (most === 0) return { above: rows, tables: [] };

  // A label in a title block may be a column's name too, so a header has more than half the roles of the best.
  const start = counts.findIndex((count) => count > most / 2);
  const tables: Table<Role>[] = [];
  for (const row of rows.slice(start)) {
    const last = tables.at(-1);
    const isHeader = !last || repeats(row, last.header) || roleCount(row) > Math.max(2, most / 2);
    if (isHeader) tables.push({ header: row, columns: columnsOf(row), rows: [] });
    else last.rows.push(row);
  }
  return { above: rows.slice(0, start), tables };
}

/** The text under a role, or `''`. That of repeated columns is joined by line breaks. */
export function cellOf<Role extends string>({ columns }: Table<Role>, { cells }: Row, role: Role): string {
  return (columns[role] ?? []).flatMap((index) => cells[index] || []).join('\n');
}

/** The row with the text of the merged cells that reach down into it. */
export function withMerged(row: Row): Row {
  const cells = Object.assign([...row.cells], row.merged);
  return { ...row, cells: Array.from(cells, (cell = '') => cell) };
}

export function isStruck<Role extends string>({ columns }: Table<Role>, { struck }: Row, roles: Role[]): boolean {
  return roles.some((role) => columns[role]?.some((index) => struck?.includes(index)));
}

/** Why a row no longer counts, if so. `naming` are the roles whose struck cell strikes the whole row. */
export function withdrawal<Role extends string>(table: Table<Role>, row: Row, naming: Role[]): string | undefined {
  if (isStruck(table, row, naming) || row.cells.length === 0) return 'struck through';
  return row.isHidden ? 'hidden' : undefined;
}

/** The refusal of a file in which no row is a header. `lacks` is such as "the cases' titles". */
export function noHeader(file: string, sheets: Sheet[], lacks: string, nextStep: string): ProofplanError {
  const rows = sheets.flatMap(({ rows }) => rows.slice(0, ROWS_ABOVE_HEADER));
  const filled = ({ cells }: Row) => cells.filter(Boolean);
  const [widest] = rows.sort((a, b) => filled(b).length - filled(a).length);
  const names = widest ? filled(widest).map((cell) => JSON.stringify(cell.slice(0, 60))) : [];
  const found = widest ? `Row ${widest.number} has ${listed(names)}.` : 'It is empty.';
  return new ProofplanError('COLUMN_NOT_FOUND', `No column of ${file} is known to hold ${lacks}. ${found}`, nextStep);
}

/** Equal for two spellings of a column's name. Jira wraps some names in `Custom field (…)`. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/^custom field ?\((.*)\)$/is, '$1')
    .toLowerCase()
    .replaceAll('#', 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** No header is longer, and a long cell is slow to compare. */
function cellKey(cell: string): string {
  return cell.length > 100 ? '' : columnKey(cell);
}

function repeats({ cells }: Row, header: Row): boolean {
  const spelling = (cell = '') => cellKey(cell) || cell;
  return (
    cells.length === header.cells.length && cells.every((cell, at) => spelling(cell) === spelling(header.cells[at]))
  );
}

function columnFinder<Role extends string>({ names, chosen = {} }: Wanted<Role>): (row: Row) => Table<Role>['columns'] {
  const roles = Object.keys(names) as Role[];
  const candidates = [
    ...roles.flatMap((role) => (chosen[role] ? [{ role, key: columnKey(chosen[role]) }] : [])),
    ...roles.flatMap((role) => names[role].map((name) => ({ role, key: columnKey(name) }))),
  ];
  return ({ cells }) => {
    const found = cells.map(cellKey);
    const free = new Set(found);
    const columns: Table<Role>['columns'] = {};
    for (const { role, key } of candidates) {
      if (key && !columns[role] && free.delete(key))
        columns[role] = found.flatMap((each, index) => (each === key ? [index] : []));
    }
    return columns;
  };
}
