import type { FullCase } from '../plans/cases.js';
import { cellText, lines, requirementIds, reviewNote, sourceLines } from './cells.js';

interface Column {
  name: string;
  /** In characters. */
  width: number;
  value(testCase: FullCase): string;
}

/** The sheet that `csv` and `xlsx` share: a row a case. */
export const COLUMNS: Column[] = [
  { name: 'ID', width: 26, value: ({ id }) => id },
  { name: 'Title', width: 44, value: ({ title }) => cellText(title) },
  { name: 'Priority', width: 9, value: ({ priority }) => priority },
  { name: 'Preconditions', width: 34, value: ({ preconditions }) => lines(preconditions) },
  { name: 'Test Data', width: 30, value: ({ testData }) => lines(testData) },
  { name: 'Steps', width: 48, value: ({ steps }) => lines(steps.map(({ number, text }) => `${number}. ${text}`)) },
  { name: 'Expected Result', width: 48, value: ({ expectedResult }) => lines(expectedResult) },
  { name: 'Basis', width: 10, value: ({ basis }) => basis },
  { name: 'Requirements', width: 16, value: requirementIds },
  { name: 'Source', width: 64, value: (testCase) => sourceLines(testCase).join('\n') },
  { name: 'Feature', width: 20, value: ({ feature }) => feature },
  { name: 'Section', width: 24, value: ({ section }) => cellText(section) },
  { name: 'Type', width: 14, value: ({ type }) => cellText(type) },
  { name: 'Category', width: 12, value: ({ category }) => cellText(category) },
  { name: 'Status', width: 11, value: ({ status }) => status },
  { name: 'Tags', width: 30, value: ({ tags }) => tags.join(' ') },
  { name: 'Review', width: 40, value: reviewNote },
  { name: 'Depth', width: 11, value: ({ depth }) => depth },
];
