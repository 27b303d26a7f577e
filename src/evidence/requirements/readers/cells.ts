import { plain } from '../../../core/text.js';
import { type Excerpt, slice } from '../excerpt.js';
import type { Part } from '../outline.js';
import { bareTitle } from '../sections.js';
import type { RequirementKind } from '../types.js';
import { CONTRACT_TABLES } from '../vocabulary/columns.js';

export interface Cell {
  heading: string;
  /** The heading, as `bareTitle` gives it. */
  title: string;
  excerpt: Excerpt;
}

export function cellsOf({ line }: Part): Cell[] {
  if (line.block.kind !== 'row') return [];
  const { header, cells } = line.block;
  let from = 0;
  return cells.map((text, index) => {
    const start = Math.max(from, line.text.indexOf(text, from));
    from = start + text.length;
    const heading = plain(header[index] ?? '');
    return { heading, title: bareTitle(heading), excerpt: slice(line, start, from) };
  });
}

/** The kind of contract, such as endpoints or errors, that a table with these columns lists. */
export function contractOf(cells: Cell[]): RequirementKind | undefined {
  return CONTRACT_TABLES.find(([, columns]) =>
    columns.every((column) => cells.some(({ title }) => column.test(title))),
  )?.[0];
}
