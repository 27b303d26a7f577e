import { fold } from '../../core/fold.js';
import { groupBy, groupByEach } from '../../core/group-by.js';
import type { Passage } from '../../core/source.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Ledger, RequirementEntry, TextEntry } from '../ledger/schema.js';
import { type TextBlock, textBlocks } from './blocks.js';
import { Edits } from './edits.js';
import { passageFinder, unitsHolding } from './locate.js';
import { type Outline, outlineOf } from './outline.js';
import { unitsSpelling } from './spell.js';
import type { Unit } from './units.js';

/** The text of a plan's documents, now and as the last plan saw it. */
export class TextHistory {
  readonly edits: Edits;
  /** False before the first plan, and with a ledger of version 1. The text then counts as unchanged. */
  readonly isRemembered: boolean;
  readonly unitsAt: (passage: Passage) => Unit[];
  private readonly blocks: TextBlock[];
  private readonly prose: Set<string>;
  private readonly remembered: RememberedText;
  private bySection?: Map<string, Unit[]>;

  /** `ids` gives the new id of each requirement that was renumbered. */
  constructor(documents: Document[], ledger: Ledger | undefined, ids: Map<string, string>) {
    this.blocks = textBlocks(documents);
    this.prose = new Set(documents.filter(({ api, feature }) => !api && !feature).map(({ file }) => file));
    this.isRemembered = ledger?.text !== undefined;
    const now = outlineOf(this.blocks);
    this.remembered = new RememberedText(ledger?.text ?? [], { blocks: this.blocks, outline: now });
    this.edits = new Edits(this.isRemembered ? this.remembered.outline : now, now, ids);
    this.unitsAt = passageFinder(now.units);
  }

  isProse(file: string): boolean {
    return this.prose.has(file);
  }

  /** A requirement's units in the text that the last plan saw. */
  unitsBefore(entry: RequirementEntry): Unit[] {
    return this.remembered.unitsOf(entry);
  }

  /** Where a requirement's sentences stand now, if all of them do. `taken` are those of others with the same words. */
  unitsStanding(entry: RequirementEntry, taken: ReadonlySet<Unit> = new Set()): Unit[] {
    const before = this.unitsBefore(entry);
    if (before.length === 0) {
      const spelled =
        unitsSpelling(
          entry.wording,
          this.sectionOf(entry).filter((unit) => !taken.has(unit)),
        ) ?? [];
      // A requirement that was taken out of the plan comes back only with words that came back.
      return entry.removed && this.isRemembered && spelled.every((unit) => this.edits.partner(unit)) ? [] : spelled;
    }
    const now = before.flatMap((unit) => this.edits.partner(unit) ?? []);
    return now.length === before.length && !now.some((unit) => taken.has(unit)) ? now : [];
  }

  /** The new sentence that took the place of a requirement's. */
  successor(entry: RequirementEntry): Unit | undefined {
    const lost = this.unitsBefore(entry).find((unit) => !this.edits.partner(unit));
    return lost && this.isProse(lost.file) ? this.edits.successor(lost) : undefined;
  }

  /** The present text as the ledger keeps it, each block with the keys of the requirements in it. */
  entries(requirements: { key: string; units: Unit[] }[]): TextEntry[] {
    const held = groupByEach(requirements, ({ units }) => new Set(units.map(({ block }) => block)));
    return this.blocks.map((block) => ({ ...block.entry, keys: held.get(block)?.map(({ key }) => key) }));
  }

  private sectionOf({ section }: RequirementEntry): Unit[] {
    const name = (headings: string[] = []) => fold(headings.at(-1) ?? '');
    const { units } = this.edits.after;
    this.bySection ??= groupBy(units, ({ block }) => name(block.section));
    const isUnderTitle = ({ block }: Unit) => (block.section?.length ?? 0) <= 1;
    return section.length === 0 ? units.filter(isUnderTitle) : (this.bySection.get(name(section)) ?? []);
  }
}

/** A ledger's text, read again. */
export class RememberedText {
  readonly outline: Outline;
  private readonly byKey: Map<string, Unit[]>;

  /** Where the text is the `present` one to the letter, as it mostly is, it is not read twice. */
  constructor(entries: TextEntry[], present?: { blocks: TextBlock[]; outline: Outline }) {
    const isPresent =
      present?.blocks.length === entries.length &&
      present.blocks.every(({ entry }, at) => isSameBlock(entry, entries[at]));
    const blocks = isPresent ? present.blocks : entries.map((entry) => ({ entry }));
    const keys = new Map(blocks.map((block, at) => [block, entries[at]?.keys]));
    this.outline = isPresent ? present.outline : outlineOf(blocks);
    this.byKey = groupByEach(this.outline.units, ({ block }) => keys.get(block) ?? []);
  }

  unitsOf({ key, quote, wording }: RequirementEntry): Unit[] {
    const near = this.byKey.get(key) ?? [];
    const found = unitsHolding(quote ?? wording, near);
    return found.length > 0 ? found : near;
  }
}

function isSameBlock({ kind, level, numbered, text }: TextEntry, other?: TextEntry): boolean {
  return text === other?.text && kind === other.kind && level === other.level && numbered === other.numbered;
}
