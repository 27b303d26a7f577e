// Which columns hold a case's steps, results and data.
import { cellOf, type Table } from '../../../core/sheets/table.js';
import type { Row } from '../../../core/sheets/types.js';
import { oneLine } from '../../../core/text.js';
import type { Section } from '../../../store/cases/types.js';
import { csv } from '../../export/formats/csv.js';
import { linesOf, numberedOf } from '../lists.js';
import { type Notes, readNotes } from '../notes.js';
import { DATA, EXPECTED, PRECONDITIONS, STEPS } from '../parts.js';
import type { Role } from './columns.js';
import type { FormatTable } from './layout.js';
import { type StepCells, scriptParts } from './steps.js';

interface Script {
  parts: Section[];
  /** Those of the step in which an export for Azure gives the preconditions. */
  notes: Notes[];
  /** The roles whose columns gave nothing, and are therefore kept as they are. */
  unread: Role[];
}

const SET_UP = /^(?:Preconditions|Test data):\n/;

export function readScript(table: FormatTable, rows: Row[], isExported: boolean): Script {
  const { columns, format } = table;
  const isFilled = (role: Role) => rows.some((row) => cellOf(table, row, role));
  const actions = (['action', 'steps', 'script'] as const).find(isFilled) ?? 'steps';
  const results = !columns.expected || (actions === 'action' && isFilled('result')) ? 'result' : 'expected';
  const saved = rows.map((row) => ({
    action: cellOf(table, row, actions) || sharedSteps(table, row, rows[0]),
    expected: cellOf(table, row, results),
    data: cellOf(table, row, 'data'),
  }));
  const [only, second] = saved;
  const isPacked = only && !second && actions === 'action' && format.name === 'testrail' && !isExported;
  const cells = isPacked ? unpacked(only) : saved;
  const setUp = cells.slice(0, 2).filter(({ action, expected }) => SET_UP.test(action) && !expected);
  const parts = scriptParts(
    cells.filter((each) => !setUp.includes(each)),
    {
      isStepColumn: actions === 'action' || (isExported && format !== csv),
      isExported,
      isQuoted: format.name === 'qase',
    },
  );
  const hasColumn: Record<string, unknown> = {
    [STEPS]: columns.action ?? columns.steps ?? columns.script,
    [EXPECTED]: columns[results],
    [DATA]: columns.data,
  };
  // TestRail repeats its separate steps as text under Steps.
  const isRepeat = (role: Role) => role === 'steps' && format.name === 'testrail';
  const isCounter = rows.every((row) => /^(?:step )?[\d.]*$/i.test(cellOf(table, row, 'stepNumber')));
  const roles: Role[] = ['steps', 'script', 'result', 'expected', ...(isCounter ? [] : ['stepNumber' as const])];
  return {
    parts: parts.filter(({ name, items }) => items.length > 0 || hasColumn[name]),
    notes: setUp.map(({ action }) => readNotes(action, PRECONDITIONS, isExported)),
    unread: roles.filter((role) => role !== actions && role !== results && !isRepeat(role)),
  };
}

/** TestRail can put all the steps of a case in one cell, a line each and without numbers. */
function unpacked(cells: StepCells): StepCells[] {
  const entries = numberedOf(cells.action, { inline: false });
  if (entries.length < 2 || entries.some(({ number }) => number !== undefined)) return [cells];
  const results = linesOf(cells.expected);
  const shares = results.length === entries.length ? results : [...Array(entries.length - 1).fill(''), cells.expected];
  return entries.map(({ lines }, index) => ({
    action: lines.join(),
    expected: shares[index],
    data: index === 0 ? cells.data : '',
  }));
}

function sharedSteps(table: Table<Role>, row: Row, head = row): string {
  const [kind, id, title] = (['kind', 'id', 'title'] as const).map((role) => cellOf(table, row, role));
  return kind && title && kind !== cellOf(table, head, 'kind') ? oneLine(`${kind} ${id}: ${title}`) : '';
}
