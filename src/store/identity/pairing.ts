import { groupBy } from '../../core/group-by.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { RequirementEntry } from '../ledger/schema.js';
import { bareStatement, wordingOf } from './wording.js';

/** A requirement of either side: as the ledger has it, or as the documents do now. */
export type Described = Pick<RequirementEntry, 'id' | 'idOrigin' | 'wording' | 'section' | 'name' | 'removed'>;

export interface Item extends Described {
  index: number;
  words: string;
  /** Its headings, less their numbers and any that only gives its name. */
  place: string;
  partner?: Item;
}

const NOT_A_LETTER = /\P{L}+/gu;

export function describe(requirement: Requirement, documents: Document[]): Described {
  const { id, idOrigin, name, source, section } = requirement;
  const title = documents.find(({ file }) => file === source.file)?.title;
  return { id, idOrigin, name, wording: wordingOf(requirement), section: section.slice(section[0] === title ? 1 : 0) };
}

export function toItems(requirements: Described[]): Item[] {
  return requirements.map(({ id, idOrigin, wording, section, name, removed }, index) => {
    const headings = name && section.at(-1)?.includes(name) ? section.slice(0, -1) : section;
    const place = headings.map((heading) => heading.replace(NOT_A_LETTER, '').toLowerCase()).join('/');
    return { id, idOrigin, wording, section, name, removed, index, words: bareStatement(wording), place };
  });
}

export function pair(before: Item, after: Item): void {
  if (before.partner || after.partner) return;
  before.partner = after;
  after.partner = before;
}

export function unpaired(items: Item[]): Item[] {
  return items.filter((item) => !item.partner);
}

/** Pairs the items that are alone on their side with a signature. */
export function pairUnique(before: Item[], after: Item[], signature: (item: Item) => string | undefined): void {
  const candidates = groupBy(unpaired(after), signature);
  for (const [key, [item, twin]] of groupBy(unpaired(before), signature)) {
    const [match, rival] = candidates.get(key) ?? [];
    if (item && match && !twin && !rival) pair(item, match);
  }
}
