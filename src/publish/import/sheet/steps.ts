// A case's steps, with their results and data, from a row a step or from numbered lines in one row.
import { jsonIn } from '../../../core/json.js';
import type { Section } from '../../../store/cases/types.js';
import { ofStep } from '../../export/script.js';
import { joined, linesOf, listOf, type Numbered, numberedOf } from '../lists.js';
import { DATA, EXPECTED, STEPS } from '../parts.js';

export interface StepCells {
  action: string;
  expected: string;
  data: string;
}

export interface StepsLayout {
  /** Whether the cells are a system's own for steps, so that a cell without numbers is one step. */
  isStepColumn: boolean;
  /** Whether an export wrote the cells, which then hold one item a line. */
  isExported: boolean;
  /** Whether each numbered line is a JSON string, as Qase writes them. */
  isQuoted: boolean;
}

interface Step {
  text: string;
  expected: string[];
  data: string[];
}

export function scriptParts(rows: StepCells[], layout: StepsLayout): Section[] {
  const steps: Step[] = [];
  const loose = { expected: [] as string[], data: [] as string[] };
  const cells = rows.flatMap((row) => fromJson(row.action) ?? row);
  const isRowAStep = layout.isStepColumn || cells.filter(({ action }) => action).length > 1;
  const list = layout.isExported ? linesOf : listOf;
  for (const row of cells) {
    const entries = actionsOf(row.action, isRowAStep, layout);
    const own = entries.map(({ lines }): Step => ({ text: joined(lines), expected: [], data: [] }));
    steps.push(...own);
    for (const part of ['expected', 'data'] as const) {
      const shares = sharesOf(row[part], entries, layout);
      const holder = isRowAStep ? (steps.at(-1) ?? loose) : loose;
      if (shares) own.forEach((step, index) => void step[part].push(...(shares[index] ?? [])));
      else holder[part].push(...list(row[part]));
    }
  }

  const kept = steps.filter(({ text, expected, data }) => text || expected.length + data.length > 0);
  const isFirstOnly = kept.every(({ data }, index) => index === 0 || data.length === 0);
  const named = (part: 'expected' | 'data', plain: number) =>
    kept.flatMap((step, index) => step[part].map((item) => (index === plain ? item : ofStep(index + 1, item))));
  return [
    { name: STEPS, items: kept.map(({ text }) => text || '(no action)') },
    { name: EXPECTED, items: [...named('expected', kept.length - 1), ...loose.expected] },
    { name: DATA, items: [...loose.data, ...named('data', isFirstOnly ? 0 : -1)] },
  ];
}

function actionsOf(cell: string, isRowAStep: boolean, layout: StepsLayout): Numbered[] {
  const entries = entriesOf(cell, layout);
  const isList = entries[0]?.number !== undefined && !isRowExport(layout);
  return isList || !isRowAStep || entries.length === 0 ? entries : [{ lines: linesOf(cell) }];
}

/** A number that opens such a step is its author's, and counts nothing. */
function isRowExport({ isExported, isStepColumn, isQuoted }: StepsLayout): boolean {
  return isExported && isStepColumn && !isQuoted;
}

/** The items of each step, where a cell's numbers are those of the steps and do not merely count its own lines. */
function sharesOf(cell: string, steps: Numbered[], layout: StepsLayout): string[][] | undefined {
  const { isStepColumn, isExported } = layout;
  if (isExported && !isStepColumn) return undefined;
  const entries = entriesOf(cell, layout);
  const numbers = steps.map(({ number }) => number);
  const isOfSteps = entries.every(({ number }) => number !== undefined && numbers.includes(number));
  const onlyCounts = entries.length !== steps.length && entries.every(({ number }, index) => number === index + 1);
  if (!isOfSteps || new Set(numbers).size < numbers.length || (onlyCounts && !isStepColumn)) return undefined;
  return numbers.map((number) => entries.filter((entry) => entry.number === number).flatMap(({ lines }) => lines));
}

function entriesOf(cell: string, { isExported, isQuoted }: StepsLayout): Numbered[] {
  return numberedOf(cell, { inline: !isExported && !isQuoted }).map((entry) => {
    const value = isQuoted ? jsonIn(entry.lines.join('\\n')) : undefined;
    return typeof value === 'string' ? { ...entry, lines: linesOf(value) } : entry;
  });
}

/** Jira exports the steps of an Xray test as JSON in one cell. */
function fromJson(cell: string): StepCells[] | undefined {
  const value = cell.startsWith('[') ? jsonIn(cell) : undefined;
  if (!Array.isArray(value) || !value.every((step) => typeof step?.fields?.Action === 'string')) return undefined;
  return value.map(({ fields }) => ({
    action: fields.Action,
    data: String(fields.Data ?? ''),
    expected: String(fields['Expected Result'] ?? ''),
  }));
}
