import { groupBy } from '../core/group-by.js';
import type { Block, Document } from '../evidence/documents/types.js';
import { zoneOf } from '../evidence/requirements/sections.js';
import { allTopics } from './catalogue.js';
import { findCues, type Hit, ideasFor, namingCue, proseWords, weigh, wordsFound } from './cues.js';
import type { MatchedSection, Topic, TopicMatch } from './types.js';

export interface MatchOptions {
  /** The blocks to read. By default, all but background, alternatives, non-goals, open questions and the like. */
  within?: (block: Block) => boolean;
  /** Also match topics that are about the project, such as a late delivery. */
  project?: boolean;
  /** Take one sure cue with one supporting one, which is enough only in a text that has room for no more. */
  lenient?: boolean;
}

interface Section {
  file: string;
  section: string[];
  titleWords: string[];
  /** Those of the headings further out, with the document's title. */
  outerWords: string[];
  paragraphs: { block: Block; words: string[]; start: number }[];
}

interface Candidate {
  matched: MatchedSection;
  hits: Hit[];
  words: string[];
  /** That of its densest stretch. */
  weight: number;
  /** It is short, and its text has a sure cue of its own. */
  isCompact: boolean;
}

/** Cues speak of one thing only when they stand within this many words of one another. */
const NEAR = 60;
/** A section of this weight needs no other to bear it out. */
const CLEAR = 5;
/** Enough in a short section, which has room for little else, or where another section has `POSSIBLE`. */
const LIKELY = 4;
/** Enough only in several sections whose number and cues add up to `CLEAR_TOGETHER`. */
const POSSIBLE = 3;
const CLEAR_TOGETHER = 7;
/** A paragraph with fewer words is a label, and is cited last. */
const FRAGMENT = 6;
/** A paragraph that says this may name a topic only to rule it out. */
const DISOWNED = /\b(?:out[- ]of[- ]scope|exclusions|future (?:enhancement|version|release|work)s?)\b|^exclude\b/i;

/** The topics that sections of the documents are clearly about, the clearest first. */
export function matchTopics(documents: Document[], options: MatchOptions = {}): TopicMatch[] {
  const { within = describesProduct, project = false, lenient = false } = options;
  const sections = documents.flatMap((document) => sectionsOf(document, within));
  return allTopics()
    .filter(({ about }) => project || about === 'product')
    .flatMap((topic) => matchTopic(topic, sections, lenient) ?? [])
    .sort((a, b) => b.strength - a.strength);
}

function describesProduct({ section }: Block): boolean {
  return !['excluded', 'unsettled', 'motivation'].includes(zoneOf(section));
}

function isDisowned({ section, text }: Block): boolean {
  return DISOWNED.test(text) || DISOWNED.test(section.at(-1) ?? '');
}

function sectionsOf({ file, blocks }: Document, within: (block: Block) => boolean): Section[] {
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

function matchTopic(topic: Topic, sections: Section[], lenient: boolean): TopicMatch | undefined {
  const candidates = sections.flatMap((section) => candidateOf(topic, section) ?? []);
  const found = (lenient ? candidates : borneOut(candidates)).sort((a, b) => b.weight - a.weight);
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

function borneOut(candidates: Candidate[]): Candidate[] {
  const likely = candidates.filter(({ weight }) => weight >= LIKELY);
  if (likely.some(({ weight, isCompact }) => weight >= CLEAR || isCompact || candidates.length > 1)) return likely;
  const together = weigh(candidates.flatMap(({ hits }) => hits)) + candidates.length;
  return candidates.length > 1 && together >= CLEAR_TOGETHER ? candidates : [];
}

function candidateOf(
  topic: Topic,
  { file, section, titleWords, outerWords, paragraphs }: Section,
): Candidate | undefined {
  const own = namingCue(topic.prose, titleWords);
  const isTitled = own.length > 0;
  const inTitle = isTitled ? own : namingCue(topic.prose, outerWords);
  const inText = paragraphs.flatMap((paragraph) =>
    findCues(topic.prose, paragraph.words)
      .filter(({ at }) => paragraph.words[at - 1] !== 'no')
      .map((hit) => ({ ...hit, at: paragraph.start + hit.at, paragraph })),
  );
  const weights = inText.map((_, index) => {
    const near = [...inTitle, ...around(inText, index)];
    return weigh(near) + Number(isTitled || repeatsSureCue(near));
  });
  const weight = weights.reduce((most, each) => Math.max(most, each), 0);
  if (weight < POSSIBLE) return undefined;
  const dense = inText.filter((_, index) => (weights[index] ?? 0) >= Math.min(weight, LIKELY));
  const cited = [...groupBy(dense, ({ paragraph }) => paragraph)]
    .filter(([, hits]) => hits.some(({ sure }) => sure) || inTitle.length > 0)
    .map(([paragraph, hits]) => ({
      ...paragraph,
      rank: paragraph.words.length < FRAGMENT ? -1 : weigh([...inTitle, ...hits]),
    }))
    .sort((a, b) => b.rank - a.rank);
  if (cited.length === 0) return undefined;
  return {
    matched: {
      file,
      section,
      blocks: paragraphs.map(({ block }) => block),
      passages: cited.map(({ block }) => ({ block, quote: block.text, source: block.source })),
    },
    hits: [...inTitle, ...dense],
    words: [...titleWords, ...cited.flatMap(({ words }) => words)],
    weight,
    isCompact: dense.some(({ sure }) => sure) && paragraphs.reduce((sum, { words }) => sum + words.length, 0) <= NEAR,
  };
}

function repeatsSureCue(hits: Hit[]): boolean {
  const cues = hits.filter(({ sure }) => sure).map(({ cue }) => cue);
  return new Set(cues).size < cues.length;
}

/** How much one sentence of a matched section says of its topic. */
export function weightIn(topic: Topic, sentence: string): number {
  const hits = findCues(topic.prose, proseWords(sentence));
  return weigh(hits) || Math.min(1, hits.length / 2);
}

/** A word serves one cue, so no more than `NEAR` hits lie on either side. */
function around(hits: Hit[], index: number): Hit[] {
  const at = hits[index]?.at ?? 0;
  return hits.slice(Math.max(0, index - NEAR), index + NEAR).filter((hit) => Math.abs(hit.at - at) <= NEAR);
}
