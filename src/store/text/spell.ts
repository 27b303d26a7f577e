// Finds a requirement by its wording alone, where the ledger does not say which blocks held it.
import { fold } from '../../core/fold.js';
import { groupBy } from '../../core/group-by.js';
import { CELL_SEPARATOR } from '../../evidence/documents/builder.js';
import type { Unit } from './units.js';

const BRACKETED = /[([（][^()[\]（）]{0,200}[)\]）]/g;
const LAST_BRACKETED = /[([（][^()[\]（）]{0,200}[)\]）]\W{0,3}$/;
/** What an id or a label ends with. */
const LABEL_END = /^\S{0,20}\d\S{0,3} |[:：)\]]|\s[–—-]\s/g;
const MOST_LABELS = 3;
const LIST_TAIL = /[;,] (?:and|or)$/;

/**
 * The units whose words, put together, are the wording. A wording leaves out ids, labels and brackets, and joins a
 * lead-in to its entries. It never leaves out other words, so a sentence that has gained some is not found.
 */
export function unitsSpelling(wording: string, units: Unit[]): Unit[] | undefined {
  const wanted = fold(wording);
  const pieces = units.flatMap((unit) => formsOf(unit).map((letters) => ({ unit, letters })));
  const byInitial = groupBy(
    pieces.sort((a, b) => b.letters.length - a.letters.length),
    ({ letters }) => letters[0],
  );
  const reached = new Map<number, Unit[]>([[0, []]]);
  for (const [at, used] of reached) {
    if (at === wanted.length) return at > 0 ? [...new Set(used)].sort((a, b) => a.index - b.index) : undefined;
    for (const { unit, letters } of byInitial.get(wanted.charAt(at)) ?? []) {
      const end = at + letters.length;
      if (!reached.has(end) && wanted.startsWith(letters, at)) reached.set(end, [...used, unit]);
    }
  }
  return undefined;
}

const FORMS = new WeakMap<Unit, string[]>();

function formsOf(unit: Unit): string[] {
  const known = FORMS.get(unit);
  if (known) return known;
  const { kind, text: whole } = unit.block.entry;
  const cells = kind === 'row' || kind === 'table' ? unit.text.split(CELL_SEPARATOR) : [];
  const texts = [unit.text, ...cells, ...(kind === 'heading' ? [whole] : [])].flatMap((text) => {
    const cuts = [...text.matchAll(LABEL_END)].slice(0, MOST_LABELS).map((match) => match.index + match[0].length);
    return [text, ...cuts.map((cut) => text.slice(cut))];
  });
  const shortened = texts.flatMap((text) =>
    [BRACKETED, LAST_BRACKETED, LIST_TAIL].map((part) => text.replace(part, '')),
  );
  const forms = [...new Set([...texts, ...shortened].map(fold))].filter(Boolean);
  FORMS.set(unit, forms);
  return forms;
}
