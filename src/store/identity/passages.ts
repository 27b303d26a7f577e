import type { Passage, Source } from '../../core/source.js';
import { oneLine, plain } from '../../core/text.js';
import { sourceOf } from '../../evidence/documents/locate.js';
import type { Block, Document } from '../../evidence/documents/types.js';
import type { Citation } from '../ledger/schema.js';
import { bareText, mostAlike } from './wording.js';

/** A block, or one line of a code block. */
interface Unit extends Citation {
  source: Source;
  /** Its offset in the bare text of all documents. */
  start: number;
}

const WORD_JOINT = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{N}]{2}$/u;
/** Left out of a citation, so that renumbering does not change it. */
const ID_LABEL = /^[A-Z]{1,8}(?:-[A-Z]{1,8})?-\d[\d.]{0,8}\s?[:：]\s*/;
const SIMILAR = 0.4;

/** Finds again the passages that cases cite besides their requirements. */
export class Passages {
  private index?: { units: Unit[]; text: string };
  private readonly places = new Map<string, Unit[]>();

  constructor(private readonly documents: Document[]) {}

  /** A passage that is not quoted word for word is cited as the block at its place, so that it can be watched. */
  cite({ quote, source }: Passage): Citation | undefined {
    const covers = ({ source: at }: Unit) =>
      at.file === source.file &&
      at.page === source.page &&
      at.section === source.section &&
      (at.endLine ?? at.line ?? 0) >= (source.line ?? 0);
    const places = this.placesOf(quote);
    const unit = places.find(covers) ?? places[0] ?? this.read().units.find(covers);
    const words = (places[0] ? oneLine(plain(quote)) : unit?.quote)?.replace(ID_LABEL, '');
    return unit && { file: unit.file, section: unit.section, quote: words || unit.quote };
  }

  /** Where the words stand now, if they still do. */
  locate({ file, section, quote }: Citation): Source | undefined {
    const places = this.placesOf(quote);
    const inSection = places.filter((unit) => unit.section === section);
    return (inSection.find((unit) => unit.file === file) ?? inSection[0] ?? places[0])?.source;
  }

  /** The passage that took the place of one whose words are gone. */
  successor({ section, quote }: Citation): Citation | undefined {
    const { units } = this.read();
    const near = units.filter((unit) => unit.section === section);
    const [best] = mostAlike(near.length > 0 ? near : units, (unit) => unit.quote, quote, SIMILAR);
    return best && { file: best.file, section: best.section, quote: best.quote };
  }

  private placesOf(quote: string): Unit[] {
    const known = this.places.get(quote);
    if (known) return known;
    const { units, text } = this.read();
    const bare = bareText(quote);
    const splitsWord = (at: number) => at > 0 && WORD_JOINT.test(text.slice(at - 1, at + 1));
    const places: Unit[] = [];
    let unit = 0;
    for (let at = bare ? text.indexOf(bare) : -1; at !== -1; at = text.indexOf(bare, at + 1)) {
      while ((units[unit + 1]?.start ?? Infinity) <= at) unit++;
      if (!splitsWord(at) && !splitsWord(at + bare.length)) places.push(...units.slice(unit, unit + 1));
    }
    this.places.set(quote, places);
    return places;
  }

  private read(): { units: Unit[]; text: string } {
    if (this.index) return this.index;
    const units: Unit[] = [];
    const parts: string[] = [];
    let start = 0;
    for (const unit of this.documents.flatMap(({ blocks }) => blocks.flatMap(unitsOf))) {
      const bare = bareText(unit.quote);
      const gap = WORD_JOINT.test((parts.at(-1)?.at(-1) ?? '') + bare.charAt(0)) ? ' ' : '';
      units.push({ ...unit, start: start + gap.length });
      parts.push(gap + bare);
      start += gap.length + bare.length;
    }
    this.index = { units, text: parts.join('') };
    return this.index;
  }
}

function unitsOf(block: Block): Omit<Unit, 'start'>[] {
  const unit = (text: string, source: Source) => ({
    file: source.file,
    section: block.section.at(-1) ?? '',
    quote: oneLine(plain(text)),
    source,
  });
  if (block.kind !== 'code') return [unit(block.text, block.source)];
  return [...block.text.matchAll(/\S.*/g)].map(({ 0: line, index }) =>
    unit(line, sourceOf(block, index, index + line.length)),
  );
}
