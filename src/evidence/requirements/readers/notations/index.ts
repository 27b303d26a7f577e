import { plain } from '../../../../core/text.js';
import type { TableRow } from '../../../documents/types.js';
import { addDraft, type Context, type Reader } from '../../draft.js';
import { excerptOf, sentencesOf } from '../../excerpt.js';
import { isId } from '../../markers.js';
import type { Part } from '../../outline.js';
import { zoneUnder } from '../../sections.js';
import { isTitle } from '../../titles.js';
import type { RequirementKind } from '../../types.js';
import { arrowTransitions } from './arrows.js';
import type { Entry } from './marks.js';
import { permissionEntries } from './permission-table.js';
import { arrowsOf } from './state-diagram.js';
import { supportOf } from './support.js';
import { transitionEntries } from './transition-table.js';

const TABLES: [RequirementKind, (rows: TableRow[]) => Entry[]][] = [
  ['acceptance', transitionEntries],
  ['security', permissionEntries],
];

/** Reads a table of transitions or permissions, each row as a requirement. Says whether it is one. */
export function readNotationTable(rows: TableRow[], context: Context): boolean {
  for (const [kind, entriesOf] of TABLES) {
    const entries = entriesOf(rows);
    for (const { row, ...stated } of entries) {
      const id = plain(row.cells[0] ?? '');
      const authorId = /^(?:id|ref|#)$/i.test(row.header[0] ?? '') && isId(id) ? id : undefined;
      addDraft([excerptOf(row)], context, { ...stated, kind, authorId });
    }
    if (entries.length > 0) return true;
  }
  return false;
}

function readDiagram({ line }: Part, context: Context): number {
  const arrows = arrowsOf(line.block);
  for (const { line: arrow, ...stated } of arrows ?? []) addDraft([arrow], context, stated);
  return arrows ? 1 : 0;
}

/** The kind of an arrow or a supported platform on a line of its own, which is no sentence. */
function kindOfLine({ id, marker, labelled, children }: Part, title: string): RequirementKind | undefined {
  const { text } = labelled;
  if (id || marker || children.length > 0 || /\b(?:shall|must|should|I)\b/i.test(text)) return undefined;
  if (arrowTransitions(text, title).length > 0) return 'acceptance';
  return supportOf(text, title).length > 0 && sentencesOf(labelled).length === 1 ? 'non-functional' : undefined;
}

function readLines(part: Part, context: Context): number {
  const isList = part.children.length > 0 && isTitle(part) && !part.id;
  const leadIn = isList ? part.line.text.replace(/:$/, '') : context.leadIn;
  const title = leadIn ?? part.line.block.section.at(-1) ?? '';
  const lines = isList ? part.children : [part];
  const kinds = lines.map((line) => kindOfLine(line, title));
  if (kinds.includes(undefined) || (isList && zoneUnder(context.zone, title) === 'excluded')) return 0;
  for (const [at, { labelled }] of lines.entries()) addDraft([labelled], context, { leadIn, kind: kinds[at] });
  return 1;
}

/** State diagrams, and lists of transitions or supported platforms. Each line is a requirement. */
export const readNotation: Reader = (parts, at, context) => {
  const part = parts[at];
  if (!part || part.kind === 'heading' || part.kind === 'row' || context.zone === 'motivation') return 0;
  return part.kind === 'code' ? readDiagram(part, context) : readLines(part, context);
};
