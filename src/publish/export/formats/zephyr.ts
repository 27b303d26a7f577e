import { cellText, lines } from '../cells.js';
import { managerFormat } from '../managers.js';

const STEP = 'Test Script (Step-by-Step) - Step';
const DATA = 'Test Script (Step-by-Step) - Test Data';
const RESULT = 'Test Script (Step-by-Step) - Expected Result';
const COLUMNS = [
  ...['Key', 'Name', 'Status', 'Precondition', 'Objective', 'Folder', 'Priority', 'Labels', 'Coverage (Issues)'],
  ...[STEP, DATA, RESULT, 'Type'],
];

/** The layout of the export of Zephyr Scale, which is now called Zephyr. */
export const zephyr = managerFormat({
  name: 'zephyr',
  columns: COLUMNS,
  marks: [[STEP], ['Name', 'Test Script (Plain Text)']],
  idField: 'Zephyr key',
  titleLength: 255,
  priorities: { P0: 'High', P1: 'Normal', P2: 'Low', P3: 'Low' },
  defaults: { Status: 'Draft' },
  roles: { id: [] },
  noted: ['Postconditions'],
  hasHtml: true,
  rows({ theirId, section, details, notes, steps, ...own }) {
    const folders = [cellText(own.featureTitle), section].filter(Boolean).map((name) => name.replaceAll('/', '∕'));
    const head = {
      Key: theirId,
      Name: own.title,
      ...own.filled,
      Precondition: lines(own.preconditions),
      Objective: notes(details.note('Objective'), details.note('Postconditions')),
      Folder: theirId || section.startsWith('/') ? section : `/${folders.join('/')}`,
      Priority: own.priority,
      Labels: own.tags.join(', '),
      'Coverage (Issues)': own.references.join(', '),
      Type: own.type,
      ...details.asColumns(COLUMNS),
    };
    return steps.map(({ action, expected, data }, index) => ({
      ...(index === 0 && head),
      [STEP]: action,
      [DATA]: data,
      [RESULT]: expected,
    }));
  },
});
