import { SHALL_OR_MUST } from '../../language/english.js';
import type { RequirementEntry } from '../ledger/schema.js';
import type { TextHistory } from '../text/history.js';
import type { Statement } from './reconcile.js';

/** `check` only reads a plan. `plan` writes it, and `redraft` takes this version's reading of all the text. */
export type TrackMode = 'check' | 'plan' | 'redraft';

/** Returns a function that tells whether a statement which the ledger lacks came with an edit, and not with an upgrade. */
export function noveltyTest(
  read: Statement[],
  missing: RequirementEntry[],
  text: TextHistory,
  mode: TrackMode,
): (statement: Statement) => boolean {
  if (mode === 'redraft') return () => true;
  const { edits } = text;
  const byId = new Map(read.map((each) => [each.requirement.id, each]));
  const series = (id: string) => id.replace(/\d+/g, '#');
  const authorsSeries = new Set(read.flatMap(({ known }) => (known?.idOrigin === 'author' ? series(known.id) : [])));
  const hasLost = missing.some(({ removed }) => !removed);

  return ({ requirement, units, id, idOrigin, wording }) => {
    // An OpenAPI description also changes through the files that it refers to, which are not remembered.
    if (!text.isProse(requirement.source.file))
      return !edits.isEmpty || hasLost || !byId.get(requirement.parentId ?? id)?.known;
    if (text.isRemembered) return units.length === 0 ? !edits.isEmpty : units.some((unit) => edits.isDisturbed(unit));
    // Without the old text, only signs tell. A wrong guess would fail a check, but only adds a case to a plan.
    const isNextInSeries = idOrigin === 'author' && authorsSeries.has(series(id));
    return SHALL_OR_MUST.test(wording) ? isNextInSeries || mode === 'plan' : isNextInSeries && /\p{L}/u.test(id);
  };
}
