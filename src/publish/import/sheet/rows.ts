// Which rows of a table make one case.
import { cellOf, columnKey, isStruck, type Table, withdrawal, withMerged } from '../../../core/sheets/table.js';
import type { Row } from '../../../core/sheets/types.js';
import type { Role } from './columns.js';

export interface Grouped {
  cases: [Row, ...Row[]][];
  /** Work items that are no tests, such as Xray's preconditions, with their further rows. */
  others: Row[];
  /** Rows that belong to nothing, such as a heading or a total. */
  strays: Row[];
  /** Rows that are hidden or struck through, with the further rows of their case. */
  withdrawn: Row[];
}

const CONTENT: Role[] = ['action', 'result', 'steps', 'expected', 'data', 'preconditions', 'postconditions', 'script'];
const NAMING: Role[] = ['id', 'key', 'title'];
const TEST = /^(?:xray |manual )?test ?(?:case)?$/i;

export function groupRows(table: Table<Role>): Grouped {
  const { columns, header, rows } = table;
  const cell = (row: Row | undefined, role: Role) => (row ? cellOf(table, row, role) : '');
  const idOf = (row?: Row) => cell(row, 'id') || cell(row, 'key');
  const hasKinds = rows.some((row) => TEST.test(cell(row, 'kind')));
  const holdsManySteps = columnKey(header.cells[(columns.action ?? columns.steps)?.[0] ?? -1] ?? 'steps').endsWith('s');

  const isOther = (row: Row) => hasKinds && !TEST.test(cell(row, 'kind') || 'test');
  const isLaterStep = (row: Row) => /^(?!1[.)])./.test(cell(row, 'action') || cell(row, 'steps'));

  const continues = (row: Row, head: Row): boolean => {
    const [id, title, step] = [idOf(row), cell(row, 'title'), Number.parseInt(cell(row, 'stepNumber'), 10)];
    // Azure lists shared steps within a case, under an id and a title of their own.
    if (step > 0 && isOther(row)) return true;
    if ((id && id !== idOf(head)) || (title && title !== cell(head, 'title'))) return false;
    if (!title && (!id || columns.title)) return true;
    if (step > 0) return step > 1 || !cell(head, 'stepNumber');
    return isLaterStep(row) && (id !== '' || !holdsManySteps);
  };

  const grouped: Grouped = { cases: [], others: [], strays: [], withdrawn: [] };
  let open: { head: Row; rows: Row[] } | undefined;
  for (const row of rows) {
    const hasContent = CONTENT.some((role) => cell(row, role));
    if (withdrawal(table, row, NAMING)) {
      grouped.withdrawn.push(row);
      if (isStruck(table, row, NAMING) || !open || !continues(row, open.head))
        open = { head: row, rows: grouped.withdrawn };
    } else if (open && continues(row, open.head) && (hasContent || idOf(row))) open.rows.push(row);
    else if (!hasContent && !cell(row, 'title') && !cell(row, 'description')) grouped.strays.push(row);
    else if (isOther(row)) {
      grouped.others.push(row);
      open = { head: row, rows: grouped.others };
    } else {
      const own: [Row, ...Row[]] = [withMerged(row)];
      grouped.cases.push(own);
      open = { head: own[0], rows: own };
    }
  }
  return grouped;
}
