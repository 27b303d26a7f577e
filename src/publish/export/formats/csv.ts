import { type Cells, cellText, lines, reviewNote, sourceLines, toCsv } from '../cells.js';
import { Details } from '../details.js';
import { resultsOf } from '../script.js';
import type { ExportedCase, ExportFormat } from '../types.js';

export const REVISION = 'proofplan revision';

interface Column {
  name: string;
  /** In characters. */
  width: number;
  value(testCase: ExportedCase, details: Details): string;
}

/** The sheet that `csv` and `xlsx` share: a row a case. */
export const COLUMNS: Column[] = [
  { name: 'ID', width: 26, value: ({ id }) => id },
  { name: 'Title', width: 44, value: ({ title }) => cellText(title) },
  { name: 'Priority', width: 9, value: ({ priority }) => priority },
  { name: 'Preconditions', width: 34, value: ({ preconditions }) => lines(preconditions) },
  { name: 'Test Data', width: 30, value: ({ testData }) => lines(testData) },
  { name: 'Steps', width: 48, value: ({ steps }) => lines(steps.map(({ text }, index) => `${index + 1}. ${text}`)) },
  { name: 'Expected Result', width: 48, value: (testCase) => lines(resultsOf(testCase)) },
  { name: 'Basis', width: 10, value: ({ basis }) => basis },
  { name: 'Requirements', width: 16, value: ({ references }) => references.join(', ') },
  { name: 'Source', width: 64, value: (testCase) => sourceLines(testCase).join('\n') },
  { name: 'Feature', width: 20, value: ({ feature }) => feature },
  { name: 'Section', width: 24, value: ({ section }) => cellText(section) },
  { name: 'Type', width: 14, value: ({ type }) => cellText(type) },
  { name: 'Category', width: 12, value: ({ category }) => cellText(category) },
  { name: 'Status', width: 11, value: ({ status }) => status },
  { name: 'Tags', width: 30, value: ({ tags }) => tags.join(' ') },
  { name: 'Review', width: 40, value: reviewNote },
  { name: 'Depth', width: 11, value: ({ depth }) => depth },
  { name: 'Postconditions', width: 30, value: (_, details) => details.take('Postconditions') },
  { name: REVISION, width: 12, value: ({ revision = '' }) => revision },
];

export const COLUMN_NAMES = COLUMNS.map(({ name }) => name);

export const csv: ExportFormat = {
  name: 'csv',
  suffix: '.csv',
  marks: [
    ['Title', REVISION],
    ['ID', 'Title', 'Basis', 'Requirements', 'Review'],
  ],
  columns: COLUMN_NAMES,
  roles: { status: ['Status'], section: ['Section'] },
  derived: ['Source', 'Feature', 'Review', REVISION],
  render: ({ cases }) => toCsv(COLUMN_NAMES, cases.map(sheetRow), { bom: true }),
};

export function sheetRow(testCase: ExportedCase): Cells {
  const details = new Details(testCase);
  const cells = Object.fromEntries(COLUMNS.map(({ name, value }) => [name, value(testCase, details)]));
  return { ...cells, ...details.asColumns(COLUMN_NAMES) };
}
