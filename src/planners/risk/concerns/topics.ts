import { groupBy } from '../../../core/group-by.js';
import { listed, oneLine } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { type TopicMatch, weightIn } from '../../../topics/index.js';
import type { Remark } from '../design/remarks.js';
import type { Design } from '../design/understand.js';
import { type Concern, said } from './concern.js';

const MOST_PASSAGES = 3;
const MOST_HEADINGS = 5;
const MOST_EDGE_CASES = 3;
const QUOTABLE = { fewest: 6, most: 60 };

/** The risk of each topic that sections of the design are clearly about, the clearest first. */
export function topicConcerns({ topics, remarks }: Design): Concern[] {
  const byBlock = groupBy(remarks, ({ block }) => block);
  return topics.flatMap((match) => {
    const bySection = match.sections.map(({ passages }) =>
      clearestFirst(
        passages.flatMap(({ block }) => quotable(byBlock.get(block) ?? [])),
        match,
      ),
    );
    const leading = clearestFirst(
      bySection.flatMap((own) => own.slice(0, 1)),
      match,
    );
    return leading.length > 0 ? [concernOf(match, [...leading, ...bySection.flat()], leading)] : [];
  });
}

/** A cell says little without the rest of its row. */
function quotable(ofBlock: Remark[]): Remark[] {
  const [first] = ofBlock;
  const isShortRow = first?.block.kind === 'row' && wordCount(first.block.text) <= QUOTABLE.most;
  return isShortRow ? [{ ...first, text: oneLine(first.block.text) }] : ofBlock;
}

/** The sentences that name the topic. One that can be read alone comes before a fragment. */
function clearestFirst(remarks: Remark[], { topic }: TopicMatch): Remark[] {
  const stands = ({ text }: Remark) =>
    Number(wordCount(text) >= QUOTABLE.fewest && wordCount(text) <= QUOTABLE.most && !/[:?]$/.test(text));
  return remarks
    .map((remark) => ({ remark, weight: weightIn(topic, remark.text) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => stands(b.remark) - stands(a.remark) || b.weight - a.weight)
    .map(({ remark }) => remark);
}

/** `leading` has one sentence of each section. */
function concernOf({ topic, ideas }: TopicMatch, sentences: Remark[], leading: Remark[]): Concern {
  const quotes = [...new Set(sentences.map(({ text }) => text))].slice(0, MOST_PASSAGES);
  const [quote = ''] = quotes;
  const headed = [...groupBy(leading, ({ heading }) => heading)].slice(0, MOST_HEADINGS);
  const place = leading[0]?.heading;
  // An idea that waits for a cue is closer to this design than one that is always offered.
  const closest = ideas.toSorted((a, b) => Number(b.when.length > 0) - Number(a.when.length > 0));
  return {
    ...topic.risk,
    area: topic.name,
    cause: `${place ? `Under “${place}”, the` : 'The'} design says: ${said(quote)}`,
    quotes,
    notes: headed.length > 1 ? [`It arises under ${listed(headed.map(([heading]) => `“${heading}”`))}.`] : [],
    items:
      headed.length > 0
        ? headed.map(([heading, [first]]) => ({ text: heading, quote: first?.text ?? null }))
        : [{ text: `“${quote}”`, quote }],
    edgeCases: closest.slice(0, MOST_EDGE_CASES).map((idea) => ({
      situation: `${topic.name}: ${idea.try}`,
      expected: idea.expect,
      basis: 'inferred',
      quote: null,
    })),
  };
}
