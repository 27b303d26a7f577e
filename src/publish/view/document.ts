// A document's text, cut where its requirements begin and end.
import { groupBy, groupsOf } from '../../core/group-by.js';
import { CELL_SEPARATOR } from '../../evidence/documents/builder.js';
import { sourceOf } from '../../evidence/documents/locate.js';
import type { Block, Document, Span } from '../../evidence/documents/types.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { sentenceSpans } from '../../language/sentences.js';
import { passageFinder } from '../../store/text/locate.js';
import type { PageBlock, PageDocument, Piece } from './data.js';

/** The part of one block's text that a requirement takes up. */
interface Mark extends Span {
  block: Block;
  id: string;
  /** Whether the requirement ends here. */
  isLast: boolean;
}

export function pageDocument({ file, blocks }: Document, requirements: Requirement[]): PageDocument {
  const own = requirements.filter(({ source }) => source.file === file);
  const marks = groupBy(marksOf(blocks, own), ({ block }) => block);
  const shown: PageBlock[] = [];
  for (const [index, block] of blocks.entries()) {
    const cells = cellSpans(block).map((cell) => pieces(block, marks.get(block) ?? [], cell));
    const [above, table] = [blocks[index - 1], shown.at(-1)];
    if (block.kind !== 'row') shown.push(textBlock(block, cells.flat()));
    else if (table?.kind === 'table' && above?.kind === 'row' && above.table === block.table) table.rows.push(cells);
    else shown.push({ kind: 'table', header: block.header, rows: [cells] });
  }
  return { file, blocks: shown };
}

function marksOf(blocks: Block[], requirements: Requirement[]): Mark[] {
  const sentences = blocks.flatMap((block, index) =>
    sentencesOf(block).map(({ start, end }) => {
      return { block, index, start, end, text: block.text.slice(start, end), source: sourceOf(block, start, end) };
    }),
  );
  const find = passageFinder(sentences);
  return requirements.flatMap((requirement) =>
    groupsOf(find(requirement), ({ index }) => String(index)).map((own, at, all) => {
      const [{ block, start, end }] = own;
      return { block, id: requirement.id, start, end: own.at(-1)?.end ?? end, isLast: at === all.length - 1 };
    }),
  );
}

/** A block that is no row is one cell. */
function cellSpans(block: Block): Span[] {
  let start = 0;
  return (block.kind === 'row' ? block.cells : [block.text]).map((cell) => {
    const span = { start, end: start + cell.length };
    start = span.end + CELL_SEPARATOR.length;
    return span;
  });
}

/** Cell by cell. Those of code are its lines. */
function sentencesOf(block: Block): Span[] {
  const { kind, text } = block;
  if (kind === 'code')
    return [...text.matchAll(/\S.*/g)].map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
  return cellSpans(block).flatMap(({ start, end }) =>
    sentenceSpans(text.slice(start, end)).map((span) => ({ start: start + span.start, end: start + span.end })),
  );
}

function textBlock(block: Exclude<Block, { kind: 'row' }>, text: Piece[]): PageBlock {
  if (block.kind === 'heading') return { kind: 'heading', level: block.level, text };
  if (block.kind === 'paragraph') return { kind: 'paragraph', depth: block.depth, aside: block.aside, text };
  if (block.kind !== 'item') return { kind: 'code', text };
  const bullet = block.checked === undefined ? '•' : block.checked ? '☑' : '☐';
  return { kind: 'paragraph', depth: block.depth, marker: block.marker ? `${block.marker}.` : bullet, text };
}

function pieces(block: Block, marks: Mark[], within: Span): Piece[] {
  const edges = [...marks, ...block.strong, within]
    .flatMap(({ start, end }) => [start, end])
    .filter((offset) => offset >= within.start && offset <= within.end);
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  const innermostFirst = marks.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const holds = (span: Span) => span.start <= start && end <= span.end;
    const ends = innermostFirst.filter((mark) => mark.isLast && mark.end === end).map(({ id }) => id);
    return {
      text: block.text.slice(start, end),
      strong: block.strong.some(holds) || undefined,
      of: innermostFirst.find(holds)?.id,
      ends: ends.length > 0 ? ends : undefined,
    };
  });
}
