import { sentenceSpans } from '../../../language/sentences.js';
import type { Block, Document, ListItem, Paragraph, Span, TableRow } from '../../documents/types.js';

export type TextBlock = Paragraph | ListItem | TableRow;

/** A sentence with what stands around it. */
export interface PlacedSentence extends Span {
  text: string;
  block: TextBlock;
  /** Its position in its block, from 0. */
  ordinal: number;
  /** The blocks just before and after its own, of any kind. */
  before?: Block;
  after?: Block;
  /** The last sentence of the item above a nested item, or of the paragraph that opens a list or a table. */
  leadIn?: string;
  /** Numbers that the sentences under one heading share, and those of one list, table or paragraph. */
  section: number;
  group: number;
}

interface Opener {
  text: string;
  group: number;
}

/** The sentences of a document's paragraphs, list items and table rows, in reading order. */
export function placedSentences({ blocks }: Document): PlacedSentence[] {
  const sentences: PlacedSentence[] = [];
  let section = 0;
  /** The latest paragraph, then the latest item at each depth. */
  let openers: (Opener | undefined)[] = [];
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      section++;
      openers = [];
    }
    if (block.kind === 'heading' || block.kind === 'code') continue;
    const level = levelOf(block);
    const opener = level === 0 ? undefined : openers[level - 1];
    const group = level === 0 ? index : (opener?.group ?? -1 - section);
    const around = { block, before: blocks[index - 1], after: blocks[index + 1], leadIn: opener?.text, section, group };
    const own = sentenceSpans(block.text).map(({ start, end }, ordinal) => ({
      start,
      end,
      ordinal,
      text: block.text.slice(start, end),
      ...around,
    }));
    for (const sentence of own) sentences.push(sentence);
    if (block.kind === 'row' || (block.kind === 'paragraph' && level > 0)) continue;
    openers.length = level;
    openers[level] = { text: own.at(-1)?.text ?? '', group: blocks.length + index };
  }
  return sentences;
}

function levelOf(block: TextBlock): number {
  if (block.kind === 'row') return 1;
  if (block.kind === 'item') return block.depth + 1;
  return block.depth === undefined ? 0 : block.depth + 2;
}
