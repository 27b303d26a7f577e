import { listed } from './text.js';

/** `a, b and 3 more`. A single item past `most` is named, since "1 more" would be no shorter. */
export function listedFirst(items: readonly string[], most = 3, conjunction = 'and'): string {
  const more = items.length - most;
  return listed(more > 1 ? [...items.slice(0, most), `${more} more`] : items, conjunction);
}
