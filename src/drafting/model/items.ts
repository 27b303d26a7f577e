import type { DraftProblem } from '../job.js';
import { withoutItems } from '../verify/items.js';

const ITEM_PATH = /^\w+\[\d+\]/;

/** An item is an entry in one of a draft's lists, such as `cases[3]`. */
export function countItems(draft: unknown): number {
  return Object.values(draft as object).reduce((sum, value) => sum + (Array.isArray(value) ? value.length : 0), 0);
}

export function itemsAtFault(problems: DraftProblem[]): Set<string> {
  return new Set(problems.flatMap(({ path }) => ITEM_PATH.exec(path) ?? []));
}

/** Whether items taken out and added can mend these problems. They cannot mend a summary, or a list inside an object. */
export function isPatchable(answer: object, problems: DraftProblem[]): boolean {
  const values = new Map(Object.entries(answer));
  return problems.every(({ path }) => Array.isArray(values.get(/^\w*/.exec(path)?.[0] ?? '') ?? []));
}

/** The answer with the items of `more` in the places of the faulty ones, and the rest after them. */
export function withItems(answer: object, faulty: Set<string>, more: object): object {
  const added = new Map(Object.entries(more));
  const kept = new Map(Object.entries(withoutItems(answer, faulty) as object));
  const patched = Object.entries(answer).map(([key, items]) => {
    if (!Array.isArray(items)) return [key, items ?? added.get(key)];
    // A model that was asked for a few may send them all again.
    const known = new Set(kept.get(key).map((item: unknown) => JSON.stringify(item)));
    const fresh = [added.get(key) ?? []].flat().filter((item) => !known.has(JSON.stringify(item)));
    const placed = items.flatMap((item, index) => (faulty.has(`${key}[${index}]`) ? fresh.splice(0, 1) : [item]));
    return [key, [...placed, ...fresh]];
  });
  return { ...more, ...Object.fromEntries(patched) };
}
