import type { Block, Document } from '../documents/types.js';
import { boldRuns, type Excerpt, excerptOf, linesOf, offsetsOf, slice, splitAt, wordsOf } from './excerpt.js';
import { OBLIGATION } from './forms.js';
import { INNER_ID, type Marked, readMarkers } from './markers.js';
import { bareTitle } from './sections.js';
import { ID_LABEL, REASONS } from './vocabulary/headings.js';

/** A heading, paragraph, list entry or row, with all that belongs to it. */
export interface Part extends Marked {
  kind: Block['kind'];
  line: Excerpt;
  /** The number or letter of a list entry. */
  marker?: string;
  children: Part[];
}

const TYPED_BULLET = /^(?:(?<marker>\d{1,2}|[a-z])[.)]|[-*•])\s+/;
const ENTRY_RANK = 100;
const BOLD_TITLE_RANK = 50;
const LEAD_IN_RANK = 60;

function partOf(line: Excerpt, kind: Part['kind'], marker?: string): Part {
  return { ...readMarkers(line), kind, line, marker, children: [] };
}

/** Lines that were typed one under another reach us as one paragraph, so labels and ids cut it too. */
function entriesOf(line: Excerpt): Excerpt[] {
  const { id, label } = readMarkers(line);
  const labels = boldRuns(line)
    .filter(({ start, end }) => start > 0 && /[:：]/.test(line.text.slice(end - 1, end + 1)))
    .filter(({ start }) => id || label || /[.!?] $/.test(line.text.slice(Math.max(0, start - 2), start)))
    .map(({ start }) => start)
    .filter((start) => !id || wordsOf(line.text.slice(0, Math.min(start, 80))).length > 4);
  const ids = offsetsOf(INNER_ID, line.text).filter((at) => id || /[.:] $/.test(line.text.slice(at - 2, at)));
  const fields = label && ID_LABEL.test(label) ? fieldOffsets(line) : [];
  return splitAt(
    line,
    [...labels, ...ids, ...fields].sort((a, b) => a - b),
  );
}

/** Where a line of the file opens with a label. */
function fieldOffsets(line: Excerpt): number[] {
  const starts = line.block.breaks.map(({ offset }) => offset - line.start);
  return starts.filter((at) => at > 0 && at < line.text.length && readMarkers(slice(line, at)).label);
}

/** One part for each line of a paragraph, list entry or cell. Typed bullets and lines after a colon are list entries. */
function partsOf(excerpt: Excerpt): Part[] {
  let listing = false;
  return linesOf(excerpt)
    .flatMap(entriesOf)
    .map((line) => {
      const bullet = TYPED_BULLET.exec(line.text);
      if (bullet) return partOf(slice(line, bullet[0].length), 'item', bullet.groups?.marker);
      const part = partOf(line, 'paragraph');
      listing &&= !part.label && !part.id && !endsInColon(part);
      if (listing) part.kind = 'item';
      listing ||= endsInColon(part);
      return part;
    });
}

export function endsInColon({ line }: Part): boolean {
  return /[:：]-?$/.test(line.text);
}

/** A short bold line that stands for a heading. */
export function isBoldTitle({ line, refines }: Part): boolean {
  const [bold] = boldRuns(line);
  const whole = bold?.start === 0 && /^\s?(?:\([^()]*\))?[:：]?$/.test(line.text.slice(bold.end));
  return (
    whole &&
    refines.length === 0 &&
    line.text.length < 100 &&
    !/[.。]$/.test(line.text) &&
    !/shall|must(?![- ]have)/i.test(line.text)
  );
}

interface Ranked {
  part: Part;
  /** A part owns the parts of a higher rank that follow it. */
  rank: number;
}

function rankedParts(block: Block): Ranked[] {
  const whole = excerptOf(block);
  if (block.kind === 'heading') return [{ part: partOf(whole, 'heading'), rank: block.level }];
  if (block.kind === 'row' || block.kind === 'code') {
    return [
      {
        part: { kind: block.kind, line: whole, labelled: whole, body: whole, refines: [], children: [] },
        rank: ENTRY_RANK,
      },
    ];
  }
  const inner = block.depth === undefined ? undefined : ENTRY_RANK + 2 * block.depth + 1;
  return partsOf(whole).map((part, index) => {
    if (block.kind === 'item' && index === 0) {
      const numbered = block.marker?.includes('.') ? block.marker : undefined;
      return {
        part: { ...part, kind: 'item', marker: block.marker, id: part.id ?? numbered },
        rank: ENTRY_RANK + 2 * block.depth,
      };
    }
    return { part, rank: inner === undefined ? rankOfLine(part) : inner };
  });
}

function rankOfLine(part: Part): number {
  if (part.kind === 'item') return ENTRY_RANK;
  return isBoldTitle(part) || (part.id && !OBLIGATION.test(part.body.text) && !/[.。]$/.test(part.line.text))
    ? BOLD_TITLE_RANK
    : LEAD_IN_RANK;
}

function isRemarkLabel(part: Part): boolean {
  const alone = part.label ? !part.body.text : isBoldTitle(part);
  return part.kind === 'paragraph' && !part.id && alone && REASONS.test(bareTitle(part.labelled.text));
}

/** A label such as "Rationale:" on a line of its own speaks of the one paragraph after it. */
function awaitsRemark(owner: Ranked | undefined, { part, rank }: Ranked): boolean {
  return rank === LEAD_IN_RANK && !part.id && owner?.part.children.length === 0 && isRemarkLabel(owner.part);
}

/** A bold title over a list ends with the list. */
function endsBefore(owner: Ranked | undefined, entry: Ranked): boolean {
  return (
    owner?.rank === BOLD_TITLE_RANK &&
    entry.rank === LEAD_IN_RANK &&
    !owner.part.id &&
    (owner.part.children[0]?.kind === 'item' || isRemarkLabel(owner.part))
  );
}

function nest(ranked: Ranked[]): Part[] {
  const roots: Part[] = [];
  const open: Ranked[] = [];
  for (const entry of ranked) {
    if (awaitsRemark(open.at(-1), entry)) {
      open.pop()?.part.children.push(entry.part);
      open.push(entry);
      continue;
    }
    while ((open.at(-1)?.rank ?? -1) >= entry.rank) open.pop();
    if (endsBefore(open.at(-1), entry)) open.pop();
    (open.at(-1)?.part.children ?? roots).push(entry.part);
    if (entry.part.kind !== 'row' && entry.part.kind !== 'code') open.push(entry);
  }
  return roots;
}

export function outlineOf({ blocks }: Document): Part[] {
  return nest(blocks.flatMap(rankedParts));
}

export function outlineOfCell(cell: Excerpt): Part[] {
  return nest(partsOf(cell).map((part) => ({ part, rank: rankOfLine(part) })));
}

/** The parts and everything under them, in reading order. */
export function flatten(parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, ...flatten(part.children)]);
}
