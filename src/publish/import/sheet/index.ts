import { cellOf, findTables, noHeader, type Table, withRemarks } from '../../../core/sheets/table.js';
import type { Row, Sheet } from '../../../core/sheets/types.js';
import { listed, oneLine } from '../../../core/text.js';
import { shortened } from '../../export/cells.js';
import { csv } from '../../export/formats/csv.js';
import { CELL_LENGTH } from '../../export/formats/xlsx.js';
import { SCENARIO } from '../parts.js';
import { levelReader } from '../priority.js';
import type { ImportOptions, Incoming, Place } from '../types.js';
import { readCase } from './case.js';
import { hasScript, type Role, suffices, USUAL_NAMES } from './columns.js';
import { type FormatTable, inFormat } from './layout.js';
import { groupRows } from './rows.js';

export const CUT = 'The export had to cut one of its cells, so only its case file can be edited.';
const QUOTED_LENGTH = 80;
const NAME_COLUMNS =
  'Name the columns, as in --column title="Check" --column steps="How", or under columns.cases in proofplan.config.json. If the sheets of a workbook differ, import each with --sheet NAME.';

/** The cases of a file's sheets. Every row that is not a header is in a case or among the skipped. */
export function sheetCases(sheets: Sheet[], file: string, chosen: ImportOptions['columns'] = {}): Incoming {
  const found = sheets.map((sheet) => ({ sheet, ...tablesOf(sheet, chosen) }));
  const scripted = found.filter(({ tables }) => tables.some(({ columns }) => hasScript(new Set(Object.keys(columns)))));
  // Beside sheets with steps or results, one without is a cover, a summary or a list of scenarios.
  const read = scripted.length > 0 ? scripted : found.filter(({ tables }) => tables.length > 0);
  if (read.length === 0) throw noHeader(file, sheets, "the cases' titles", NAME_COLUMNS);
  return joinIncoming(
    found.map((each): Incoming => {
      const { sheet, above, tables } = each;
      const place = { file, ...(sheet.name && { sheet: sheet.name }) };
      if (!read.includes(each))
        return skipping(
          sheet.rows,
          place,
          () => 'The sheet has no header with titles or ids, and with steps or results.',
        );
      const section = read.length > 1 ? sheet.name : undefined;
      const own = tables.map((table) => inFormat(table, chosen));
      const titles = skipping(above, place, (row) => `It stands above the header: ${quoted(row)}`);
      const notices = [...new Set(own.flatMap((table) => lackNotice(table, place)))];
      return joinIncoming([{ ...titles, notices }, ...own.map((table) => tableCases(table, place, section))]);
    }),
  );
}

/** Where ids have just one column of an unknown name beside them, it holds the titles. */
function tablesOf(sheet: Sheet, chosen: ImportOptions['columns']) {
  const wanted = { names: withRemarks(USUAL_NAMES, sheet.rows), chosen, suffices };
  const usual = findTables(sheet, wanted);
  if (usual.tables.length > 0) return usual;
  const [numbered] = findTables(sheet, { ...wanted, suffices: (roles) => roles.has('id') }).tables;
  const [title, another] = numbered ? unknownColumns(numbered) : [];
  return title && !another ? findTables(sheet, { ...wanted, chosen: { ...chosen, title } }) : usual;
}

function unknownColumns({ header, columns }: Table<Role>): string[] {
  const used = new Set(Object.values(columns).flat());
  return header.cells.filter((name, index) => name && !used.has(index));
}

/** Says so where a column that is kept as a field may be one that the cases lack. */
function lackNotice(table: Table<Role>, { file, sheet }: Omit<Place, 'row'>): string[] {
  const { columns } = table;
  const has = {
    title: columns.title,
    steps: columns.steps ?? columns.action ?? columns.script,
    expected: columns.expected ?? columns.result ?? columns.script,
  };
  const lacking = Object.entries(has).flatMap(([role, own]) => (own ? [] : role));
  const others = unknownColumns(table).map((name) => JSON.stringify(name));
  if (lacking.length === 0 || others.length === 0) return [];
  const where = sheet ? `${file}, sheet "${sheet}",` : file;
  const flags = lacking.map((role) => `--column ${role}=NAME`);
  return [
    `No column of ${where} has a usual name for ${listed(lacking, 'or')}. If one of ${listed(others)} holds that, import again with ${listed(flags, 'or')}.`,
  ];
}

/** `section` is for a table that has no such column. */
function tableCases(table: FormatTable, place: Omit<Place, 'row'>, section?: string): Incoming {
  const grouped = groupRows(table);
  const words = table.rows.map((row) => cellOf(table, row, 'priority'));
  const others = new Map(grouped.others.map((row) => [cellOf(table, row, 'id'), cellOf(table, row, 'title')]));
  const full = { ...table, others, levelOf: levelReader(words, table.format.priorities) };
  const isCut = ([{ cells }]: [Row, ...Row[]]) =>
    table.format === csv && cells.some((cell) => cell.length >= CELL_LENGTH - 1 && cell.endsWith('…'));
  const cases = grouped.cases
    .filter((rows) => !isCut(rows))
    .map((rows) => readCase(full, rows, { ...place, row: rows[0].number }));
  if (section && !table.columns.section)
    for (const { parts } of cases) parts.push({ name: SCENARIO, items: [section] });
  // Qase declares each suite in a row of its own.
  const suites = new Set(
    table.format.name === 'qase' ? grouped.cases.map(([row]) => cellOf(table, row, 'section')) : [],
  );
  const strays = grouped.strays.filter((row) => !suites.has(cellOf(table, row, 'section')));
  return joinIncoming([
    { ...skipping(grouped.others, place, (row) => `It is no test: ${quoted(row)}`), cases },
    skipping(grouped.cases.filter(isCut).flat(), place, () => CUT),
    skipping(grouped.withdrawn, place, () => 'It is hidden or struck through.'),
    skipping(strays, place, (row) => `It has no title, step or result: ${quoted(row)}`),
  ]);
}

export function joinIncoming(all: Incoming[]): Incoming {
  return {
    cases: all.flatMap(({ cases }) => cases),
    skipped: all.flatMap(({ skipped }) => skipped),
    notices: all.flatMap(({ notices }) => notices),
  };
}

function skipping(rows: Row[], place: Omit<Place, 'row'>, why: (row: Row) => string): Incoming {
  return { cases: [], skipped: rows.map((row) => ({ ...place, row: row.number, reason: why(row) })), notices: [] };
}

function quoted({ cells }: Row): string {
  return `“${shortened(oneLine(cells.filter(Boolean).join(' | ')), QUOTED_LENGTH)}”`;
}
