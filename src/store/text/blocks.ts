// A document's text in the form that the ledger keeps: its words and their structure, and no line numbers.
import type { Source } from '../../core/source.js';
import { sourceOf } from '../../evidence/documents/locate.js';
import type { Block, Document } from '../../evidence/documents/types.js';
import type { TextEntry } from '../ledger/schema.js';
import { apiBlocks, featureBlocks } from './formal.js';

export interface TextBlock {
  entry: TextEntry;
  /** The place of `text.slice(start, end)`. Only the documents as they are now have one. */
  sourceAt?(start: number, end: number): Source;
  /** The headings above it, as the reader gives them. */
  section?: string[];
}

export function textBlocks(documents: Document[]): TextBlock[] {
  return documents.flatMap((document): TextBlock[] => {
    const { file, blocks, frontMatter = [], api, feature } = document;
    const own = api ? apiBlocks(document) : feature ? featureBlocks(document) : blocks.flatMap(proseBlocks);
    const fields = frontMatter.map(
      ({ quote, source }): TextBlock => ({ entry: { kind: 'note', text: quote }, sourceAt: () => source }),
    );
    return [{ entry: { kind: 'file', text: file } }, ...fields, ...own];
  });
}

function proseBlocks(block: Block, index: number, all: Block[]): TextBlock[] {
  const { kind, text, section } = block;
  const located = { section, sourceAt: (start: number, end: number) => sourceOf(block, start, end) };
  switch (block.kind) {
    case 'heading':
      return [{ ...located, entry: { kind, level: block.level, text } }];
    case 'item':
      return [{ ...located, entry: { kind, level: block.depth, numbered: block.marker ? true : undefined, text } }];
    case 'paragraph':
      return [{ ...located, entry: { kind, level: block.depth, text } }];
    case 'code':
      return [{ ...located, entry: { kind, text } }];
    case 'row': {
      const above = all[index - 1];
      const row = { ...located, entry: { kind, text } };
      if (above?.kind === 'row' && above.table === block.table) return [row];
      const header: TextEntry = { kind: 'table', text: block.header.join(CELL_SEPARATOR) };
      return [{ entry: header, section, sourceAt: () => block.source }, row];
    }
  }
}

export const CELL_SEPARATOR = ' | ';

export function isFormal({ entry }: TextBlock): boolean {
  return entry.kind === 'contract' || entry.kind === 'note';
}
