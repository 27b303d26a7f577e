// What a requirement rests on besides its own words.

import { groupBy } from '../../core/group-by.js';
import { replaceIds } from '../identity/wording.js';
import type { Context } from '../ledger/schema.js';
import { isFormal } from './blocks.js';
import { PLACE_SEPARATOR, type WordingChange } from './changes.js';
import { type Edits, textsOf } from './edits.js';
import { outOfOrder } from './order.js';
import type { Unit } from './units.js';

export type Surroundings = Record<'under' | 'beside' | 'below' | 'order', Unit[]>;

/** A requirement on one side of an edit. */
export interface Situation {
  around: Surroundings;
  context: Context;
}

export function situationOf(
  units: Unit[],
  { id, section }: { id: string; section: string[] },
  parent?: { key: string; wording: string },
): Situation {
  // The wording of an OpenAPI or Gherkin requirement holds all that it rests on, but for its section.
  const own = new Set(units.filter(({ block }) => !isFormal(block)));
  const outside = (unit: Unit) => !own.has(unit);
  const below = [...new Set([...own].flatMap((unit) => unit.below))].filter(outside);
  const under = [...new Set([...own].flatMap(({ above }) => above))].filter(outside);
  const around = {
    under,
    beside: [...own],
    below,
    order: [...new Set([...under, ...own, ...below].map(({ steps }) => steps))].flatMap((steps) => steps ?? []),
  };
  const withoutId = new Map([[id, '']]);
  return {
    around,
    context: {
      file: units[0]?.file,
      under: own.size > 0 ? textsOf(under) : section,
      beside: around.beside.map(({ text }) => replaceIds(text, withoutId, 1).replace(/^[\s:.)\][|–—-]+(?=\p{L})/u, '')),
      below: textsOf(below),
      order: textsOf(around.order),
      parent,
    },
  };
}

/** How a requirement's situation differs from a context that it had. */
export function contextChanges(before: Context, { context: after, around }: Situation, edits: Edits): WordingChange[] {
  const changes: WordingChange[] = [];
  const add = (part: WordingChange['part'], old: string[], now: string[], place?: Unit, separator = '; ') => {
    const source = (place ?? around.beside[0])?.source;
    changes.push({ part, before: old.join(separator), ...(now.length > 0 && { after: now.join(separator) }), source });
  };

  if (!edits.samePlace(before.under, after.under)) {
    const renamed = around.under.find((unit) => !before.under.some((text) => edits.alike(text, unit.text)));
    add('under', before.under, after.under, renamed, PLACE_SEPARATOR);
  } else if (before.file && after.file && edits.isMove(before.file, after.file)) {
    add('under', [before.file], [after.file]);
  } else if (before.parent && after.parent && before.parent.key !== after.parent.key) {
    add('under', [before.parent.wording], [after.parent.wording]);
  }
  if (!edits.alike(before.beside.join(' '), after.beside.join(' ')))
    add('beside', before.beside, after.beside, undefined, ' ');

  const below = difference(before.below, around.below, edits);
  const added = textsOf(below.added);
  if (!edits.alike(below.lost.join(' '), added.join(' '))) add('below', below.lost, added, below.added[0]);

  const order = outOfOrder(difference(before.order, around.order, edits).kept);
  if (order.after.length > 0) add('order', textsOf(order.before), textsOf(order.after), order.after[0]);
  return changes;
}

/** `kept` is in the old order. */
function difference(old: string[], now: Unit[], edits: Edits): { lost: string[]; kept: Unit[]; added: Unit[] } {
  const waiting = groupBy(now.toReversed(), ({ words }) => words);
  const lost: string[] = [];
  const kept = new Set<Unit>();
  for (const text of old) {
    const match = edits
      .spellings(text)
      .map((words) => waiting.get(words))
      .find((units) => units?.length)
      ?.pop();
    if (match) kept.add(match);
    else lost.push(text);
  }
  return { lost, kept: [...kept], added: now.filter((unit) => !kept.has(unit)) };
}
