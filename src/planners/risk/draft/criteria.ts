import { groupsOf } from '../../../core/group-by.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { Concern } from '../concerns/concern.js';
import type { Remark } from '../design/remarks.js';
import type { Evidence } from '../evidence.js';
import type { DraftLine, WholeDraft } from '../schema.js';
import { uncheckable } from '../verify/criteria.js';

const MOST_OWN = 4;
const WORDS = { fewest: 4, most: 40 };

/** The two lists are printed side by side, so each activity's criteria have the same place in both. */
export function criteriaOf(
  { design, answers, title }: Evidence,
  concerns: Concern[],
): Pick<WholeDraft, 'entry' | 'exit'> {
  const activities = groupsOf(concerns, ({ activity }) => activity).map(([first]) => first);
  const build = answers.milestone ? `the build for “${answers.milestone}”` : 'the build to be released';
  const own = design.remarks.filter(isOwnCriterion).slice(0, MOST_OWN);
  const quoted = own.map(({ text }) => `“${text}”`).join('; ');
  const pairs = [
    [
      line(`A build that includes “${title}” is installed in the test environment.`),
      line(`Every in-scope item has a recorded result on ${build}, and no blocker or critical defect is open.`),
    ],
    ...activities.map(({ entry, exit }) => [line(entry), line(exit)]),
    own.length > 0 && [
      line("Each of the design's own criteria has an owner and a way to measure it."),
      line(`The design's own criteria are met: ${quoted}`, own[0]?.text),
    ],
  ].filter((pair) => pair !== false);
  return { entry: pairs.flatMap((pair) => pair.slice(0, 1)), exit: pairs.flatMap((pair) => pair.slice(1)) };
}

function line(text: string, quote: string | null = null): DraftLine {
  return { text, quote };
}

/** A list item among the design's criteria that has a figure, or among its milestones that speaks of tests. */
function isOwnCriterion({ part, block, text, trail }: Remark): boolean {
  const isMeasured =
    part === 'criteria' ? /\btests?\b|\s\d/i.test(text) : part === 'milestones' && /\btests\b/i.test(text);
  return (
    isMeasured &&
    block.kind === 'item' &&
    wordCount(text) >= WORDS.fewest &&
    wordCount(text) <= WORDS.most &&
    !/[:?]$/.test(text) &&
    !uncheckable(`${trail.at(-1)} ${text}`)
  );
}
