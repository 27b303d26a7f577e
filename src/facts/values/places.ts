import { groupByEach } from '../../core/group-by.js';
import type { Source } from '../../core/source.js';
import { plain } from '../../core/text.js';
import type { Block } from '../../evidence/documents/types.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Spec } from '../types.js';

/** Where a requirement stands among the blocks of its document. */
export interface Place {
  requirement: Requirement;
  blocks: Block[];
  at: number;
}

/** A block is found by its line, or, in a format that has none, by its section and its words. */
export function placesOf(requirements: Requirement[], { documents }: Pick<Spec, 'documents'>): Place[] {
  if (requirements.length === 0) return [];
  const places = documents.flatMap(({ blocks }) => blocks.map((block, at) => ({ block, blocks, at })));
  const byKey = groupByEach(places, ({ block: { source, section } }) => {
    const { line, endLine = line ?? 0 } = source;
    if (line === undefined) return [keyOf(source, section)];
    return Array.from({ length: endLine - line + 1 }, (_, offset) =>
      keyOf({ ...source, line: line + offset }, section),
    );
  });
  return requirements.flatMap((requirement) => {
    const { source, section, quote } = requirement;
    const near = byKey.get(keyOf(source, section)) ?? [];
    const found = near.length === 1 ? near[0] : near.find(({ block }) => plain(block.text).includes(quote));
    return found ? [{ requirement, blocks: found.blocks, at: found.at }] : [];
  });
}

function keyOf({ file, line }: Source, section: string[]): string {
  return [file, ...(line === undefined ? section : [line])].join('\n');
}
