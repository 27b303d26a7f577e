import { groupsOf } from '../../../core/group-by.js';
import { oneLine } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { matchSubjects, type Subject } from '../../../topics/index.js';
import type { Remark } from '../design/remarks.js';
import type { Part } from '../design/section-words.js';
import { type Concern, said } from './concern.js';

/** What the authors list as risks is kept in their words, and needs no topic. */
const TOPICAL: Part[] = ['design', 'summary', 'milestones', 'criteria'];
const MOST_PASSAGES = 3;
const MOST_EDGE_CASES = 3;
const QUOTABLE = { fewest: 6, most: 60 };

/** The topics that the design names, those that it dwells on first. */
export function topicsOf(remarks: Remark[], workspace: string): Subject<Remark>[] {
  // A cell says little without the rest of its row.
  const sentences = remarks
    .filter(({ part }) => TOPICAL.includes(part))
    .flatMap((remark, at, all) => {
      const { block } = remark;
      if (block.kind !== 'row' || wordCount(block.text) > QUOTABLE.most) return remark;
      return all[at - 1]?.block === block ? [] : { ...remark, text: oneLine(block.text) };
    });
  return matchSubjects(sentences, workspace);
}

export function topicConcern({ topic, ideas, sentences }: Subject<Remark>): Concern {
  const quotable = sentences.toSorted((a, b) => Number(standsAlone(b)) - Number(standsAlone(a)));
  const cited = groupsOf(quotable, ({ text }) => text)
    .slice(0, MOST_PASSAGES)
    .map(([first]) => first);
  const { text = '', heading, leadIn } = cited[0] ?? {};
  // An idea that waits for a cue is closer to this design than one that is always offered.
  const closest = ideas.toSorted((a, b) => Number(b.when.length > 0) - Number(a.when.length > 0));
  return {
    ...topic.risk,
    area: topic.name,
    cause: `${heading ? `Under “${heading}”, the` : 'The'} design says: ${introduced(leadIn)}${said(text)}`,
    quotes: cited.map((each) => each.text),
    notes: [],
    items: cited.map((each) => ({ text: `${introduced(each.leadIn)}“${each.text}”`, quote: each.text })),
    edgeCases: closest
      .slice(0, MOST_EDGE_CASES)
      .map((idea) => ({ situation: idea.try, expected: idea.expect, basis: 'inferred', quote: null })),
  };
}

function introduced(leadIn: string | undefined): string {
  return leadIn ? `“${leadIn}” ` : '';
}

function standsAlone({ text, block, leadIn }: Remark): boolean {
  const words = wordCount(text);
  return block.kind !== 'row' && !leadIn && words >= QUOTABLE.fewest && words <= QUOTABLE.most && !/[:?]$/.test(text);
}
