import { listed } from './text.js';

/** `a, b and 3 more`. A single item past `most` is named, since "1 more" would be no shorter. */
export function listedFirst(items: readonly string[], most = 3, conjunction = 'and'): string {
  const more = items.length - most;
  return listed(more > 1 ? [...items.slice(0, most), `${more} more`] : items, conjunction);
}

/** How many items pass `test`, in a list where all of those come first. It is a binary search. */
export function countLeading<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
