import { groupBy, groupsOf } from '../core/group-by.js';
import type { Block, Document } from '../evidence/documents/types.js';
import { zoneOf } from '../evidence/requirements/sections.js';
import { allTopics } from './catalogue.js';
import { type Hit, headingWords, isDisowned, matchIn, namingCue, proseCues, proseWords, weigh } from './cues.js';
import type { MatchedSection, Topic, TopicMatch } from './types.js';

interface Section {
  file: string;
  section: string[];
  /** The words of its own heading, and of the headings further out. */
  own: string[];
  outer: string[];
  /** `start` is the index of a paragraph's first word in the section. */
  paragraphs: { block: Block; words: string[]; start: number }[];
  length: number;
}

/** What one section holds of a topic. */
interface Candidate {
  matched: MatchedSection;
  hits: Hit[];
  /** Those of its heading and its cited paragraphs. */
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

/** The topics that sections of the documents are clearly about, the clearest first. The `workspace` may have topics of its own. */
export function matchTopics(documents: Document[], { workspace }: { workspace?: string } = {}): TopicMatch[] {
  const sections = documents.flatMap(sectionsOf);
  return allTopics(workspace)
    .filter(({ about }) => about === 'product')
    .flatMap((topic) => {
      const found = borneOut(sections.flatMap((section) => candidateOf(topic, section) ?? []));
      found.sort((a, b) => b.weight - a.weight);
      return found.length > 0 ? { ...matchIn(topic, found), sections: found.map(({ matched }) => matched) } : [];
    })
    .sort((a, b) => b.strength - a.strength);
}

/** Without background, alternatives, non-goals, open questions and the like. */
function sectionsOf({ file, blocks }: Document): Section[] {
  const prose = blocks.filter((block) => block.kind !== 'heading' && block.kind !== 'code' && !isDisowned(block));
  return groupsOf(prose, ({ section }) => section.join('\n'))
    .filter(([{ section }]) => !['excluded', 'unsettled', 'motivation'].includes(zoneOf(section)))
    .map((same) => {
      const [{ section }] = same;
      let length = 0;
      const paragraphs = same.map((block) => {
        const words = proseWords(block.text);
        length += words.length;
        return { block, words, start: length - words.length };
      });
      const [own, outer] = [section.slice(-1).flatMap(headingWords), section.slice(0, -1).flatMap(headingWords)];
      return { file, section, own, outer, paragraphs, length };
    });
}

function borneOut(candidates: Candidate[]): Candidate[] {
  const likely = candidates.filter(({ weight }) => weight >= LIKELY);
  if (likely.some(({ weight, isCompact }) => weight >= CLEAR || isCompact || candidates.length > 1)) return likely;
  const together = weigh(candidates.flatMap(({ hits }) => hits)) + candidates.length;
  return candidates.length > 1 && together >= CLEAR_TOGETHER ? candidates : [];
}

function candidateOf(
  { prose }: Topic,
  { file, section, own, outer, paragraphs, length }: Section,
): Candidate | undefined {
  const inText = paragraphs.flatMap((paragraph) =>
    proseCues(prose, paragraph.words).map((hit) => ({ ...hit, at: paragraph.start + hit.at, paragraph })),
  );
  if (inText.length === 0) return undefined;
  const inOwn = namingCue(prose, own);
  const inTitle = inOwn.length > 0 ? inOwn : namingCue(prose, outer);
  const weights = inText.map((_, index) => {
    const near = [...inTitle, ...around(inText, index)];
    return weigh(near) + Number(inOwn.length > 0 || repeatsSureCue(near));
  });
  const weight = weights.reduce((most, each) => Math.max(most, each), 0);
  const dense = inText.filter((_, index) => (weights[index] ?? 0) >= Math.min(weight, LIKELY));
  const cited = [...groupBy(dense, ({ paragraph }) => paragraph)]
    .filter(([, hits]) => hits.some(({ sure }) => sure) || inTitle.length > 0)
    .map(([paragraph, hits]) => ({
      ...paragraph,
      rank: paragraph.words.length < FRAGMENT ? -1 : weigh([...inTitle, ...hits]),
    }))
    .sort((a, b) => b.rank - a.rank);
  if (weight < POSSIBLE || cited.length === 0) return undefined;
  return {
    matched: { file, section, passages: cited.map(({ block }) => ({ quote: block.text, source: block.source })) },
    hits: [...inTitle, ...dense],
    words: [...own, ...cited.flatMap(({ words }) => words)],
    weight,
    isCompact: dense.some(({ sure }) => sure) && length <= NEAR,
  };
}

function repeatsSureCue(hits: Hit[]): boolean {
  const cues = hits.filter(({ sure }) => sure).map(({ cue }) => cue);
  return new Set(cues).size < cues.length;
}

/** A word serves one cue, so no more than `NEAR` hits lie on either side. */
function around(hits: Hit[], index: number): Hit[] {
  const at = hits[index]?.at ?? 0;
  return hits.slice(Math.max(0, index - NEAR), index + NEAR).filter((hit) => Math.abs(hit.at - at) <= NEAR);
}
