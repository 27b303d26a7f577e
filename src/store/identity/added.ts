import type { Passage, Source } from '../../core/source.js';
import { documentTexts, fold, Quotes } from '../../drafting/verify/index.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { isEnglish } from '../../language/english.js';
import { overlap } from '../../language/terms.js';
import type { RequirementEntry } from '../ledger/schema.js';
import { traits } from './wording.js';

/** The share of their terms that a sentence needs in common with lost words to be their rewording. */
const REWORDED = 0.5;

/** The requirements that drafters added, as the documents word them now, each with its drafter. */
export function findAdded(known: RequirementEntry[], { documents, requirements }: Evidence): Map<Requirement, string> {
  const added = new Map<Requirement, string>();
  const entries = known.filter(({ addedBy }) => addedBy);
  if (entries.length === 0) return added;
  const quotes = new Quotes(documentTexts(documents));
  const taken = requirements.map(({ quote }) => fold(quote));
  const take = (passage: Passage | undefined, { key, addedBy = '' }: RequirementEntry) => {
    const words = fold(passage?.quote ?? '');
    if (!passage || taken.some((other) => other.includes(words))) return;
    taken.push(words);
    added.set(requirementAt(passage, key, documents), addedBy);
  };
  const located = entries.map((entry) => ({ entry, passage: quotes.sentences(entry.wording) }));
  for (const { entry, passage } of located) take(passage, entry);
  for (const { entry } of located.filter(({ entry, passage }) => !passage && !entry.removed)) {
    const near = quotes.nearest(entry.wording);
    if (near && overlap(traits(entry.wording), traits(near.quote)) >= REWORDED) take(near, entry);
  }
  return added;
}

/** `id` only has to differ from the others until the requirement is tracked. */
export function requirementAt({ quote, source }: Passage, id: string, documents: Document[]): Requirement {
  const block = documents.find(({ file }) => file === source.file)?.blocks[blockIndex({ quote, source }, documents)];
  const section = block?.section ?? [];
  const plain = { alsoAt: [], refines: [], kind: 'acceptance' as const, english: isEnglish(quote) };
  return { id, idOrigin: 'generated', quote, text: quote, source, section, ...plain };
}

/** Puts each added requirement before the first one of its file that stands after it. */
export function inDocumentOrder(found: Requirement[], added: Requirement[], documents: Document[]): Requirement[] {
  const ordered = [...found];
  const blocks = new Map<Requirement, number>();
  const blockOf = (each: Requirement) =>
    blocks.get(each) ?? blocks.set(each, blockIndex(each, documents)).get(each) ?? 0;
  for (const requirement of added) {
    const isOfFile = ({ source }: Requirement) => source.file === requirement.source.file;
    const isLater = (other: Requirement) =>
      (blockOf(other) - blockOf(requirement) || (other.source.line ?? 0) - (requirement.source.line ?? 0)) > 0;
    const next = ordered.findIndex((other) => isOfFile(other) && isLater(other));
    ordered.splice(next === -1 ? ordered.findLastIndex(isOfFile) + 1 || ordered.length : next, 0, requirement);
  }
  return ordered;
}

/** Which block of its document a passage starts in. */
export function blockIndex({ quote, source }: Passage, documents: Document[]): number {
  const blocks = documents.find(({ file }) => file === source.file)?.blocks ?? [];
  const { line } = source;
  if (line !== undefined)
    return Math.max(
      0,
      blocks.findLastIndex((block) => (block.source.line ?? 0) <= line),
    );
  const opening = fold(quote).slice(0, 40);
  const isThere = ({ page, section }: Source) => page === source.page && section === source.section;
  const exact = blocks.findIndex((block) => isThere(block.source) && fold(block.text).includes(opening));
  return exact === -1
    ? Math.max(
        0,
        blocks.findLastIndex((block) => isThere(block.source)),
      )
    : exact;
}
