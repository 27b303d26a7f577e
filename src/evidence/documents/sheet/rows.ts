import { reportProgress } from '../../../core/progress.js';
import { cellOf, columnKey, withdrawal, withMerged } from '../../../core/sheets/table.js';
import type { Row } from '../../../core/sheets/types.js';
import type { Source } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import { isTitleLike, sectionNumber } from '../markers.js';
import type { Block, SheetRow } from '../types.js';
import { blocksOfCell, blocksOfLine } from './cell.js';
import type { RequirementTable, Role } from './columns.js';

const DROPPED =
  /^(?:won['’]?t ?(?:do|fix|have)?|will not (?:do|have)|not[ _]planned|duplicate|cancell?ed|rejected|declined|removed|deleted|dropped|withdrawn|obsolete|superseded|deprecated|descoped|deferred|out of scope)(?: \(.*\))?$/im;
const TEST_TYPE = /^(?:test(?: (?:case|plan|suite|set|execution))?|shared (?:steps|parameters?)|pre-?condition)$/i;
const BUG = /^(?:(?:type|kind)\W{1,3})?(?:bug|defect)$/im;
const PRIORITY_LABEL = /^(?:prio(?:rity)?\W{1,3}(.+)|(.+)\Wpriority|(P\d)\b.*)$/im;

export interface TableContent {
  rows: SheetRow[];
  /** The keys or numbers of the rows that were left out, by the reason. */
  leftOut: { name: string; reason: string }[];
}

/** `place` is the file, and the sheet of a workbook. */
export function readRows(table: RequirementTable, place: Source, outer: string[]): TableContent {
  const content: TableContent = { rows: [], leftOut: [] };
  const isJira = table.header.cells.some((name) => /^(?:issue|workitem)key$/.test(columnKey(name)));
  const cellsOf = (row: Row) => (role: Role) => cellOf(table, row, role);
  const leaveOut = ({ number }: Row, reason: string, id?: string) =>
    content.leftOut.push({ name: id ?? `row ${number}`, reason });
  let label: string[] = [];
  let last: SheetRow | undefined;
  for (const [at, saved] of table.rows.entries()) {
    reportProgress(`Reading ${place.file}`, at + 1, table.rows.length);
    const whole = withMerged(saved);
    const cell = cellsOf(whole);
    const section = [...outer, ...label, ...cell('section').split('\n', 1).filter(Boolean)];
    const row = rowOf(cell, sourceOf(saved, place), section, isJira);
    const unmerged = saved.merged ? rowOf(cellsOf(saved), sourceOf(saved, place), section, isJira) : row;
    row.isAlone = whole.cells.filter((text) => text && text !== cell('id')).length === 1;
    const withdrawn = withdrawal(table, saved, ['id', 'title', 'requirement', 'goal']);
    if (last && continues(row, last, unmerged)) {
      if (withdrawn) leaveOut(saved, withdrawn);
      else last.criteria.push(...unmerged.criteria);
    } else if (withdrawn || wordsOf(row) !== '' || row.criteria.length > 0) {
      const reason = withdrawn ?? reasonToLeaveOut(cell);
      if (reason) leaveOut(saved, reason, row.id);
      else content.rows.push(row);
      last = row;
    } else {
      leaveOut(saved, 'no statement in the columns that are read');
      if (isLabel(saved)) label = saved.cells.filter(Boolean);
      last = undefined;
    }
  }
  return content;
}

function wordsOf({ title, statement, description }: SheetRow): string {
  return [...title, ...statement, ...description].map(({ text }) => text).join('\n');
}

/** A sheet may give each criterion a row, and repeat the story's cells there, merge them or leave them empty. */
function continues(row: SheetRow, last: SheetRow, unmerged: SheetRow): boolean {
  if (wordsOf(row) === '') return row.criteria.length > 0 && (row.id ?? last.id) === last.id;
  return (row.id !== undefined || wordsOf(unmerged) === '') && row.id === last.id && wordsOf(row) === wordsOf(last);
}

/** A name alone in its row heads the rows below it. */
function isLabel({ cells }: Row): boolean {
  const [only = '', another] = cells.filter(Boolean);
  return !another && isTitleLike(sectionNumber(only)?.title ?? only) && !/^\S*\d$/.test(only);
}

function sourceOf({ number, line = number }: Row, place: Source): Source {
  return { ...place, row: number, line, endLine: line };
}

function labelsOf(cell: (role: Role) => string): string {
  return cell('labels').replace(/\s*[,;]\s*/g, '\n');
}

function reasonToLeaveOut(cell: (role: Role) => string): string | undefined {
  if (TEST_TYPE.test(cell('type'))) return 'tests are no requirements, and "proofplan import" reads them';
  const marks = [cell('status'), cell('resolution'), cell('priority'), labelsOf(cell)];
  return DROPPED.test(marks.join('\n')) ? 'marked as not to be done' : undefined;
}

function rowOf(cell: (role: Role) => string, source: Source, section: string[], isJira: boolean): SheetRow {
  const placed = (blocks: Block[]): Block[] =>
    blocks.map((block) => ({ ...block, source, breaks: [], section: [...section, ...block.section] }));
  const marked = (text: string) => (text ? placed(blocksOfCell(text, source.file, isJira)) : []);
  const clause = (role: Role, opening: string) => {
    const words = oneLine(cell(role));
    return !words || words.toLowerCase().startsWith(`${opening.split(' ', 1)[0]?.toLowerCase()} `)
      ? words
      : `${opening} ${words}`;
  };
  const goal = clause('goal', /^(?:to|an?|the|my) /i.test(cell('goal')) ? 'I want' : 'I want to');
  const story = goal && [clause('actor', 'As a'), goal, clause('benefit', 'so that')].filter(Boolean).join(', ');
  const steps = [clause('given', 'Given'), clause('when', 'When'), clause('outcome', 'Then')].filter(Boolean);
  const labels = labelsOf(cell);
  const isBug = BUG.test(`${cell('type')}\n${labels}`);
  const title = isBug && cell('title') ? `This bug no longer occurs: ${cell('title')}` : cell('title');
  return {
    id: oneLine(cell('id').split('\n', 1)[0] ?? '').replace(/[\s,`]+/g, '-') || undefined,
    section,
    priority: cell('priority') || PRIORITY_LABEL.exec(labels)?.slice(1).find(Boolean),
    isBug,
    title: placed(blocksOfLine(title, source.file)),
    statement: [...placed(blocksOfLine(story, source.file)), ...marked(cell('requirement'))],
    description: marked(cell('description')),
    criteria: [...marked(cell('criteria')), ...marked(steps.join('\n'))],
  };
}
