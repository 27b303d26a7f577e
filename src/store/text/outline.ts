// Works out what each unit of a text stands under and what it introduces. It reads layout, and no meaning.

import { groupBy } from '../../core/group-by.js';
import { CELL_SEPARATOR } from '../../evidence/documents/builder.js';
import type { TextBlock } from './blocks.js';
import { countsRows, headingTitles, idLabelDropper, isNameless, withoutCount, withoutRowNumber } from './numbering.js';
import { isFlow, isTableOfSteps, toldFlows } from './order.js';
import { piecesOf, type Unit } from './units.js';

export interface Outline {
  units: Unit[];
  files: Set<string>;
  /** The words of the documents' titles. A title names the product, and no section. */
  titles: Set<string>;
}

const POINTS_AT_BLOCK =
  /\b(?:tables?|following|follows|(?:list|code|example|format|schema|shown|listed|given) below)\b/i;
const CLOSED = /[.!?。！？]["'”’)\]]?$/;

export function outlineOf(blocks: TextBlock[]): Outline {
  let file = '';
  const files = groupBy(blocks, ({ entry }) => {
    if (entry.kind === 'file') file = entry.text;
    return entry.kind === 'file' ? undefined : file;
  });
  const outline: Outline = { units: [], files: new Set(files.keys()), titles: new Set() };
  for (const [name, own] of files) new FileOutline(name, own, outline).read();
  return outline;
}

class FileOutline {
  private readonly headings: { level: number; units: Unit[] }[] = [];
  private readonly titleOf: ReturnType<typeof headingTitles>;
  private readonly withoutId: (text: string) => string;
  /** The sentence that introduces the list being read, then the open entry at each depth. */
  private leadIn: Unit[] = [];
  private entries: Unit[] = [];
  /** The entries so far of the open list at each depth. */
  private lists: Unit[][] = [];
  private readonly allLists: Unit[][] = [];
  private table?: { header: Unit; owners: Unit[]; steps?: Unit[]; counts?: boolean };
  /** Sentences of this section that speak of a table or code which has not come yet. */
  private pointers: Unit[] = [];
  private previous: Unit[] = [];

  constructor(
    private readonly file: string,
    private readonly blocks: TextBlock[],
    private readonly outline: Outline,
  ) {
    const entries = blocks.map(({ entry }) => entry);
    this.titleOf = headingTitles(entries);
    this.withoutId = idLabelDropper(entries);
  }

  read(): void {
    const [first, ...others] = this.blocks.filter(({ entry }) => entry.kind === 'heading');
    const title = others.every(({ entry }) => (entry.level ?? 0) > (first?.entry.level ?? 0)) ? first : undefined;
    const start = this.outline.units.length;
    for (const block of this.blocks) {
      const { kind } = block.entry;
      if (kind === 'heading') this.previous = this.heading(block, block === title);
      else if (kind === 'paragraph' || kind === 'item') this.previous = this.prose(block);
      else if (kind === 'table' || kind === 'code') this.previous = this.figure(block);
      else if (kind === 'row') this.row(block);
      else this.add(block, []);
    }
    const flows = [...this.allLists.filter(isFlow), ...toldFlows(this.outline.units.slice(start))];
    for (const steps of flows) for (const step of steps) step.steps ??= steps;
  }

  private heading(block: TextBlock, isTitle: boolean): Unit[] {
    const { level = 0 } = block.entry;
    while ((this.headings.at(-1)?.level ?? -1) >= level) this.headings.pop();
    [this.leadIn, this.entries, this.lists, this.pointers] = [[], [], [], []];
    const units = this.add(block, [], (text) => this.titleOf(text, level));
    if (isTitle) for (const { words } of units) this.outline.titles.add(words);
    else this.headings.push({ level, units: [...units] });
    return units;
  }

  private prose(block: TextBlock): Unit[] {
    const { kind, level } = block.entry;
    const isFree = level === undefined;
    if (isFree) [this.leadIn, this.entries, this.lists] = [[], [], []];
    else this.entries = this.entries.slice(0, kind === 'item' ? level : level + 1);
    const units = this.add(block, [...this.leadIn, ...this.entries], (text) => withoutCount(this.withoutId(text)));
    const [first, last] = [units[0], units.at(-1)];
    if (!first || !last) return this.previous;
    this.pointers.push(...units.filter(({ text }) => POINTS_AT_BLOCK.test(text)));
    if (kind === 'item') {
      this.listAt(level ?? 0).push(first);
      this.entries.push(last);
    } else if (isFree) {
      const opened = this.previous[0]?.block.entry;
      if (opened?.kind === 'heading' && isNameless(opened.text)) this.headings.at(-1)?.units.push(first);
      else if (announces(last)) this.leadIn = [last];
    }
    return units;
  }

  private listAt(depth: number): Unit[] {
    const list = this.lists[depth] ?? [];
    if (list.length === 0) this.allLists.push(list);
    this.lists = this.lists.slice(0, depth);
    this.lists[depth] = list;
    return list;
  }

  /** A block of code, or the header of a table. */
  private figure(block: TextBlock): Unit[] {
    const last = this.previous.at(-1);
    // A list's last entry is only next to what follows the list, and any other entry could be last.
    const introducer = last && (last.block.entry.kind !== 'item' || last.text.endsWith(':')) ? [last] : [];
    const leadIn = introducer.filter((unit) => unit.block.entry.kind !== 'heading' && announces(unit));
    const owners = [...new Set([...introducer, ...this.pointers])].filter((unit) => !leadIn.includes(unit));
    const units = this.add(block, leadIn);
    for (const owner of owners) for (const unit of units) owner.below.push(unit);
    this.pointers = [];
    const [header] = units;
    if (block.entry.kind === 'code') for (const line of units) line.steps = units;
    else if (header) this.table = { header, owners, steps: isTableOfSteps(header.text) ? [] : undefined };
    return [];
  }

  private row(block: TextBlock): void {
    const { header, owners = [], steps } = this.table ?? {};
    const [firstColumn = ''] = header?.text.split(CELL_SEPARATOR, 1) ?? [];
    const leadIn = header ? [...header.above.slice(this.section().length), header] : [];
    if (this.table) this.table.counts ??= countsRows(firstColumn, block.entry.text);
    const units = this.add(block, leadIn, (text) => (this.table?.counts ? withoutRowNumber(text) : text));
    for (const owner of owners) owner.below.push(...units);
    const [row, ...sentences] = units;
    if (!row) return;
    for (const sentence of sentences) sentence.above = [...sentence.above, row];
    row.steps = steps;
    steps?.push(row);
  }

  private section(): Unit[] {
    return this.headings.flatMap(({ units }) => units);
  }

  private add(block: TextBlock, leadIn: Unit[], unnumbered = (text: string) => text): Unit[] {
    const above = [...this.section(), ...leadIn];
    return piecesOf(block, unnumbered).map((piece) => {
      const unit: Unit = { ...piece, file: this.file, block, index: this.outline.units.length, above, below: [] };
      this.outline.units.push(unit);
      for (const owner of leadIn) if (owner.block.entry.kind !== 'table') owner.below.push(unit);
      return unit;
    });
  }
}

function announces({ text }: Unit): boolean {
  return !CLOSED.test(text) || POINTS_AT_BLOCK.test(text);
}
