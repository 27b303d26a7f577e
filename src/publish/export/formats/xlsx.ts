import { shortened, tableOf } from '../cells.js';
import type { ExportFormat } from '../types.js';
import { COLUMN_NAMES, COLUMNS, sheetRow } from './csv.js';

/** Excel calls a workbook with a longer cell damaged. */
export const CELL_LENGTH = 32_767;
// The format `@` keeps a cell text even when someone edits it.
const TEXT = { type: String, format: '@', wrap: true, alignVertical: 'top' } as const;

export const xlsx: ExportFormat = {
  name: 'xlsx',
  suffix: '.xlsx',
  async render({ cases }) {
    const { default: writeExcelFile } = await import('write-excel-file/node');
    const [names = [], ...cells] = tableOf(COLUMN_NAMES, cases.map(sheetRow));
    const header = names.map((value) => ({ ...TEXT, value, fontWeight: 'bold' as const, backgroundColor: '#E8EAED' }));
    const rows = cells.map((row) => row.map((value) => ({ ...TEXT, value: shortened(value, CELL_LENGTH) })));
    const columns = names.map((_, index) => ({ width: COLUMNS[index]?.width ?? 24 }));
    const layout = { sheet: 'Cases', columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
    return writeExcelFile([header, ...rows], layout).toBuffer();
  },
};
