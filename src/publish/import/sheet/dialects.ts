import { columnKey, type Table } from '../../../core/sheets/table.js';
import { REVISION } from '../../export/columns.js';
import { azure } from '../../export/formats/azure.js';
import { csv } from '../../export/formats/csv.js';
import { qase } from '../../export/formats/qase.js';
import { testrail } from '../../export/formats/testrail.js';
import { xray } from '../../export/formats/xray.js';
import { zephyr } from '../../export/formats/zephyr.js';
import type { ExportFormat } from '../../export/types.js';
import { DATA, POSTCONDITIONS, PRECONDITIONS } from '../parts.js';
import { type Role, USUAL_NAMES } from './columns.js';

/** How one system lays out its sheets. */
export interface Dialect {
  format: ExportFormat;
  /** In place of the usual names. */
  names?: Partial<Record<Role, string[]>>;
  /** Columns that an export works out, and that are therefore not read from its rows. */
  derived?: string[];
  /** Parts that an export writes as paragraphs, so that a row without the paragraph has them empty. */
  noted?: string[];
  /** Whether its editor may save a cell as HTML. */
  hasHtml?: boolean;
}

export interface DialectTable extends Table<Role> {
  dialect: Dialect;
}

export const OWN: Dialect = {
  format: csv,
  names: {
    ...Object.fromEntries(Object.keys(USUAL_NAMES).map((role) => [role, []])),
    id: ['ID'],
    title: ['Title'],
    section: ['Section'],
    priority: ['Priority'],
    type: ['Type'],
    status: ['Status'],
    preconditions: ['Preconditions'],
    steps: ['Steps'],
    expected: ['Expected Result'],
    data: ['Test Data'],
    postconditions: ['Postconditions'],
    requirements: ['Requirements'],
    tags: ['Tags'],
  },
  derived: ['Source', 'Feature', 'Review', REVISION],
};
const TESTRAIL: Dialect = {
  format: testrail,
  names: { key: [] },
  derived: ['Section Hierarchy'],
  noted: [DATA, POSTCONDITIONS],
  hasHtml: true,
};
const AZURE: Dialect = {
  format: azure,
  names: { steps: [] },
  noted: [PRECONDITIONS, DATA, POSTCONDITIONS],
  hasHtml: true,
};
const ZEPHYR: Dialect = { format: zephyr, names: { id: [] }, noted: [POSTCONDITIONS], hasHtml: true };
const XRAY: Dialect = {
  format: xray,
  noted: [PRECONDITIONS, POSTCONDITIONS],
  names: {
    type: ['Type'],
    expected: ['Result', ...USUAL_NAMES.expected],
  },
};

/** A dialect is known by the first of these lists whose columns a header has. */
const MARKS: [string[], Dialect][] = [
  [['Title', REVISION], OWN],
  [['ID', 'Title', 'Basis', 'Requirements', 'Review'], OWN],
  [['Work Item Type', 'Step Action'], AZURE],
  [['steps_actions'], { format: qase, derived: ['suite_id'], hasHtml: true }],
  [['Test Script (Step-by-Step) - Step'], ZEPHYR],
  [['Steps (Step)'], TESTRAIL],
  [['Action', 'Data', 'Result'], XRAY],
  [['Action', 'Summary', 'Test Type'], XRAY],
  [['Issue key'], XRAY],
  [['Title', 'Section Hierarchy'], TESTRAIL],
  [['Title', 'Section', 'Template'], TESTRAIL],
  [['Name', 'Test Script (Plain Text)'], ZEPHYR],
];

/** Only its columns show that a system wrote a sheet. Anyone may number their cases as that system does. */
export function dialectOf({ header }: Table<Role>): Dialect {
  const keys = new Set(header.cells.map(columnKey));
  return MARKS.find(([marks]) => marks.every((name) => keys.has(columnKey(name))))?.[1] ?? { format: csv };
}

/** The system's own columns come first, so that a custom one of a usual name does not take their role. */
export function namesIn({ format, names }: Dialect): Record<Role, string[]> {
  const own = new Set(format.columns?.map(columnKey));
  const rank = (name: string) => (own.has(columnKey(name)) ? 0 : 1);
  const sorted = Object.entries({ ...USUAL_NAMES, ...names }).map(([role, usual]) => [
    role,
    usual.toSorted((a, b) => rank(a) - rank(b)),
  ]);
  return Object.fromEntries(sorted);
}
