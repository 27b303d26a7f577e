import { readConfig } from '../../../core/config/index.js';
import { ProofplanError } from '../../../core/errors.js';
import { groupBy } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { readSheets } from '../../../core/sheets/read.js';
import { noHeader } from '../../../core/sheets/table.js';
import type { Row, Sheet } from '../../../core/sheets/types.js';
import type { Content } from '../builder.js';
import { withinLength } from '../length.js';
import { isNamedAsSpec } from '../roles.js';
import {
  checkChoices,
  HOW_TO_CHOOSE,
  holdsCases,
  isSurelyRequirements,
  type RequirementTable,
  tablesOf,
  unreadColumns,
  wordedCells,
} from '../sheet/columns.js';
import { readRows } from '../sheet/rows.js';
import type { ReadOptions, SheetRow } from '../types.js';

const MOST_NAMED = 30;
const MOST_COLUMNS_NAMED = 8;
const HOW_TO_READ =
  'If one holds requirements, choose it with --column requirement=NAME, description=NAME or criteria=NAME.';

interface Found {
  sheet: Sheet;
  above: Row[];
  tables: RequirementTable[];
}

export async function readSheet(
  bytes: Uint8Array,
  file: string,
  workspace: string,
  options: ReadOptions,
): Promise<Content> {
  const sheets = await readSheets(bytes, file);
  if (sheets.length === 0) return { blocks: [] };
  const { columns = {}, isInFolder } = options;
  checkChoices(columns, sheets, file);
  const isChosen = Object.keys(columns).length > 0;
  const names = { ...readConfig(workspace).columns?.requirements, ...columns };
  const found = sheets.map((sheet): Found => ({ sheet, ...tablesOf(sheet, names, file) }));
  const headed = found.filter(({ tables }) => tables.length > 0);
  if (headed.length === 0) throw noHeader(file, sheets, 'the requirements', HOW_TO_CHOOSE);
  const possible = headed.filter(({ tables }) => isChosen || !tables.every(holdsCases));
  const sure = possible.filter(
    ({ sheet, tables }) => isChosen || isNamedAsSpec(sheet.name ?? '') || tables.some(isSurelyRequirements),
  );
  const taken = sure.length > 0 || (isInFolder && !isNamedAsSpec(file)) ? sure : possible;
  if (taken.length === 0) throw notRequirements(file, possible.length === 0);

  withinLength(taken.flatMap(({ tables }) => tables.flatMap(wordedCells)).join(''), file);
  const contents = taken.map((each) => contentOf(each, file, taken.length > 1));
  const rows = contents.flatMap((each) => each.rows);
  const others = found.filter((each) => !taken.includes(each)).map(({ sheet }) => `"${sheet.name}"`);
  const notices = contents.flatMap((each) => each.notices);
  if (others.length > 0) {
    const names = listedFirst(others, MOST_NAMED);
    notices.unshift(
      `${file}: these sheets were not read, since their columns are not those of requirements: ${names}.`,
    );
  }
  const blocks = rows.flatMap((row) => [...row.title, ...row.statement, ...row.description, ...row.criteria]);
  return { rows, blocks, notices };
}

function notRequirements(file: string, isCases: boolean): ProofplanError {
  return new ProofplanError(
    'NOT_REQUIREMENTS',
    isCases ? `${file} has a column of steps, so it holds test cases.` : `${file} may hold data, and not requirements.`,
    isCases
      ? 'Bring them in with "proofplan import". If they are requirements, choose a column with --column requirement=NAME.'
      : 'Name it to have it read.',
  );
}

function contentOf(
  { sheet, above, tables }: Found,
  file: string,
  isOneOfSeveral: boolean,
): { rows: SheetRow[]; notices: string[] } {
  const { name } = sheet;
  const place = name === undefined ? { file } : { file, sheet: name };
  const read = tables.map((table) => readRows(table, place, name && isOneOfSeveral ? [name] : []));
  const leftOut = [
    ...above.map(({ number }) => ({ name: `row ${number}`, reason: 'above the header' })),
    ...read.flatMap((each) => each.leftOut),
  ];
  const unread = [...new Set(tables.flatMap(unreadColumns))];
  const notices = [...groupBy(leftOut, ({ reason }) => reason)].map(([reason, own]) => {
    const names = own.map((each) => each.name);
    return `left out ${listedFirst(names, MOST_NAMED)}: ${reason}.`;
  });
  if (unread.length > 0) {
    notices.push(`these columns were not read: ${listedFirst(unread, MOST_COLUMNS_NAMED)}. ${HOW_TO_READ}`);
  }
  const owner = name && isOneOfSeveral ? `${file}, sheet "${name}"` : file;
  return { rows: read.flatMap(({ rows }) => rows), notices: notices.map((notice) => `${owner}: ${notice}`) };
}
