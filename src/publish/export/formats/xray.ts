import { labelled, lines } from '../cells.js';
import { managerFormat } from '../managers.js';

const COLUMNS = [
  ...['Test ID', 'Test Type', 'Summary', 'Priority', 'Description', 'Labels', 'Action', 'Data', 'Result'],
  ...['Issue key', 'Test Repository Path', 'Requirements', 'Type'],
];

export const xray = managerFormat({
  name: 'xray',
  casesPerFile: 1000,
  columns: COLUMNS,
  marks: [['Action', 'Data', 'Result'], ['Action', 'Summary', 'Test Type'], ['Issue key']],
  idField: 'Jira key',
  titleLength: 255,
  priorities: { P0: 'Highest', P1: 'High', P2: 'Medium', P3: 'Low' },
  defaults: { 'Test Type': 'Manual' },
  roles: { type: ['Type'], expected: ['Result', 'Expected Result', 'Expected Results', 'Expected'] },
  noted: ['Preconditions', 'Postconditions'],
  rows({ details, notes, steps, ...own }) {
    const preconditions = labelled('Preconditions', lines(own.preconditions));
    const head = {
      'Issue key': own.theirId,
      Summary: own.title,
      Priority: own.priority,
      Description: notes(details.note('Description'), preconditions, details.note('Postconditions')),
      Labels: own.tags.join(';'),
      'Test Repository Path': own.section,
      Requirements: own.references.join(';'),
      Type: own.type,
      ...details.asColumns(COLUMNS),
    };
    return steps.map(({ action, expected, data }, index) => ({
      'Test ID': own.id,
      ...own.filled,
      ...(index === 0 && head),
      Action: action,
      Data: data,
      Result: expected,
    }));
  },
});
