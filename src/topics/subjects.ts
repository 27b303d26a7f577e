import type { Block } from '../evidence/documents/types.js';
import { allTopics } from './catalogue.js';
import { type Hit, headingWords, isDisowned, matchIn, namingCue, proseCues, proseWords, weigh } from './cues.js';
import type { Match, Topic } from './types.js';

export interface Subject<Sentence> extends Match {
  /** Those that name the topic, the clearest first. */
  sentences: Sentence[];
  /** How much the design dwells on the topic. From 1 on, it is one of the design's subjects. */
  share: number;
}

/** For a sentence with only a subject word, with a sure cue, and with a sure cue and another. */
const POINTS = { plain: 1, sure: 4, supported: 8 };
/** A design needs a point for each of this many words, within these bounds. */
const WORDS_A_POINT = 50;
const NEEDED = { least: 8, most: 16 };
/** Most products have a search or a list somewhere, so a minor topic needs this many times as much. */
const MINOR_FACTOR = 1.5;
/** One cue may have another sense throughout a design, so another must bear it out. A plain word needs two. */
const LEAST_WEIGHT = { sure: 3, plain: 4 };

/**
 * The topics that sentences of a design name, those that it dwells on first. An author spells a subject out once and
 * then uses its plain word, so this counts over the whole design. A heading that names the topic counts as much as
 * the clearest sentence.
 */
export function matchSubjects<Sentence extends { text: string; block: Block }>(
  sentences: Sentence[],
  workspace?: string,
): Subject<Sentence>[] {
  const read = sentences
    .filter(({ block }) => !isDisowned(block))
    .map((sentence) => ({ sentence, words: proseWords(sentence.text) }));
  const length = read.reduce((sum, { words }) => sum + words.length, 0);
  return allTopics(workspace)
    .flatMap((topic) => {
      const { prose } = topic;
      const cues = { ...prose, sure: [...prose.sure, ...prose.subject] };
      const cued = read.map((each) => ({ ...each, hits: proseCues(cues, each.words) }));
      const naming = cued
        .filter(({ hits }) => hits.some(({ sure }) => sure))
        .map((each) => ({ ...each, points: pointsOf(each.hits, topic) }))
        .sort((a, b) => b.points - a.points || weigh(b.hits) - weigh(a.hits));
      const sections = new Set(naming.map(({ sentence }) => sentence.block.section));
      const around = cued.flatMap(({ sentence, hits }) => (sections.has(sentence.block.section) ? hits : []));
      const best = naming[0]?.points ?? 0;
      if (weigh(around) < (best > POINTS.plain ? LEAST_WEIGHT.sure : LEAST_WEIGHT.plain)) return [];
      const isHeaded = [...sections].flat().some((heading) => namingCue(cues, headingWords(heading)).length > 0);
      const points = naming.reduce((sum, each) => sum + each.points, isHeaded ? best : 0);
      const share = Math.max(
        points / neededFor(topic, length),
        Number(needsOneSentence(topic) && best === POINTS.supported),
      );
      if (best === POINTS.plain && share < 1) return [];
      return { ...matchIn(topic, naming), sentences: naming.map(({ sentence }) => sentence), share };
    })
    .sort((a, b) => b.share - a.share);
}

function pointsOf(hits: Hit[], { prose }: Topic): number {
  if (!hits.some(({ cue }) => prose.sure.includes(cue))) return POINTS.plain;
  return weigh(hits) >= LEAST_WEIGHT.sure ? POINTS.supported : POINTS.sure;
}

function neededFor({ priority }: Topic, length: number): number {
  const points = Math.min(length / WORDS_A_POINT, NEEDED.most) * (priority < 'P2' ? 1 : MINOR_FACTOR);
  return Math.max(points, NEEDED.least);
}

/** A delivery or a migration is announced rather than described, and is too grave to pass over for that. */
function needsOneSentence({ about, risk }: Topic): boolean {
  return about === 'project' || (risk.likelihood === 'High' && risk.severity === 'High');
}
