import type { Source } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import { CELL_SEPARATOR } from '../../../evidence/documents/builder.js';
import { sourceOf } from '../../../evidence/documents/locate.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { Block, Document } from '../../../evidence/documents/types.js';
import { bareTitle, type Zone, zoneOf } from '../../../evidence/requirements/sections.js';
import { subjectsOf } from '../../../evidence/requirements/subjects.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { PARTS, type Part } from './section-words.js';

/** A sentence of the design, with what its place in the document says about it. */
export interface Remark {
  text: string;
  source: Source;
  block: Block;
  part: Part;
  /** The headings and list labels above it, less the document's title. */
  trail: string[];
  /** The nearest heading that names a piece of this design, where a template's such as "Overview" names none. */
  heading?: string;
  /** For an item of a list, the sentence that introduces the list. It may reverse what the item seems to say. */
  leadIn?: string;
}

type PartTitle = Pick<(typeof PARTS)[number], 'part' | 'closed'>;

const NUMBERING = /^(?:[A-Z]?\d[\d.]*[.):]?|[A-Z]\.)\s+/;
const STORY_LABEL =
  /^(?:requirement|user story|story|use case|scenario|property|risk|system feature) ?[\d.]*\s?[:–—-]\s*/i;
const TRAILING_REMARK = /\s?\([^()]{0,40}\)$|[:.]$/;
const BY_ZONE: Partial<Record<Zone, PartTitle>> = {
  excluded: { part: 'aside', closed: true },
  unsettled: { part: 'open', closed: true },
  motivation: { part: 'motivation' },
};
const TEMPLATE_TITLE = /\?|\b(?:design|proposal|solution|details|explanation|edge cases)$/i;
const LONGEST_LABEL = 5;
const LONGEST_HEADING = 8;
/** Longer runs without a full stop are data or damaged text. */
const LONGEST_SENTENCE = 2000;

/** The design's sentences in reading order, without headings and code. */
export function readRemarks(documents: Document[]): Remark[] {
  return documents
    .filter(({ role }) => role !== 'completion-report')
    .flatMap(trailsOf)
    .filter(([{ kind }]) => kind !== 'heading' && kind !== 'code')
    .flatMap(([block, trail, leadIn]) => {
      const part = partOf(trail);
      const heading = headingOf(block.section.filter((title) => trail.includes(title)));
      return sentencesOf(block).map((sentence) => ({ ...sentence, block, part, trail, heading, leadIn }));
    });
}

function sentencesOf(block: Block): Pick<Remark, 'text' | 'source'>[] {
  let end = 0;
  return (block.kind === 'row' ? block.text.split(CELL_SEPARATOR) : [block.text]).flatMap((cell) => {
    const offset = end;
    end += cell.length + CELL_SEPARATOR.length;
    return sentenceSpans(cell)
      .filter((span) => span.end - span.start <= LONGEST_SENTENCE)
      .map((span) => ({
        text: oneLine(cell.slice(span.start, span.end)),
        source: sourceOf(block, offset + span.start, offset + span.end),
      }));
  });
}

export function partOf(trail: readonly string[]): Part {
  let part: Part = 'design';
  for (const title of trail) {
    const found = kindOfTitle(title, part);
    if (found?.closed) return found.part;
    // What stands under "Introduction" with a title of its own is design; under "Risks" it is still a risk.
    part = found?.part ?? (part === 'summary' ? 'design' : part);
  }
  return part;
}

/** A heading as a name: no number, no label, no remark in brackets. */
export function cleanTitle(title: string): string {
  return title.replace(NUMBERING, '').replace(STORY_LABEL, '').replace(TRAILING_REMARK, '').trim();
}

/** Nothing for a title that does not say what its section is for. */
export function kindOfTitle(title: string, outer: Part = 'design'): PartTitle | undefined {
  if (title.includes('?') && wordCount(title) > LONGEST_LABEL) return undefined;
  const bare = bareTitle(title);
  return (
    PARTS.find((each) => each.title.test(bare) && (each.under?.includes(outer) ?? true)) ?? BY_ZONE[zoneOf([title])]
  );
}

function headingOf(section: string[]): string | undefined {
  return subjectsOf({ section: section.filter((title) => !TEMPLATE_TITLE.test(title) && !kindOfTitle(title)) })
    .map(cleanTitle)
    .findLast((title) => /\p{L}{2}/u.test(title) && wordCount(title) <= LONGEST_HEADING);
}

// "Non-goals:" above a list does the work of a heading.
function trailsOf({ blocks, title }: Document): [block: Block, trail: string[], leadIn: string | undefined][] {
  const labels: (string | undefined)[] = [];
  const leadIns: (string | undefined)[] = [];
  return blocks.map((block) => {
    const level = block.kind === 'item' ? block.depth + 1 : 0;
    labels.length = level;
    const trail = [...block.section.filter((each) => each !== title), ...labels.filter((each) => each !== undefined)];
    if (block.kind !== 'heading' && isLabel(block)) labels[level] = block.text;
    leadIns[level] = block.kind !== 'heading' && block.text.endsWith(':') ? sentencesOf(block).at(-1)?.text : undefined;
    return [block, trail, leadIns[level - 1]];
  });
}

export function isLabel({ text, strong }: Block): boolean {
  return wordCount(text) <= LONGEST_LABEL && (text.endsWith(':') || (strong[0]?.end ?? 0) >= text.length - 1);
}

/** The opening sentences that fit in `most` words, and at least one. Only those of one block can be quoted as one. */
export function openingOf([first, ...rest]: Remark[], most: number): string {
  let text = first?.text ?? '';
  for (const { block, text: next } of rest) {
    if (block !== first?.block || next.endsWith(':') || wordCount(`${text} ${next}`) > most) break;
    text += ` ${next}`;
  }
  return text;
}
