import type { Tracked } from '../identity/types.js';
import type { CaseEntry } from '../ledger/schema.js';
import { describeEdits, type WordingChange } from '../text/changes.js';
import type { Situation } from '../text/context.js';
import type { Unit } from '../text/units.js';
import type { Gathered } from './gathered.js';
import { lostCitations } from './review.js';
import { changesAround, situationBefore, situationNow } from './situation.js';

/** The edits since the last plan that neither a requirement's wording nor any of the cases accounts for. */
export function unexplainedEdits(gathered: Gathered, cases: CaseEntry[]): WordingChange[] {
  const { text, entries, byKey, parents } = gathered;
  const { edits } = text;
  if (edits.isEmpty) return [];
  const traced = new Set(cases.flatMap(({ traces }) => traces.map(({ key }) => key)));
  const isReworded = ({ known, wording, requirement }: Tracked) =>
    known && text.unitsBefore(known).length > 0 ? !edits.alike(known.wording, wording) : !parents.has(requirement.id);
  const removed = [...entries.values()].filter(({ key }) => traced.has(key) && !byKey.has(key));
  const reworded = [...byKey.values()].filter(isReworded);
  const own = [
    ...reworded.flatMap(({ known, units }) => [...units, ...(known ? text.unitsBefore(known) : [])]),
    ...removed.flatMap((entry) => text.unitsBefore(entry)),
  ];
  const around = [...byKey.values()]
    .filter(({ key }) => traced.has(key))
    .flatMap((tracked) => {
      const sides = [situationNow(tracked, gathered), situationBefore(tracked.key, gathered)];
      return changesAround({ key: tracked.key }, gathered).flatMap(({ part }) =>
        // A new order of steps accounts for no change to their words.
        sides.flatMap((side) => unitsOf(side, part)).filter((unit) => part !== 'order' || edits.partner(unit)),
      );
    });
  return describeEdits(edits, new Set([...own, ...contracts(own, gathered), ...around, ...cited(cases, gathered)]));
}

function unitsOf(situation: Situation | undefined, part: WordingChange['part']): Unit[] {
  if (!situation || !part || part === 'unknown') return [];
  const { around } = situation;
  return part === 'under' ? [...around.under, ...around.beside] : around[part];
}

/** The wording of an OpenAPI or Gherkin requirement draws on lines all over its file. */
function contracts(changed: Unit[], { text: { edits } }: Gathered): Unit[] {
  const files = new Set(changed.map(({ file }) => file));
  return [...edits.gone, ...edits.added].filter(
    ({ block, file }) => block.entry.kind === 'contract' && files.has(file),
  );
}

function cited(cases: CaseEntry[], gathered: Gathered): Unit[] {
  const { text, passages } = gathered;
  const lost = cases.flatMap((entry) => lostCitations(entry, gathered));
  const quotes = lost.flatMap((each) => [each.quote, passages.successor(each)?.quote ?? '']);
  return [...text.edits.gone, ...text.edits.added].filter((unit) => quotes.some((quote) => quote.includes(unit.text)));
}
