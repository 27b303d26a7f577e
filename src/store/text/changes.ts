// Describes edits to the text, each with its place and its old and new words.
import { groupBy } from '../../core/group-by.js';
import type { Source } from '../../core/source.js';
import { type Edits, textsOf } from './edits.js';
import { outOfOrder, standAlone } from './order.js';
import type { Unit } from './units.js';

/** Words that the documents held at the last plan, and what stands in their place. */
export interface WordingChange {
  /** Absent for a passage that a case cites as evidence, and for text that no case rests on. */
  requirementId?: string;
  /**
   * Absent where the words themselves changed. Otherwise what changed: the headings and lead-ins that they stand
   * `under`, the words `beside` them in their sentence or row, the table, list or code `below`, or the `order` of steps.
   * After the loss of a ledger it is `unknown`.
   */
  part?: 'under' | 'beside' | 'below' | 'order' | 'unknown';
  /** Empty where the words are new. */
  before: string;
  /** Absent where the words are gone. */
  after?: string;
  source?: Source;
}

/** The edits to units other than those in `explained`, in the order of the present text. */
export function describeEdits(edits: Edits, explained: ReadonlySet<Unit>): WordingChange[] {
  if (edits.isEmpty) return [];
  const isOpen = (unit: Unit) => !explained.has(unit);
  const changes = [...rewordings(edits, isOpen), ...moves(edits, isOpen), ...reorderings(edits, isOpen)];
  return changes.sort((a, b) => a.at - b.at).map(({ at, ...change }) => change);
}

type Placed = WordingChange & { at: number };

/** A run of lost units and a run of new ones are one edit if the same unit precedes both, or follows both. */
function rewordings(edits: Edits, isOpen: (unit: Unit) => boolean): Placed[] {
  const fresh = runsOf(edits.added);
  const starts = new Map(fresh.map((run) => [run[0]?.index, run]));
  const ends = new Map(fresh.map((run) => [run.at(-1)?.index, run]));
  const unpaired = new Set(fresh);
  const lost = runsOf(edits.gone).map((old) => {
    const [above, below] = [(old[0]?.index ?? 0) - 1, (old.at(-1)?.index ?? 0) + 1]
      .map((index) => edits.before.units[index])
      .map((unit) => unit && edits.partner(unit));
    const options = [starts.get((above?.index ?? -1) + 1), ends.get((below?.index ?? edits.after.units.length) - 1)];
    const now = options.find((run) => run && unpaired.delete(run)) ?? [];
    return { old, now, near: below?.file === old[0]?.file ? below : above };
  });
  return [...lost, ...[...unpaired].map((now) => ({ old: [], now, near: undefined }))].flatMap(({ old, now, near }) => {
    // Other quotation marks or breaks may cut the same words into other sentences.
    if (edits.alike(joined(old), joined(now))) return [];
    const [from, to] = [old.filter(isOpen), now.filter(isOpen)];
    const pairs = from.length === to.length ? from.map((unit, at) => [[unit], to.slice(at, at + 1)]) : [[from, to]];
    return pairs.map(([before = [], after = []]): Placed => {
      const [place = near, file = ''] = [after[0] ?? now[0], before[0]?.file];
      const source = after.length > 0 || place?.file === file ? place?.source : { file };
      return {
        before: joined(before),
        ...(after.length > 0 && { after: joined(after) }),
        source,
        at: place?.index ?? 0,
      };
    });
  });
}

function runsOf(units: Unit[]): Unit[][] {
  return [...groupBy(units.entries(), ([at, { index }]) => index - at).values()].map((run) =>
    run.map(([, unit]) => unit),
  );
}

function joined(units: Unit[]): string {
  return textsOf(units).join(' ');
}

/** Under a heading that was itself edited or moved, that is the one change. */
function moves(edits: Edits, isOpen: (unit: Unit) => boolean): Placed[] {
  return edits.after.units.flatMap((unit): Placed | [] => {
    const old = edits.partner(unit);
    if (!old || !isOpen(unit) || !edits.isDisturbed(unit)) return [];
    const isShown =
      unit.above.some((each) => edits.isDisturbed(each)) || !old.above.every((each) => edits.partner(each));
    if (isShown) return [];
    const [before, after] = [placeText(old, unit), placeText(unit, old)];
    return { part: 'under', before, after, source: unit.source, at: unit.index };
  });
}

export const PLACE_SEPARATOR = ' > ';

function placeText(unit: Unit, other: Unit): string {
  return [...(unit.file === other.file ? [] : [unit.file]), ...textsOf([...unit.above, unit])].join(PLACE_SEPARATOR);
}

function reorderings(edits: Edits, isOpen: (unit: Unit) => boolean): Placed[] {
  const { units } = edits.before;
  const paragraphs = [...groupBy(units, ({ block }) => block).values()].filter(
    (own) => own.length > 1 && !own.some(({ block }) => block.entry.kind === 'code') && !standAlone(own),
  );
  return [...new Set(units.map(({ steps }) => steps ?? [])), ...paragraphs].flatMap((sequence): Placed | [] => {
    const now = sequence.flatMap((unit) => edits.partner(unit) ?? []).filter((unit) => !edits.isDisturbed(unit));
    const { before, after } = outOfOrder(now);
    const [first] = after;
    if (!first || !after.every(isOpen)) return [];
    return { part: 'order', before: joined(before), after: joined(after), source: first.source, at: first.index };
  });
}
