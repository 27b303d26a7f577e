import { labelled, lines, paragraphs, toCsv } from '../cells.js';
import { managerFormat } from '../managers.js';

const COLUMNS = [
  ...['ID', 'Work Item Type', 'Title', 'Test Step', 'Step Action', 'Step Expected'],
  ...['Area Path', 'Assigned To', 'State', 'Priority', 'Description', 'Tags'],
];

/** Laid out as Azure's own export is: a row for the case, then one for each step. */
export const azure = managerFormat({
  name: 'azure',
  columns: COLUMNS,
  marks: [['Work Item Type', 'Step Action']],
  idField: 'Azure ID',
  titleLength: 128,
  priorities: { P0: '1', P1: '2', P2: '3', P3: '4' },
  defaults: { 'Area Path': '', 'Assigned To': '', State: 'Design' },
  roles: { steps: [] },
  noted: ['Preconditions', 'Test Data', 'Postconditions'],
  hasHtml: true,
  write: (rows) => toCsv(COLUMNS, rows, { bom: true }),
  rows({ details, notes, steps, ...own }) {
    // A test case has no field for preconditions, and its runner shows only the steps.
    const setUp = paragraphs(
      labelled('Preconditions', lines(own.preconditions)),
      labelled('Test data', lines(own.testData)),
    );
    const head = {
      ID: own.theirId,
      'Work Item Type': 'Test Case',
      Title: own.title,
      ...own.filled,
      Priority: own.priority,
      Description: notes(
        labelled('Section', own.section),
        labelled('Type', own.type),
        labelled('Requirements', own.references.join(', ')),
        details.asNotes(),
      ),
      Tags: own.tags.join('; '),
    };
    const rows = [...(setUp ? [{ action: setUp, expected: '' }] : []), ...steps].map(({ action, expected }, index) => ({
      'Test Step': `${index + 1}`,
      'Step Action': action,
      'Step Expected': expected,
    }));
    return [head, ...rows];
  },
});
