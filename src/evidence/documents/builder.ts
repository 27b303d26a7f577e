import type { Source } from '../../core/source.js';
import { plain } from '../../core/text.js';
import { withoutContents } from './contents.js';
import { checkBox, sectionNumber } from './markers.js';
import { type Composed, compose, type Piece, type Place, skip, textOf } from './pieces.js';
import type { Block, Document, Heading, ListItem, Paragraph } from './types.js';

/** What a format makes of one file. */
export type Content = Omit<Document, 'file' | 'format' | 'role'>;

/** Stands between the cells in the text of a table row. */
export const CELL_SEPARATOR = ' | ';
const OPENING_SECTION = /^(?:abstract|background|context|introduction|overview|purpose|scope|summary)$/i;

/** Formats hand it pieces of text in reading order. It owns whitespace, locations and sections. */
export class BlockBuilder {
  private readonly blocks: Block[] = [];
  private tables = 0;

  constructor(private readonly file: string) {}

  get last(): Block | undefined {
    return this.blocks.at(-1);
  }

  heading(level: number, pieces: readonly Piece[]): void {
    const unbroken = pieces.map((piece) =>
      piece.newline ? { ...piece, newline: false, text: ` ${piece.text}` } : piece,
    );
    this.add({ kind: 'heading', level, ...this.base(compose(unbroken)) });
  }

  paragraph(pieces: readonly Piece[], fields: Pick<Paragraph, 'depth' | 'aside'> = {}): void {
    this.add({ kind: 'paragraph', ...defined(fields), ...this.base(compose(pieces)) });
  }

  item(pieces: readonly Piece[], fields: Pick<ListItem, 'depth' | 'marker' | 'checked'>): void {
    const box = checkBox(textOf(pieces));
    const words = compose(box ? skip(pieces, box.length) : pieces);
    this.add({ kind: 'item', ...defined({ ...fields, checked: box?.checked ?? fields.checked }), ...this.base(words) });
  }

  table(header: readonly Piece[][], rows: readonly Piece[][][]): void {
    const names = header.map((cell) => compose(cell).text.replaceAll('\n', ' '));
    const shared = { table: this.tables++, header: names.some(Boolean) ? names : [] };
    for (const row of rows) {
      const cells = row.map(compose);
      if (cells.every((cell) => cell.text === '')) continue;
      this.add({ kind: 'row', ...shared, cells: cells.map((cell) => cell.text), ...this.base(joinCells(cells)) });
    }
  }

  /** One piece a line. */
  code(lines: readonly Piece[], language?: string): void {
    const filled = (line: Piece): boolean => line.text.trim() !== '';
    const kept = lines.slice(Math.max(0, lines.findIndex(filled)), lines.findLastIndex(filled) + 1);
    const code: Composed = { text: '', breaks: [], strong: [], start: {} };
    for (const [index, { text, line, page }] of kept.entries()) {
      const place = defined({ line, page });
      if (index === 0) code.start = place;
      else code.breaks.push({ offset: code.text.length + 1, ...place });
      code.text += index === 0 ? text : `\n${text}`;
    }
    this.add({ kind: 'code', ...defined({ language }), ...this.base(code) });
  }

  finish(): Content {
    const blocks = withoutContents(this.blocks);
    const open: Heading[] = [];
    let section: string[] = [];
    for (const block of blocks) {
      if (block.kind === 'heading') {
        while ((open.at(-1)?.level ?? -1) >= block.level) open.pop();
        open.push(block);
        section = open.map((heading) => heading.text);
      }
      block.section = section;
      const { line, page } = block.source;
      if (line === undefined && page === undefined) block.source.section = plain(section.at(-1) ?? '');
    }
    return defined({ title: titleOf(blocks), blocks });
  }

  private add(block: Block): void {
    if (block.text !== '') this.blocks.push(block);
  }

  private base({ text, breaks, strong, start }: Composed): Omit<Paragraph, 'kind' | 'depth' | 'aside'> {
    const source: Source = { file: this.file, ...start };
    if (start.line !== undefined)
      source.endLine = breaks.reduce((end, { line = 0 }) => Math.max(end, line), start.line);
    return { text, section: [], source, breaks, strong };
  }
}

/** A whole file as one code block, for a format that is read by its own grammar. */
export function verbatim(text: string, file: string, language: string): Block[] {
  const builder = new BlockBuilder(file);
  builder.code(
    text.split(/\r\n?|\n/).map((line, index) => ({ text: line, line: index + 1 })),
    language,
  );
  return builder.finish().blocks;
}

function joinCells(cells: readonly Composed[]): Composed {
  const start = cells.find((cell) => cell.text !== '')?.start ?? {};
  const row: Composed = { text: '', breaks: [], strong: [], start };
  for (const [index, cell] of cells.entries()) {
    if (index > 0) row.text += CELL_SEPARATOR;
    const shift = row.text.length;
    const current: Place = row.breaks.at(-1) ?? start;
    const moved = cell.text !== '' && (cell.start.line !== current.line || cell.start.page !== current.page);
    if (moved) row.breaks.push({ offset: shift, ...cell.start });
    for (const each of cell.breaks) row.breaks.push({ ...each, offset: each.offset + shift });
    for (const span of cell.strong) row.strong.push({ start: span.start + shift, end: span.end + shift });
    row.text += cell.text;
  }
  return row;
}

/** The first heading, unless it is only the first of the chapters. */
function titleOf(blocks: readonly Block[]): string | undefined {
  const [first, ...others] = blocks.filter((block) => block.kind === 'heading');
  if (!first || OPENING_SECTION.test(first.text)) return undefined;
  const alone = others.every((heading) => heading.level > first.level);
  return alone || (first.level <= 1 && !sectionNumber(first.text)) ? plain(first.text) : undefined;
}

function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
