import { type Cells, cellText, labelled, lines, toCsv } from '../cells.js';
import { managerFormat } from '../managers.js';

/** Qase takes these columns, in this order, and no others. `v2.id` names version 2 of its format. */
const COLUMNS = [
  ...['v2.id', 'title', 'description', 'preconditions', 'postconditions', 'tags', 'priority', 'severity', 'type'],
  ...['behavior', 'automation', 'status', 'is_flaky', 'layer', 'steps_type', 'steps_actions', 'steps_result'],
  ...['steps_data', 'milestone_id', 'milestone', 'suite_id', 'suite_parent_id', 'suite', 'suite_without_cases'],
  ...['parameters', 'is_muted'],
];
const DEFAULTS = {
  severity: 'undefined',
  behavior: 'undefined',
  automation: 'is-not-automated',
  status: 'actual',
  is_flaky: 'no',
  layer: 'unknown',
  steps_type: 'classic',
  milestone_id: '',
  milestone: '',
  suite_id: '',
  suite_parent_id: '',
  parameters: '',
  is_muted: 'no',
};

export const qase = managerFormat({
  name: 'qase',
  columns: COLUMNS,
  marks: [['steps_actions']],
  idField: 'Qase ID',
  titleLength: 255,
  priorities: { P0: 'high', P1: 'medium', P2: 'low', P3: 'low' },
  types: ['functional', 'compatibility', 'performance', 'security', 'usability'],
  defaults: DEFAULTS,
  derived: ['suite_id'],
  hasHtml: true,
  write: (rows) => toCsv(COLUMNS, withSuites(rows), { eol: '\n' }),
  rows({ details, notes, steps, ...own }) {
    // A step is its number and a JSON string. The three cells are joined by those numbers.
    const numbered = (part: 'action' | 'expected' | 'data') =>
      steps.map((step, index) => `${index + 1}. ${JSON.stringify(step[part])}\n`).join('');
    const row = {
      'v2.id': own.theirId,
      title: own.title,
      preconditions: lines(own.preconditions),
      postconditions: details.take('Postconditions'),
      tags: own.tags.join(','),
      priority: own.priority,
      type: own.type.toLowerCase(),
      ...own.filled,
      steps_actions: numbered('action'),
      steps_result: numbered('expected'),
      steps_data: numbered('data'),
      suite: own.section || cellText(own.featureTitle),
      description: notes(labelled('Requirements', own.references.join(', ')), details.asNotes()),
    };
    return [row];
  },
});

/** Each suite is declared by a row before the cases. One that did not come from Qase gets the next free id. */
function withSuites(rows: Cells[]): Cells[] {
  let highest = rows.reduce((most, { suite_id }) => Math.max(most, Number(suite_id) || 0), 0);
  const suites = new Map<string, Cells>();
  const cases = rows.map((row) => {
    const { suite = '', suite_id, suite_parent_id = '' } = row;
    const key = `${suite_id} ${suite}`;
    const declared = suites.get(key) ?? { suite, suite_id: suite_id || String(++highest), suite_parent_id };
    suites.set(key, declared);
    return { ...row, ...declared };
  });
  return [...[...suites.values()].map((suite) => ({ ...suite, suite_without_cases: '1' })), ...cases];
}
