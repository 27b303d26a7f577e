import { cellText, labelled, lines, shortened } from '../cells.js';
import { managerFormat } from '../managers.js';

const COLUMNS = [
  ...['Title', 'Section', 'Section Hierarchy', 'Type', 'Priority', 'References', 'Preconditions'],
  ...['Steps (Step)', 'Steps (Expected Result)', 'ID', 'Labels'],
];
const FIELD_LENGTH = 250;

export const testrail = managerFormat({
  name: 'testrail',
  columns: COLUMNS,
  marks: [['Steps (Step)'], ['Title', 'Section Hierarchy'], ['Title', 'Section', 'Template']],
  idField: 'TestRail ID',
  titleLength: FIELD_LENGTH,
  priorities: { P0: 'Critical', P1: 'High', P2: 'Medium', P3: 'Low' },
  types: ['Functional', 'Accessibility', 'Compatibility', 'Performance', 'Security', 'Usability'],
  roles: { key: [] },
  derived: ['Section Hierarchy'],
  noted: ['Test Data', 'Postconditions'],
  hasHtml: true,
  rows({ theirId, details, notes, steps, ...own }) {
    // `>` parts the levels of a hierarchy.
    const sections = [theirId ? '' : cellText(own.featureTitle), own.section]
      .filter(Boolean)
      .map((name) => shortened(name.replaceAll('>', '›'), FIELD_LENGTH));
    const head = {
      ID: theirId,
      Title: own.title,
      Section: sections.at(-1) ?? '',
      'Section Hierarchy': details.take('Section Hierarchy') || sections.join(' > '),
      Type: own.type,
      Priority: own.priority,
      References: shortened(own.references.join(', '), FIELD_LENGTH),
      Preconditions: notes(
        lines(own.preconditions),
        labelled('Test data', lines(own.testData)),
        details.note('Postconditions'),
      ),
      Labels: own.tags.join(', '),
      ...details.asColumns(COLUMNS),
    };
    return steps.map(({ action, expected }, index) => ({
      ...(index === 0 && head),
      'Steps (Step)': action,
      'Steps (Expected Result)': expected,
    }));
  },
});
