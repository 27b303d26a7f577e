// What the formats of the test managers share.
import type { Priority } from '../../core/priority.js';
import { type Cells, cellText, labelled, lines, paragraphs, provenance, shortened, toCsv } from './cells.js';
import { Details, revisionNote } from './details.js';
import { byStep, resultsOf } from './script.js';
import type { ExportedCase, ExportFormat, SheetLayout } from './types.js';

/** A case with what every test manager's rows need of it. */
interface ManagedCase extends Omit<ExportedCase, 'priority' | 'details' | 'steps'> {
  /** Its id in that system, or `''`. */
  theirId: string;
  priority: string;
  details: Details;
  /** The cells of the manager's `defaults`. */
  filled: Cells;
  steps: { action: string; expected: string; data: string }[];
  /** Joins labelled paragraphs, and closes them with the title if that was cut, the source and the revision. */
  notes(...own: string[]): string;
}

interface Manager extends SheetLayout, Pick<ExportFormat, 'name' | 'casesPerFile'> {
  idField: string;
  priorities: Record<Priority, string>;
  titleLength: number;
  /** The only types that it takes. The first stands for any other. */
  types?: string[];
  rows(testCase: ManagedCase): Cells[];
  /** Default: plain CSV. */
  write?(rows: Cells[]): string;
}

export function managerFormat(manager: Manager): ExportFormat {
  const { name, columns, rows, write = (all) => toCsv(columns, all) } = manager;
  const render: ExportFormat['render'] = ({ cases }) => write(cases.flatMap((each) => rows(managed(each, manager))));
  return { ...manager, suffix: `.${name}.csv`, render };
}

/** A case that came from the system keeps its title and type. Any other's title starts with its id. */
function managed(
  testCase: ExportedCase,
  { idField, titleLength, priorities, types, defaults = {} }: Manager,
): ManagedCase {
  const details = new Details(testCase);
  const theirId = details.take(idField);
  const [own, type] = [cellText(testCase.title), cellText(testCase.type)];
  const whole = theirId ? own : `${testCase.id}: ${own}`;
  const title = shortened(whole, titleLength);
  const closing = [labelled('Source', provenance(testCase).join('\n')), revisionNote(testCase)];
  return {
    ...testCase,
    theirId,
    title,
    section: cellText(testCase.section),
    type: theirId ? type : (types?.find((each) => each.toLowerCase() === type.toLowerCase()) ?? types?.[0] ?? type),
    priority: priorities[testCase.priority],
    details,
    filled: Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, details.take(name) || value])),
    steps: stepsOf(testCase),
    notes: (...notes) => paragraphs(...notes, title === whole ? '' : labelled('Title', own), ...closing),
  };
}

/** A checklist case has no step, so its quote stands there. What the whole case expects stands on the last. */
function stepsOf(testCase: ExportedCase): ManagedCase['steps'] {
  const { steps, expectedResult, title, testData } = testCase;
  const actions = steps.length > 0 ? steps.map(({ text }) => text) : [expectedResult[0] ?? title];
  const results = byStep(resultsOf(testCase), actions.length, 'last');
  const data = byStep(testData, actions.length, 'first');
  return actions.map((action, index) => ({
    action: cellText(action),
    expected: lines(results[index] ?? []),
    data: lines(data[index] ?? []),
  }));
}
