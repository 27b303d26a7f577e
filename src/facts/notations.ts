import { groupsOf } from '../core/group-by.js';
import { formatSource } from '../core/source.js';
import { oneLine, plain } from '../core/text.js';
import type { TableRow } from '../evidence/documents/types.js';
import { type Excerpt, excerptOf, locate } from '../evidence/requirements/excerpt.js';
import type { Entry } from '../evidence/requirements/readers/notations/marks.js';
import type { Requirement } from '../evidence/requirements/types.js';
import type { FactBase, Spec } from './types.js';

/** Finds the requirement that a table's row or a diagram's line became. One that is out of scope became none. */
export function requirementFinder(requirements: Requirement[]): (line: Excerpt) => Requirement | undefined {
  const byPlace = new Map(requirements.map((each) => [`${formatSource(each.source)} ${each.quote}`, each]));
  return (line) => byPlace.get(`${formatSource(locate(line))} ${plain(oneLine(line.text))}`);
}

/** What each table that `entriesOf` can read states, with the requirement of each row. */
export function tablesOf<Item>(
  { documents, requirements }: Spec,
  entriesOf: (rows: TableRow[]) => Entry<Item>[],
): (Item & FactBase)[][] {
  const requirementAt = requirementFinder(requirements);
  const rows = documents.flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'row'));
  return groupsOf(rows, ({ source, table }) => `${table} ${source.file}`).map((table) =>
    entriesOf(table).flatMap(({ row, facts }) => {
      const requirement = requirementAt(excerptOf(row));
      return requirement ? facts.map((item) => ({ ...item, ...wholeOf(requirement) })) : [];
    }),
  );
}

export function wholeOf({ id, quote, source }: Requirement): FactBase {
  return { requirementId: id, quote, source, whole: true };
}

/** The heading or lead-in that a requirement stands directly under. */
export function titleAbove({ leadIn, section }: Requirement): string {
  return leadIn ?? section.at(-1) ?? '';
}
