import { oneLine, plain } from '../../../core/text.js';
import type { Block, TableRow } from '../../documents/types.js';
import {
  addDraft,
  type Context,
  type Draft,
  fitsOneStatement,
  offerCandidate,
  type Reader,
  type ReadParts,
  type Topic,
} from '../draft.js';
import { sentencesOf } from '../excerpt.js';
import { hasRequirementForm } from '../forms.js';
import { isId, namesRequirement } from '../markers.js';
import { outlineOfCell, type Part } from '../outline.js';
import { priorityOf } from '../priorities.js';
import type { Scenario } from '../types.js';
import { isRequirement, type Standing } from '../verdict.js';
import { COLUMNS } from '../vocabulary/columns.js';
import { DECLINED, PRIORITY_LABEL } from '../vocabulary/priorities.js';
import { isWithdrawn, isWithdrawnStatus, noteWithdrawn, STATUS_LABEL } from '../withdrawn.js';
import { readTableCard } from './cards.js';
import { type Cell, cellsOf, contractOf } from './cells.js';
import { readNotationTable } from './notations/index.js';

const NOTHING = /^(?:[-–—]*|n\/a|tbd)$/i;
const NAMES_A_VALUE = /status|code|error|message/;
const STATUS = /^`?\d{3}\b/;
const ERROR_STATUS = /^`?[45]\d\d\b/;
/** A table with keys lists how data is stored, which no user of the product sees. */
const DATABASE_KEY = /\b(?:PK|FK|(?:[Pp]rimary|[Ff]oreign) [Kk]ey|PRIMARY KEY)\b/;

function find(cells: Cell[], pattern: RegExp): Cell | undefined {
  return cells.find(({ title, excerpt }) => excerpt.text && pattern.test(title));
}

function recordOf(cells: Cell[]): Record<string, string> | undefined {
  const headed = cells.filter(({ heading }) => heading);
  return headed.length > 0
    ? Object.fromEntries(headed.map(({ heading, excerpt }) => [heading, excerpt.text]))
    : undefined;
}

function addRow(row: Part, cells: Cell[], context: Context, details: Partial<Draft> = {}): void {
  const filled = cells.filter(({ excerpt }) => excerpt.text && excerpt.text !== context.topic.id);
  addDraft([row.line], context, {
    authorId: context.topic.id,
    name: context.topic.name,
    text: filled.map(({ heading, excerpt }) => (heading ? `${heading}: ${excerpt.text}` : excerpt.text)).join('; '),
    row: recordOf(cells),
    ...details,
  });
}

/** The steps of a row that has a column for an action or a situation, and others for what follows. */
function scenarioOf(cells: Cell[]): Scenario | undefined {
  const filled = cells.filter(({ excerpt }) => !NOTHING.test(excerpt.text));
  const lines = (column: RegExp): string[] => find(filled, column)?.excerpt.text.split('\n') ?? [];
  const when = lines(COLUMNS.when);
  const given = [...lines(COLUMNS.given), ...(when.length > 0 ? [] : lines(COLUMNS.situation))];
  // By itself, "Status" as often says how far the work has come.
  const results = filled.filter(
    ({ title, excerpt }) => COLUMNS.outcome.test(title) || (title === 'status' && STATUS.test(excerpt.text)),
  );
  const outcomes = results.flatMap(({ heading, title, excerpt: { text } }) =>
    results.length > 1 || NAMES_A_VALUE.test(title) ? `${heading}: ${oneLine(text)}` : text.split('\n'),
  );
  return outcomes.length > 0 && given.length + when.length > 0 ? { given, when, outcomes } : undefined;
}

/** A row that is one requirement by its columns: a condition with its result, or an entry of a contract. */
function readContractRow(row: Part, cells: Cell[], context: Context): boolean {
  const refuses = cells.some(({ title, excerpt }) => COLUMNS.status.test(title) && ERROR_STATUS.test(excerpt.text));
  const kind = contractOf(cells) ?? (refuses ? 'error-handling' : undefined);
  const scenario = scenarioOf(cells);
  if (kind || scenario) addRow(row, cells, context, { kind, scenario });
  return Boolean(kind ?? scenario);
}

/** Where the columns say nothing, a cell seldom makes sense without the others, so the row is judged whole. */
function readOtherRow(row: Part, standing: Standing, context: Context, readParts: ReadParts): void {
  const cells = cellsOf(row);
  const worded = cells.filter(({ title }) => !COLUMNS.remark.test(title));
  if (!fitsOneStatement([row.line]) || worded.some(({ excerpt }) => hasRequirementForm(excerpt.text))) {
    for (const { excerpt } of worded) readParts(outlineOfCell(excerpt), { ...context, zone: 'body', criteria: false });
    return;
  }
  const [longest] = worded.flatMap(({ excerpt }) => sentencesOf(excerpt)).sort((a, b) => b.text.length - a.text.length);
  if (longest && isRequirement(longest, longest.text, standing, context)) addRow(row, cells, context);
  else offerCandidate([row.line], context, standing === 'listed');
}

