import { fold, keptCharacters } from '../../../core/fold.js';
import { groupBy } from '../../../core/group-by.js';
import type { Passage, Source } from '../../../core/source.js';
import { sourceOf } from '../../../evidence/documents/locate.js';
import type { Block, Document } from '../../../evidence/documents/types.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { passageFinder } from '../../../store/text/locate.js';

/** A stretch of a document that no brief divides. */
export interface Piece {
  document: Document;
  section: string[];
  source: Source;
  text: string;
  isHeading: boolean;
}

const LONGEST = 1500;
/** The letters by which a sentence is found in its piece. */
const OPENING = 40;

/** The documents' pieces, and a function that gives the one in which a passage starts. */
export function piecesOf(documents: Document[]): { pieces: Piece[]; homeOf(passage: Passage): Piece | undefined } {
  const pieces = documents.flatMap((document) =>
    document.blocks.flatMap((block, index) =>
      cuts(block).map(({ start, end }) => ({
        document,
        section: block.section,
        source: sourceOf(block, start, end),
        text: (start === 0 ? prefixOf(block, document.blocks[index - 1]) : '') + block.text.slice(start, end),
        isHeading: block.kind === 'heading',
      })),
    ),
  );
  const find = passageFinder(pieces);
  return { pieces, homeOf: (passage) => find(passage)[0] };
}

/** A sentence to mark with its id. */
type Mark = Passage & { id: string };

/** The pieces as a brief shows them: each after its line or page, as in `12| ⟦R-003⟧The text`. */
export function showPieces(pieces: Piece[], marksOf: Map<Piece, Mark[]>): object[] {
  return [...groupBy(pieces, ({ document }) => document)].map(([{ file, role }, own]) => ({
    file,
    role,
    text: own.map((piece) => {
      const { line, page } = piece.source;
      const place = line ?? (page === undefined ? undefined : `p${page}`);
      const text = marked(piece, marksOf.get(piece) ?? []);
      return place === undefined ? text : `${place}| ${text}`;
    }),
  }));
}

/** A mark stands before the words of its sentence, or else at the start of its line. An author's id needs none. */
function marked({ text, source }: Piece, marks: Mark[]): string {
  const [folded, kept] = marks.length > 0 ? [fold(text), keptCharacters(text)] : ['', []];
  const lines = text.split('\n');
  const offsetOf = ({ quote, source: { line = 0 } }: Mark): number => {
    const lineStart = lines.slice(0, Math.max(0, line - (source.line ?? 0))).join('\n').length;
    const from = lines.length > 1 ? kept.findIndex(({ start }) => start >= lineStart) : 0;
    return kept[folded.indexOf(fold(quote).slice(0, OPENING), from)]?.start ?? (lines.length > 1 ? lineStart : 0);
  };
  return marks
    .filter(({ id }) => /^[\d.]+$/.test(id) || !text.includes(id))
    .map((mark) => ({ id: mark.id, at: offsetOf(mark) }))
    .sort((a, b) => a.at - b.at)
    .reduceRight((result, { id, at }) => `${result.slice(0, at)}⟦${id}⟧${result.slice(at)}`, text);
}

function cuts({ text, kind }: Block): { start: number; end: number }[] {
  if (text.length <= LONGEST) return [{ start: 0, end: text.length }];
  const joints =
    kind === 'code'
      ? [...text.matchAll(/\n/g)].map(({ index }) => index + 1)
      : sentenceSpans(text).map(({ start }) => start);
  const starts = [0];
  for (const joint of joints) if (joint - (starts.at(-1) ?? 0) > LONGEST / 2 && joint < text.length) starts.push(joint);
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
}

function prefixOf(block: Block, previous?: Block): string {
  if (block.kind === 'heading') return `${'#'.repeat(block.level)} `;
  if (block.kind === 'item') return `${'  '.repeat(block.depth)}${block.marker ? `${block.marker}.` : '-'} `;
  const opensTable = block.kind === 'row' && !(previous?.kind === 'row' && previous.table === block.table);
  return opensTable && block.header.length > 0 ? `(columns: ${block.header.join(' | ')})\n` : '';
}

export function sectionName({ document, section }: Piece): string {
  return [document.file, ...section.slice(-2)].join(' > ');
}
