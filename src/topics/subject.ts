import { findCues, type Hit, proseWords, weigh } from './cues.js';
import { cuesIn, type Finding, findingOf, type Section } from './sections.js';
import type { Cues, Topic } from './types.js';

/** How a topic runs through one document. */
export interface Spread {
  /** How often a sure cue or a subject word names it. */
  mentions: number;
  /** The document's title names it. */
  isTitled: boolean;
  /** The document as a whole is about it. */
  isSubject: boolean;
  /** The sections that name it, the clearest first. */
  findings: Finding[];
}

/** A document needs this many mentions, and one more for every `WORDS_PER_MENTION` of its length. */
const FEWEST_MENTIONS = 4;
const WORDS_PER_MENTION = 150;
const FEWEST_PARAGRAPHS = 3;
/** One word may have another sense throughout a document, so a second naming cue or two supporting ones must bear it out. */
const LEAST_WEIGHT = 4;

const widened = new WeakMap<Topic, Cues>();

/** The topic's cues, with its subject words among the sure ones. */
export function topicCues(topic: Topic): Cues {
  const { titles, sure, subject, supporting, except } = topic.prose;
  const cues = widened.get(topic) ?? { titles, sure: [...sure, ...subject], supporting, except };
  widened.set(topic, cues);
  return cues;
}

/**
 * An author spells a subject out once and then uses its plain word, so no stretch of a document that is all about a
 * topic need be rich in cues. This counts over the whole of it.
 */
export function spreadOf(topic: Topic, title: string, sections: Section[]): Spread {
  const cues = topicCues(topic);
  const read = sections.map((section) => {
    const cued = section.paragraphs.map((paragraph) => ({ paragraph, hits: cuesIn(cues, paragraph) }));
    const naming = cued.filter(({ hits }) => hits.some(isSure)).sort((a, b) => weigh(b.hits) - weigh(a.hits));
    return { section, naming: naming.map(({ paragraph }) => paragraph), hits: cued.flatMap(({ hits }) => hits) };
  });
  const hits = read.flatMap((each) => each.hits);
  const mentions = hits.filter(isSure).length;
  const length = sections.flatMap(({ paragraphs }) => paragraphs).reduce((sum, { words }) => sum + words.length, 0);
  const isTitled = findCues(cues, proseWords(title)).some(isSure);
  // Under a title that names the topic, a supporting cue speaks of it too.
  const count = isTitled ? hits.length : mentions;
  return {
    mentions,
    isTitled,
    isSubject:
      count >= FEWEST_MENTIONS + length / WORDS_PER_MENTION &&
      read.flatMap(({ naming }) => naming).length >= FEWEST_PARAGRAPHS &&
      weigh(hits) >= LEAST_WEIGHT,
    findings: read
      .filter(({ naming }) => naming.length > 0)
      .sort((a, b) => weigh(b.hits) - weigh(a.hits))
      .map((each) => findingOf(each.section, each.naming, each.hits)),
  };
}

function isSure({ sure }: Hit): boolean {
  return sure;
}
