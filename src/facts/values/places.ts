import { groupBy } from '../../core/group-by.js';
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

export function placesOf(requirements: Requirement[], { documents }: Pick<Spec, 'documents'>): Place[] {
  const sections = groupBy(
    documents.flatMap(({ file, blocks }) =>
      blocks.map(({ section }, at) => ({ key: [file, ...section].join('\n'), blocks, at })),
    ),
    ({ key }) => key,
  );
  return requirements.flatMap((requirement) => {
    const { source, section, quote } = requirement;
    const line = source.line ?? 0;
    const found = sections.get([source.file, ...section].join('\n'))?.find(({ blocks, at }) => {
      const block = blocks[at];
      const { line: first = 0, endLine: last = first } = block?.source ?? {};
      return block && first <= line && line <= last && (line > 0 || plain(block.text).includes(quote));
    });
    return found ? [{ requirement, blocks: found.blocks, at: found.at }] : [];
  });
}
