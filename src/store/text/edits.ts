// Compares the text that the last plan saw with the text as it is now.
import { groupBy } from '../../core/group-by.js';
import { bareStatement, mostAlike, replaceIds } from '../identity/wording.js';
import type { Outline } from './outline.js';
import type { Unit } from './units.js';

/** The share of their terms that a new sentence needs in common with a lost one to be its rewording. */
const REWORDED = 0.4;

export class Edits {
  /** Each unit whose words stand on both sides, from either side to the other. */
  private readonly partners = new Map<Unit, Unit>();
  /** The ways in which an old text may have been renumbered: all its ids, its own id alone, or none. */
  private readonly renumberings: ((text: string) => string)[];
  readonly gone: Unit[];
  readonly added: Unit[];
  /** Whether the same words stand in the same order, under the same headings. */
  readonly isEmpty: boolean;

  /** `ids` gives the new id of each requirement that was renumbered. */
  constructor(
    readonly before: Outline,
    readonly after: Outline,
    ids: Map<string, string>,
  ) {
    this.renumberings = ids.size > 0 ? [(text) => replaceIds(text, ids), (text) => replaceIds(text, ids, 1)] : [];
    this.isEmpty =
      before.units.length === after.units.length && before.units.every((unit, at) => isTwin(unit, after.units[at]));
    if (this.isEmpty) for (const [at, unit] of before.units.entries()) this.pair(unit, after.units[at]);
    else this.pairByWords();
    this.gone = before.units.filter((unit) => !this.partners.has(unit));
    this.added = after.units.filter((unit) => !this.partners.has(unit));
  }

  partner(unit: Unit): Unit | undefined {
    return this.partners.get(unit);
  }

  /** The words that an old text may have now without having been edited. */
  spellings(old: string): string[] {
    return [...this.renumberings.map((renumber) => renumber(old)), old].map(bareStatement);
  }

  /** Whether two texts differ only in wrapping, markup and renumbered ids. */
  alike(old: string, now: string): boolean {
    return old === now || this.spellings(old).includes(bareStatement(now));
  }

  /** Whether two lists of headings and lead-ins say the same. A heading may have become the title, or ceased to be it. */
  samePlace(old: string[], now: string[]): boolean {
    const isSection = (text: string) =>
      ![this.before, this.after].some(({ titles }) => titles.has(bareStatement(text)));
    const [from = [], to = []] =
      old.length === now.length ? [old, now] : [old.filter(isSection), now.filter(isSection)];
    return from.length === to.length && from.every((text, at) => this.alike(text, to[at] ?? ''));
  }

  /** Whether a unit of the present text is new, or stands under other headings or lead-ins than it did. */
  isDisturbed(unit: Unit): boolean {
    const old = this.partners.get(unit);
    return !old || this.isMove(old.file, unit.file) || !this.samePlace(textsOf(old.above), textsOf(unit.above));
  }

  /** Whether text that went from one file to another has changed its place. It has not if a file was renamed or split. */
  isMove(from: string, to: string): boolean {
    return from !== to && this.after.files.has(from) && this.before.files.has(to);
  }

  /** The new unit that is most like a lost one. */
  successor(old: Unit): Unit | undefined {
    const isNear = ({ above }: Unit) => this.samePlace(textsOf(old.above), textsOf(above));
    const alike = mostAlike(this.added, ({ text }) => text, old.text, REWORDED);
    return alike.find(isNear) ?? alike[0];
  }

  // Where a sentence stands more than once, its file and its place tell the copies apart.
  private pairByWords(): void {
    const wordsNow = ({ words }: Unit) => words;
    const wordsThen = [
      ...this.renumberings.map((renumber) => (unit: Unit) => bareStatement(renumber(unit.text))),
      wordsNow,
    ];
    const signatures: ((unit: Unit, words: (unit: Unit) => string) => string)[] = [
      (unit, words) => [unit.file, ...unit.above.map(words), words(unit)].join('\n'),
      (unit, words) => [...unit.above.map(words), words(unit)].join('\n'),
      (unit, words) => words(unit),
    ];
    const free = ({ units }: Outline) => units.filter((unit) => !this.partners.has(unit));
    for (const signature of signatures) {
      const waiting = groupBy(free(this.after).reverse(), (unit) => signature(unit, wordsNow));
      for (const words of wordsThen)
        for (const unit of free(this.before)) this.pair(unit, waiting.get(signature(unit, words))?.pop());
    }
  }

  private pair(old: Unit, now: Unit | undefined): void {
    if (now) this.partners.set(old, now).set(now, old);
  }
}

export function textsOf(units: Unit[]): string[] {
  return units.map(({ text }) => text);
}

function isTwin(old: Unit, now: Unit | undefined): boolean {
  return old.words === now?.words && old.file === now.file && old.above.at(-1)?.index === now.above.at(-1)?.index;
}
