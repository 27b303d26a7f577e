import { groupByEach } from '../../../core/group-by.js';
import type { Source } from '../../../core/source.js';
import { isEnglish } from '../../../language/english.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { CELL_SEPARATOR } from '../../documents/builder.js';
import { sourceOf } from '../../documents/locate.js';
import type { Block, Document, Span } from '../../documents/types.js';
import { type Zone, zoneOf } from '../sections.js';
import type { Requirement } from '../types.js';
import { containing } from '../vocabulary/patterns.js';
import { MASK } from './measures.js';
import type { Sentence } from './rule.js';
import { indexByTerms } from './term-index.js';

const LITERAL = /`[^`]{1,400}`|"[^"]{1,300}"|“[^”]{1,300}”|https?:\/\/\S+/g;
const DESCRIBES_BEHAVIOUR = containing('shall, must, should, will, needs? to, ha(?:s|ve) to');
const SCOPES: Record<Zone, Sentence['scope']> = {
  excluded: 'aside',
  motivation: 'aside',
  unsettled: 'open',
  body: 'body',
  normative: 'body',
};
const NUMBERING =
  /^(?:\d[\d.]{0,12}[.)]|[#[]?[A-Z]{1,8}[-_]?\d[\w.-]{0,12}[#\]:]|[A-Z]{1,8}(?:-[A-Z]{1,8})?-\d[\d.]{0,12}(?= \p{Lu}))\s+(?=\S)/u;
const WORD = /[\p{L}\p{N}]+/gu;
const SAME_STATEMENT = 0.8;
const MAX_DETAILS = 30;
/** Longer runs without a full stop are data or damaged text, and no question could quote them. */
const MAX_SENTENCE_LENGTH = 2000;

/** Every sentence outside code blocks, in reading order, joined to the requirements that were found in it. */
export function readSentences(documents: Document[], requirements: Requirement[]): Sentence[] {
  const stated = requirementFinder(requirements);
  const children = groupByEach(requirements, ({ parentId }) => (parentId ? [parentId] : []));
  return documents
    .filter(({ role }) => role !== 'completion-report')
    .flatMap(({ blocks }) =>
      blocks.flatMap((block, blockIndex) => {
        const zone = zoneOf(block.section);
        return spansOf(block).map((span, index, spans): Sentence => {
          const text = block.text.slice(span.start, span.end);
          const prose = maskLiterals(text);
          const source = sourceOf(block, span.start, span.end);
          const own = block.kind === 'heading' && !DESCRIBES_BEHAVIOUR.test(prose) ? [] : stated(text, source);
          const scope = own.length > 0 ? 'body' : SCOPES[zone];
          const next = spans[index + 1];
          return {
            text,
            prose,
            source,
            block,
            offset: span.start,
            scope,
            english: isEnglish(text),
            requirements: own,
            details: [
              ...own.flatMap((requirement) => detailsOf(requirement, children.get(requirement.id) ?? [])),
              ...(next ? [block.text.slice(next.start, next.end)] : listUnder(blocks, blockIndex)),
            ],
          };
        });
      }),
    );
}

function maskLiterals(text: string): string {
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

// A requirement may be part of a sentence or, as a scenario, span several: either may hold the other's words.
function requirementFinder(requirements: Requirement[]): (text: string, source: Source) => Requirement[] {
  const entries = requirements.flatMap((requirement) =>
    [requirement.source, ...requirement.alsoAt].map((source) => ({
      requirement,
      source,
      words: wordsOf(requirement.quote),
    })),
  );
  const keys = (words: Set<string>, places: string[]): string[] =>
    places.flatMap((place) => [...words].map((word) => `${place} ${word}`));
  const near = indexByTerms(entries, ({ words, source }) => keys(words, placesOf(source)));
  return (text, source) => {
    const words = wordsOf(text);
    const same = near(keys(words, placesOf(source).slice(0, 1))).filter((entry) => {
      const shared = [...words].filter((word) => entry.words.has(word)).length;
      return shared >= SAME_STATEMENT * Math.min(words.size, entry.words.size);
    });
    return [...new Set(same.map(({ requirement }) => requirement))];
  };
}

function placesOf({ file, line, endLine, page, section }: Source): string[] {
  if (line === undefined) return [`${file}:${page ?? section}`];
  return Array.from({ length: Math.min((endLine ?? line) - line + 1, MAX_DETAILS) }, (_, at) => `${file}:${line + at}`);
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(WORD));
}
