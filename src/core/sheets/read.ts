import { extname } from 'node:path';
import { decodeText } from '../decode.js';
import { tooLarge } from '../limits.js';
import type { Row, Sheet } from './types.js';

export const SHEET_EXTENSIONS = ['.csv', '.tsv', '.xlsx'];
/** For `readWithin`. */
export const SHEET_MEGABYTES = 50;
const MOST_ROWS = 50_000;

/** A CSV file is one sheet. Sheets that hold nothing are left out. `file` is its name in a message, and gives the format. */
export async function readSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const saved = /^\.xls[xm]?$/i.test(extname(file))
    ? await (await import('./xlsx.js')).workbookSheets(Buffer.from(bytes), file, MOST_ROWS)
    : [{ rows: (await import('./csv.js')).csvRows(decodeText(bytes, file), file, MOST_ROWS + 1) }];
  const sheets = saved.map((sheet) => ({ ...sheet, rows: sheet.rows.flatMap(trimmed) }));
  if (sheets.reduce((count, { rows }) => count + rows.length, 0) > MOST_ROWS)
    throw tooLarge(file, `${MOST_ROWS.toLocaleString('en')} rows`, 'Split it into several files.');
  return sheets.filter(({ rows }) => rows.length > 0);
}

/** Nothing for an empty row. */
export function trimmed(row: Row): Row[] {
  const cells = row.cells.map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells.length > 0 || row.struck ? [{ ...row, cells }] : [];
}
