// Cuts blocks into the units that two versions of a text are compared by.

import type { Source } from '../../core/source.js';
import { oneLine, plain } from '../../core/text.js';
import { CELL_SEPARATOR } from '../../evidence/documents/builder.js';
import { sentenceSpans } from '../../language/sentences.js';
import { bareStatement } from '../identity/wording.js';
import type { TextBlock } from './blocks.js';

/** A sentence, a heading, a line of code, or a table's header or row. */
export interface Unit {
  /** Less any number that only counts it. */
  text: string;
  /** Equal for two units that differ only in wrapping and markup. */
  words: string;
  file: string;
  block: TextBlock;
  source?: Source;
  /** Its position in the text of all the documents. */
  index: number;
  /** The headings, lead-ins and table header that it stands under, outermost first, without the document's title. */
  above: Unit[];
  /** The table, list or code that it introduces. */
  below: Unit[];
  /** The flow that it is a step of, or the code that it is a line of. */
  steps?: Unit[];
}

export type Piece = Pick<Unit, 'text' | 'words' | 'source'>;

/** `unnumbered` gives the text of a sentence, heading or row without its number. */
export function piecesOf(
  { entry: { kind, text }, sourceAt }: TextBlock,
  unnumbered: (text: string) => string,
): Piece[] {
  const piece = (start: number, end: number, written = text.slice(start, end)): Piece => {
    const shown = oneLine(plain(start === 0 && kind !== 'code' ? unnumbered(written) : written));
    return { text: shown, words: bareStatement(shown), source: sourceAt?.(start, end) };
  };
  if (kind === 'code') {
    const depthOf = nesting();
    return [...text.matchAll(/^([^\S\n]*)(\S.*)/gm)].map(({ 0: whole, 1: indent = '', 2: line, index }) =>
      piece(index + indent.length, index + whole.length, '· '.repeat(depthOf(indent.length)) + line),
    );
  }
  if (kind === 'paragraph' || kind === 'item') return sentenceSpans(text).map(({ start, end }) => piece(start, end));
  if (kind !== 'row') return [piece(0, text.length)];

  // A cell with several sentences may hold several requirements, so its sentences stand apart from the row.
  const sentences: Piece[] = [];
  let offset = 0;
  const cells = text.split(CELL_SEPARATOR).map((cell) => {
    const spans = sentenceSpans(cell);
    if (spans.length > 1) sentences.push(...spans.map(({ start, end }) => piece(offset + start, offset + end)));
    offset += cell.length + CELL_SEPARATOR.length;
    return spans.length > 1 ? '…' : cell;
  });
  return [piece(0, text.length, cells.join(CELL_SEPARATOR)), ...sentences];
}

/** Returns a function that gives each next line's depth. In YAML or Python that has a meaning, though its width has none. */
function nesting(): (indent: number) => number {
  const open: number[] = [];
  return (indent) => {
    while ((open.at(-1) ?? -1) >= indent) open.pop();
    return open.push(indent) - 1;
  };
}
