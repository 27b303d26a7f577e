import { groupBy } from '../../../core/group-by.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { CELL_SEPARATOR } from '../../documents/builder.js';
import { sourceOf } from '../../documents/locate.js';
import type { Block, Document, Span } from '../../documents/types.js';
import { indexAt } from '../excerpt.js';
import { type Zone, zoneOf } from '../sections.js';
import type { Requirement } from '../types.js';
import { MASK } from './measures.js';
import type { Sentence } from './rule.js';

const LITERAL = /`[^`]{1,400}`|"[^"]{1,300}"|“[^”]{1,300}”|https?:\/\/\S+/g;
const SCOPES: Record<Zone, Sentence['scope']> = {
  excluded: 'aside',
  motivation: 'aside',
  unsettled: 'open',
  body: 'body',
  normative: 'body',
};
const NUMBERING =
  /^(?:\d[\d.]{0,12}[.)]|[#[]?[A-Z]{1,8}[-_]?\d[\w.-]{0,12}[#\]:]|[A-Z]{1,8}(?:-[A-Z]{1,8})?-\d[\d.]{0,12}(?= \p{Lu}))\s+(?=\S)/u;
const MAX_DETAILS = 30;
/** Longer runs without a full stop are data or damaged text, and no question could quote them. */
const MAX_SENTENCE_LENGTH = 2000;

/** Every sentence outside code blocks, in reading order, joined to the requirements that were found in it. */
export function readSentences(documents: Document[], requirements: Requirement[]): Sentence[] {
  const children = groupBy(requirements, ({ parentId }) => parentId);
  const stated = groupBy(
    requirements.flatMap((requirement) => requirement.excerpts?.map((excerpt) => ({ requirement, excerpt })) ?? []),
    ({ excerpt }) => excerpt.block,
  );
  return documents
    .filter(({ role }) => role !== 'completion-report')
    .flatMap(({ blocks }) =>
      blocks.flatMap((block, blockIndex) => {
        const spans = spansOf(block);
        const owners = ownersOf(spans, stated.get(block) ?? []);
        return spans.map((span, index): Sentence => {
          const text = block.text.slice(span.start, span.end);
          const own = owners[index] ?? [];
          const next = spans[index + 1];
          return {
            text,
            prose: maskLiterals(text),
            source: sourceOf(block, span.start, span.end),
            block,
            offset: span.start,
            scope: own.length > 0 ? 'body' : SCOPES[zoneOf(block.section)],
            requirements: own,
            details: () => [
              ...own.flatMap((requirement) => detailsOf(requirement, children.get(requirement.id) ?? [])),
              ...(next ? [block.text.slice(next.start, next.end)] : listUnder(blocks, blockIndex)),
            ],
          };
        });
      }),
    );
}

/** The requirements of each span. One may be part of a sentence or, as a scenario, reach over several. */
function ownersOf(spans: Span[], stated: { requirement: Requirement; excerpt: Span }[]): Requirement[][] {
  const owners = spans.map(() => new Set<Requirement>());
  for (const { requirement, excerpt } of stated) {
    for (let at = indexAt(spans, excerpt.start); (spans[at]?.start ?? Infinity) < excerpt.end; at++)
      owners[at]?.add(requirement);
  }
  return owners.map((own) => [...own]);
}

export function maskLiterals(text: string): string {
  return text.replace(LITERAL, (literal) => MASK.repeat(literal.length));
}

function spansOf(block: Block): Span[] {
  if (block.kind === 'code') return [];
  const spans: Span[] = [];
  let offset = 0;
  for (const cell of block.kind === 'row' ? block.text.split(CELL_SEPARATOR) : [block.text]) {
    for (const { start, end } of sentenceSpans(cell)) {
      const from = start + (NUMBERING.exec(cell.slice(start, end))?.[0].length ?? 0);
      if (end - start <= MAX_SENTENCE_LENGTH) spans.push({ start: offset + from, end: offset + end });
    }
    offset += cell.length + CELL_SEPARATOR.length;
  }
  return spans;
}

function detailsOf({ items = [], example }: Requirement, children: Requirement[]): string[] {
  const spelledOut = children.slice(0, MAX_DETAILS).map(({ text }) => text);
  return [...spelledOut, ...items.slice(0, MAX_DETAILS), ...(example ? [example] : [])];
}

function listUnder(blocks: Block[], index: number): string[] {
  const block = blocks[index];
  if (!block || (block.kind !== 'item' && !block.text.endsWith(':'))) return [];
  const depth = block.kind === 'item' ? block.depth : -1;
  const following = blocks.slice(index + 1, index + 1 + MAX_DETAILS);
  const end = following.findIndex((next) =>
    next.kind === 'item' ? next.depth <= depth : next.kind !== 'row' && next.kind !== 'code',
  );
  return following.slice(0, end === -1 ? undefined : end).map(({ text }) => text.slice(0, MAX_SENTENCE_LENGTH));
}
