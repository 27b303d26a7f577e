import { cellOf, columnKey } from '../../../core/sheets/table.js';
import type { Row } from '../../../core/sheets/types.js';
import type { Section } from '../../../store/cases/types.js';
import { csv, REVISION } from '../../export/formats/csv.js';
import { ofStep } from '../../export/script.js';
import { linesOf } from '../lists.js';
import { labelFor } from '../parts.js';
import type { Role } from './columns.js';
import type { FormatTable } from './layout.js';

/** The columns of our own sheet that are fields of a case file. */
const OWN_FIELDS = ['Basis', 'Category', 'Depth'];

/**
 * A part for each column that has no role, or one of `unread`. Where the rows of a case differ in it, each value names
 * its step. Any other column gives an empty part, which takes away the field that it gave before a user named its role.
 */
export function otherColumns(table: FormatTable, rows: Row[], unread: Role[], isExported: boolean): Section[] {
  const { header, columns, format } = table;
  const read = new Set(Object.entries(columns).flatMap(([role, own]) => (unread.includes(role as Role) ? [] : own)));
  const derived = (isExported ? (format.derived ?? []) : [REVISION]).map(columnKey);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  let count = 0;
  const steps = rows.map((row) => (cellOf(table, row, 'action') || cellOf(table, row, 'steps') ? ++count : count));

  const itemsAt = (index: number, usual?: string): string[] => {
    const values = rows.map(({ cells }) => (cells[index] === usual ? '' : (cells[index] ?? '')));
    const [first = '', second] = new Set(values.filter(Boolean));
    if (second === undefined) return linesOf(first);
    return values.flatMap((value, row) => linesOf(value).map((line) => (steps[row] ? ofStep(steps[row], line) : line)));
  };
  return Array.from({ length: width }).flatMap((_, index) => {
    const column = header.cells[index] || `Column ${index + 1}`;
    if (read.has(index) ? isExported : derived.includes(columnKey(column))) return [];
    const name = format === csv && OWN_FIELDS.includes(column) ? column : labelFor(column);
    return { name, items: read.has(index) ? [] : itemsAt(index, format.defaults?.[column]) };
  });
}
