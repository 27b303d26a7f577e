import { supportOf } from '../evidence/requirements/readers/notations/support.js';
import { supportEntries } from '../evidence/requirements/readers/notations/support-table.js';
import { tablesOf, titleAbove, wholeOf } from './notations.js';
import type { Environment, Spec } from './types.js';

export function readEnvironments(spec: Spec): Environment[] {
  const tabled = tablesOf(spec, supportEntries).flat();
  const inTables = new Set(tabled.map(({ requirementId }) => requirementId));
  const listed = spec.requirements
    .filter(({ id, scenario, row }) => !inTables.has(id) && !scenario && !row)
    .flatMap((requirement) => {
      const { text, items } = requirement;
      const statement = items ? `${text.replace(/[:.]$/, '')}: ${items.join(', ')}` : text;
      return supportOf(statement, titleAbove(requirement)).map((each) => ({ ...each, ...wholeOf(requirement) }));
    });
  return [...tabled, ...listed].map((support) => ({ kind: 'environment', ...support }));
}
