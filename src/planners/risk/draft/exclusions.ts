import { fold } from '../../../core/fold.js';
import { groupsOf } from '../../../core/group-by.js';
import { capitalise } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { said } from '../concerns/concern.js';
import { type Entry, entriesOf } from '../design/entries.js';
import { cleanTitle, openingOf } from '../design/remarks.js';
import { NO_ANSWER, type Part } from '../design/section-words.js';
import type { Design } from '../design/understand.js';
import type { WholeDraft } from '../schema.js';

type Exclusion = WholeDraft['outOfScope'][number];

const MOST_EXCLUSIONS = 10;
const LONGEST_NAME = 20;
const LONGEST_QUOTE = 50;
const VERDICTS: [Part, string][] = [
  ['non-goals', 'The design makes this a non-goal'],
  ['future', 'The design leaves this for later'],
];

/** The design's non-goals and what it puts off. */
export function exclusionsOf({ remarks }: Design): Exclusion[] {
  const own = VERDICTS.flatMap(([part, verdict]) =>
    entriesOf(remarks.filter((remark) => remark.part === part && !NO_ANSWER.test(remark.text))).flatMap((entry) =>
      exclusion(entry, verdict),
    ),
  );
  return groupsOf(own, ({ area, reason }) => fold(area + reason))
    .map(([first]) => first)
    .slice(0, MOST_EXCLUSIONS);
}

function exclusion({ name, remarks, isProse }: Entry, verdict: string): Exclusion[] {
  const [first] = remarks;
  if (!first || first.text.endsWith('?') || (isProse && first.text.endsWith(':'))) return [];
  const quote = first.block.kind === 'row' ? first.block.text : openingOf(remarks, LONGEST_QUOTE);
  const isName = !isProse && wordCount(first.text) <= LONGEST_NAME;
  const area = name ?? (isName ? first.text.replace(/[.,;:]$/, '') : cleanTitle(first.trail.at(-1) ?? ''));
  const rest = (quote.startsWith(area) ? quote.slice(area.length) : quote).replace(/^[\s.,;:|–—-]+/, '');
  return [{ area: capitalise(area), reason: rest ? `${verdict}: ${said(rest)}` : `${verdict}.`, quote }];
}
