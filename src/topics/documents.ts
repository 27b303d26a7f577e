import { groupBy } from '../core/group-by.js';
import type { Block, Document } from '../evidence/documents/types.js';
import { zoneOf } from '../evidence/requirements/sections.js';
import { allTopics } from './catalogue.js';
import { findCues, type Hit, ideasFor, proseWords, weigh, wordsFound } from './cues.js';
import type { MatchedSection, Topic, TopicMatch } from './types.js';

export interface MatchOptions {
  /** The blocks to read. By default, all but background, alternatives, non-goals, open questions and the like. */
  within?: (block: Block) => boolean;
  /** Also match topics that are about the project, such as a late delivery. */
  project?: boolean;
}

interface Section {
  file: string;
  section: string[];
  titleWords: string[];
  paragraphs: { block: Block; words: string[]; start: number }[];
}

/** Cues speak of one thing only when they stand within this many words of one another. */
const NEAR = 60;
/** Two sure cues, or one and two supporting ones. */
const CLEAR = 4;
const TITLE_BONUS = 1;

/** The topics that sections of the documents are clearly about, the clearest first. */
export function matchTopics(documents: Document[], options: MatchOptions = {}): TopicMatch[] {
  const { within = describesProduct, project = false } = options;
  const sections = documents.flatMap((document) => sectionsOf(document, within));
  return allTopics()
    .filter(({ about }) => project || about === 'product')
    .flatMap((topic) => matchTopic(topic, sections) ?? [])
    .sort((a, b) => b.strength - a.strength);
}

function describesProduct({ section }: Block): boolean {
  return !['excluded', 'unsettled', 'motivation'].includes(zoneOf(section));
}

function sectionsOf({ file, blocks }: Document, within: (block: Block) => boolean): Section[] {
  const prose = blocks.filter((block) => block.kind !== 'heading' && block.kind !== 'code' && within(block));
  return [...groupBy(prose, ({ section }) => section.join('\n')).values()].map((same) => {
    const section = same[0]?.section ?? [];
    let end = 0;
    const paragraphs = same.map((block) => {
      const words = proseWords(block.text);
      end += words.length;
      return { block, words, start: end - words.length };
    });
    return { file, section, titleWords: proseWords(section.at(-1) ?? ''), paragraphs };
  });
}

function matchTopic(topic: Topic, sections: Section[]): TopicMatch | undefined {
  const found = sections.flatMap((section) => matchSection(topic, section) ?? []).sort((a, b) => b.weight - a.weight);
  if (found.length === 0) return undefined;
  const hits = found.flatMap((each) => each.hits);
  return {
    topic,
    cues: wordsFound(hits),
    ideas: ideasFor(
      topic,
      found.flatMap(({ words }) => words),
    ),
    strength: weigh(hits) + found.length,
    sections: found.map(({ matched }) => matched),
  };
}

function matchSection(
  topic: Topic,
  { file, section, titleWords, paragraphs }: Section,
): { matched: MatchedSection; hits: Hit[]; words: string[]; weight: number } | undefined {
  const inTitle = findCues(topic.prose, titleWords);
  const inText = paragraphs.flatMap((paragraph) =>
    findCues(topic.prose, paragraph.words).map((hit) => ({ ...hit, at: paragraph.start + hit.at, paragraph })),
  );
  const bonus = inTitle.some(({ sure }) => sure) ? TITLE_BONUS : 0;
  const clear = inText.filter((_, index) => weigh([...inTitle, ...around(inText, index)]) + bonus >= CLEAR);
  const cited = [...groupBy(clear, ({ paragraph }) => paragraph)]
    .filter(([, hits]) => hits.some(({ sure }) => sure) || (bonus > 0 && hits.length > 1))
    .sort(([, a], [, b]) => weigh(b) - weigh(a))
    .map(([paragraph]) => paragraph);
  if (cited.length === 0) return undefined;
  const hits = [...inTitle, ...clear];
  return {
    matched: {
      file,
      section,
      blocks: paragraphs.map(({ block }) => block),
      passages: cited.map(({ block }) => ({ block, quote: block.text, source: block.source })),
    },
    hits,
    words: [...titleWords, ...cited.flatMap(({ words }) => words)],
    weight: weigh(hits) + bonus,
  };
}

/** A word serves one cue, so no more than `NEAR` hits lie on either side. */
function around(hits: Hit[], index: number): Hit[] {
  const at = hits[index]?.at ?? 0;
  return hits.slice(Math.max(0, index - NEAR), index + NEAR).filter((hit) => Math.abs(hit.at - at) <= NEAR);
}
