import { countLeading } from '../../core/lists.js';
import type { Source } from '../../core/source.js';
import type { Block } from './types.js';

/** The lines, page or section of `block.text.slice(start, end)`. A range over several pages is on its first. */
export function sourceOf(block: Block, start: number, end: number): Source {
  const { source, breaks } = block;
  const breakAt = (place: number) => breaks[countLeading(breaks, ({ offset }) => offset <= place) - 1];
  const first = breakAt(start);
  if (source.line !== undefined) {
    const last = breakAt(Math.max(start, end - 1));
    const line = first?.line ?? source.line;
    return { ...source, line, endLine: Math.max(line, last?.line ?? line) };
  }
  return first?.page === undefined ? { ...source } : { ...source, page: first.page };
}
