import { groupBy } from '../core/group-by.js';
import type { Block, Document } from '../evidence/documents/types.js';
import { zoneOf } from '../evidence/requirements/sections.js';
import { findCues, type Hit, proseWords } from './cues.js';
import type { Cues, MatchedSection } from './types.js';

export interface Section {
  file: string;
  section: string[];
  titleWords: string[];
  /** Those of the headings further out, with the document's title. */
  outerWords: string[];
  paragraphs: Paragraph[];
}

export interface Paragraph {
  block: Block;
  words: string[];
  /** The index of its first word in the section. */
  start: number;
}

/** What one section holds of a topic. */
export interface Finding {
  matched: MatchedSection;
  hits: Hit[];
  /** Those of its heading and its cited paragraphs. */
  words: string[];
}

/** A paragraph that says this may name a topic only to rule it out. */
const DISOWNED = /\b(?:out[- ]of[- ]scope|exclusions|future (?:enhancement|version|release|work)s?)\b|^exclude\b/i;

export function describesProduct({ section }: Block): boolean {
  return !['excluded', 'unsettled', 'motivation'].includes(zoneOf(section));
}

function isDisowned({ section, text }: Block): boolean {
  return DISOWNED.test(text) || DISOWNED.test(section.at(-1) ?? '');
}

export function sectionsOf({ file, blocks }: Document, within: (block: Block) => boolean): Section[] {
  const prose = blocks.filter(
    (block) => block.kind !== 'heading' && block.kind !== 'code' && !isDisowned(block) && within(block),
  );
  return [...groupBy(prose, ({ section }) => section.join('\n')).values()].map((same) => {
    const section = same[0]?.section ?? [];
    let end = 0;
    const paragraphs = same.map((block) => {
      const words = proseWords(block.text);
      end += words.length;
      return { block, words, start: end - words.length };
    });
    // A heading that asks is a template's, and stands there whatever the answer.
    const titles = section.map((title) => (title.includes('?') ? [] : proseWords(`${title}\n`)));
    return { file, section, titleWords: titles.at(-1) ?? [], outerWords: titles.slice(0, -1).flat(), paragraphs };
  });
}

/** The cues of a paragraph, less those that it denies. */
export function cuesIn(cues: Cues | string[], { words }: Paragraph): Hit[] {
  return findCues(cues, words).filter(({ at }) => words[at - 1] !== 'no');
}

export function findingOf(
  { file, section, titleWords, paragraphs }: Section,
  cited: Paragraph[],
  hits: Hit[],
): Finding {
  return {
    matched: {
      file,
      section,
      blocks: paragraphs.map(({ block }) => block),
      passages: cited.map(({ block }) => ({ block, quote: block.text, source: block.source })),
    },
    hits,
    words: [...titleWords, ...cited.flatMap(({ words }) => words)],
  };
}
