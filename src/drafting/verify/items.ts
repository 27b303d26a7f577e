import { fold } from '../../core/fold.js';
import type { DraftProblem } from '../job.js';

/** The items whose key an earlier one has, whatever its spacing, punctuation and letter case. */
export function duplicates<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): { index: number; first: number }[] {
  const seen = new Map<string, number>();
  return items.flatMap((item, index) => {
    const key = fold(keyOf(item));
    const first = seen.get(key);
    if (first === undefined && key) seen.set(key, index);
    return first === undefined ? [] : [{ index, first }];
  });
}

/** A draft, or any part of one at `path`, less the entries of its lists that are at `paths`, such as `cases[3]`. */
export function withoutItems(value: unknown, paths: ReadonlySet<string>, path = ''): unknown {
  if (Array.isArray(value)) {
    const entries = value.map((item, index) => ({ item, at: `${path}[${index}]` }));
    return entries.filter(({ at }) => !paths.has(at)).map(({ item, at }) => withoutItems(item, paths, at));
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => [
    key,
    withoutItems(each, paths, path ? `${path}.${key}` : key),
  ]);
  return Object.fromEntries(entries);
}

/** The list without the items that problems name: a problem at `cases[3].steps[0]` takes item 3 from `cases`. */
export function withoutFaulty<Item>(
  items: readonly Item[],
  listPath: string,
  problems: readonly DraftProblem[],
): Item[] {
  const opening = `${listPath}[`;
  const faulty = new Set(
    problems
      .filter(({ path }) => path.startsWith(opening))
      .map(({ path }) => Number.parseInt(path.slice(opening.length), 10)),
  );
  return items.filter((_, index) => !faulty.has(index));
}
