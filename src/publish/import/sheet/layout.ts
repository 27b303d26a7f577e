// Which system wrote a table, and what its columns therefore mean.
import { columnKey, findTables, type Table } from '../../../core/sheets/table.js';
import { csv } from '../../export/formats/csv.js';
import { FORMATS } from '../../export/formats/index.js';
import type { ExportFormat } from '../../export/types.js';
import type { ImportOptions } from '../types.js';
import { type Role, USUAL_NAMES } from './columns.js';

export interface FormatTable extends Table<Role> {
  format: ExportFormat;
}

/** A sheet that a person laid out. */
const TYPED: ExportFormat = { name: 'typed', suffix: csv.suffix, render: csv.render };

/** Only its columns show that a system wrote a table. Anyone may number their cases as that system does. */
export function inFormat(table: Table<Role>, chosen: ImportOptions['columns']): FormatTable {
  const { header } = table;
  const keys = new Set(header.cells.map(columnKey));
  const hasAll = (names: string[]) => names.every((name) => keys.has(columnKey(name)));
  const format = FORMATS.find(({ marks }) => marks?.some(hasAll));
  if (!format) return { ...table, format: TYPED };
  const wanted = { names: namesIn(format), chosen: format === csv ? {} : chosen, suffices: () => true };
  const [{ columns } = table] = findTables<Role>({ rows: [header] }, wanted).tables;
  return { ...table, columns, format };
}

/**
 * The system's own columns come first, so that a custom one of a usual name does not take their role. Our own sheet
 * has a column for every role, so any other there is a field.
 */
function namesIn(format: ExportFormat): Record<Role, string[]> {
  const keys = new Set(format.columns?.map(columnKey));
  const ranked = Object.entries({ ...USUAL_NAMES, ...format.roles }).map(([role, names]) => {
    const own = names.filter((name) => keys.has(columnKey(name)));
    return [role, format === csv ? own : [...own, ...names]];
  });
  return Object.fromEntries(ranked);
}