/** Which cell says what, in a table that lists requirements. */
interface Layout {
  id?: string;
  name?: string;
  statement?: Cell;
  criteria?: Cell;
  /** A column is headed as the requirement or its criteria. */
  declared: boolean;
}

function layoutOf(all: Cell[]): Layout {
  const idCell = all.find(
    ({ title, excerpt }, index) => (index === 0 || COLUMNS.id.test(title)) && isId(plain(excerpt.text)),
  );
  const cells = all.filter((cell) => cell !== idCell && !COLUMNS.remark.test(cell.title));
  const criteria = find(cells, COLUMNS.criteria);
  const worded = cells.filter(
    (cell) => cell !== criteria && !COLUMNS.id.test(cell.title) && !COLUMNS.name.test(cell.title),
  );
  const described = find(worded, COLUMNS.description);
  const stated = worded.findLast(({ title, excerpt }) => excerpt.text.includes(' ') && COLUMNS.statement.test(title));
  const longest = idCell && worded.toSorted((a, b) => b.excerpt.text.length - a.excerpt.text.length)[0];
  const statement =
    stated && (!described || stated.excerpt.text.split(' ').length > 5) ? stated : (described ?? longest);
  return {
    id: idCell && plain(idCell.excerpt.text),
    name: (find(cells, COLUMNS.name) ?? (statement === stated ? undefined : stated))?.excerpt.text,
    statement,
    criteria,
    declared: Boolean(stated ?? criteria),
  };
}

function isWithdrawnRow(all: Cell[], { id, declared, statement }: Layout): boolean {
  // In any other table, "Rejected" is a status of the product's.
  if (!id && !declared) return false;
  const [stated] = statement ? outlineOfCell(statement.excerpt) : [];
  return (
    isWithdrawnStatus(find(all, STATUS_LABEL)?.excerpt.text ?? '') || isWithdrawn(stated ? [{ ...stated, id }] : [], 0)
  );
}

function readRow(row: Part, outer: Context, readParts: ReadParts): void {
  const all = cellsOf(row);
  const ranking = find(all, PRIORITY_LABEL)?.excerpt.text ?? '';
  const layout = layoutOf(all);
  const { id, name, statement, criteria, declared } = layout;
  const withdrawn = isWithdrawnRow(all, layout);
  if (withdrawn) noteWithdrawn(id, row, outer);
  if (withdrawn || DECLINED.test(ranking)) return;
  const priority = priorityOf(ranking, outer.reading.scale) ?? outer.priority;
  const context: Context = { ...outer, priority, topic: { id, name } };
  if (!criteria && !(declared && id) && readContractRow(row, all, context)) return;

  const numbered = id !== undefined && (namesRequirement(id) || outer.zone === 'normative');
  if (!declared && !(numbered && statement)) {
    const listed = ranking !== '' || (statement && outer.zone === 'normative');
    readOtherRow(row, listed ? 'listed' : 'prose', context, readParts);
    return;
  }
  const topic: Topic = { id, name, awaits: 'requirement', declared: true };
  const inner: Context = { ...context, zone: 'normative', topic };
  if (statement) readParts(outlineOfCell(statement.excerpt), inner);
  if (criteria) readParts(outlineOfCell(criteria.excerpt), { ...inner, criteria: true });
}

/** Cells hold lists and scenarios of their own, which `readParts` reads. */
export function tableReader(readParts: ReadParts): Reader {
  return (parts, at, context) => {
    const part = parts[at];
    const first = part?.line.block;
    if (part?.kind !== 'row' || first?.kind !== 'row') return 0;
    const blocks: TableRow[] = [];
    for (let block: Block | undefined = first; block?.kind === 'row' && block.table === first.table; ) {
      blocks.push(block);
      block = parts[at + blocks.length]?.line.block;
    }
    const rows = parts.slice(at, at + blocks.length);
    if (readNotationTable(blocks, context)) return rows.length;
    if (rows.some(({ line }) => DATABASE_KEY.test(line.text)) && contractOf(cellsOf(part)) === 'interface')
      return rows.length;
    if (!readTableCard(rows, context, readParts)) for (const row of rows) readRow(row, context, readParts);
    return rows.length;
  };
}
