import { fold } from '../../../core/fold.js';
import { groupBy } from '../../../core/group-by.js';
import { capitalise, listed } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { DISCLAIMER_OPENING, NOT_COVERED } from '../design/design-words.js';
import { cleanTitle, partOf, type Remark } from '../design/remarks.js';
import { NO_ANSWER } from '../design/section-words.js';
import type { Design } from '../design/understand.js';
import { type Concern, said } from '../hazards/concern.js';
import { excerpt } from '../hazards/excerpt.js';
import type { RiskDraft } from '../schema.js';

type Exclusion = RiskDraft['outOfScope'][number];

const MOST_EXCLUSIONS = 8;
const LONGEST_NAME = 16;
const REASON = /\b(?:because|since|(?:so|thus|therefore),? (?:we|it))\b/i;
const LABELLED = /^((?:[^\s:,`]+ ){0,7}[^\s:,`]+)(?:: | [-–—] |,? because |, since )(\S+ .+)$/;
const AFTERTHOUGHT = /, (?:instead|but|which|as|so|such as) .*|[.;,]$/;
const NAMELESS = /^(?:it|this|that|these|they)$/i;

/** The design's non-goals, what it says it does not cover, and what it puts off. */
export function exclusionsOf({ remarks, body }: Design): Exclusion[] {
  const openers = (part: Remark['part']) =>
    entriesOf(
      remarks.filter((remark) => remark.part === part && !NO_ANSWER.test(remark.text) && !/[:?]$/.test(remark.text)),
    );
  const all = [
    ...openers('non-goals').map((remark) => exclusion(remark, 'The design makes this a non-goal', remarks)),
    ...body
      .filter(({ prose }) => NOT_COVERED.test(prose))
      .slice(0, 2)
      .map((remark) => exclusion(remark, 'The design does not cover this', remarks)),
    ...openers('future').map((remark) => exclusion(remark, 'The design leaves this for later', remarks)),
  ];
  return [...groupBy(all, ({ area }) => fold(area) || undefined).values()]
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_EXCLUSIONS);
}

/** The trade-off of a risk-driven plan: the parts of the design in which no risk lies. */
export function untroubled({ components }: Design, concerns: Concern[]): Exclusion[] {
  const quiet = components.filter(
    (name) => !concerns.some(({ remarks }) => remarks.some(({ topic }) => topic === name)),
  );
  if (quiet.length === 0 || quiet.length === components.length) return [];
  const reason =
    'No risk was found there, so the smoke test alone covers it. That does not show it to be safe: ask the authors before accepting this.';
  return [{ area: `In-depth testing of ${listed(quiet)}`, reason, quote: null }];
}

/** The first sentence of each subsection; failing those, of each outermost item; failing those, of each paragraph. */
function entriesOf(remarks: Remark[]): Remark[] {
  const opening = (keyOf: (remark: Remark) => unknown) =>
    [...groupBy(remarks, keyOf).values()].flatMap((same) => same.slice(0, 1));
  const choices = [
    opening(subsectionOf),
    opening(({ block }) => (block.kind === 'item' && block.depth === 0 ? block : undefined)),
    opening(({ block }) => (block.kind === 'paragraph' ? block : undefined)).slice(0, 2),
  ];
  return choices.find((entries) => entries.length > 0) ?? [];
}

function subsectionOf({ block: { section }, part }: Remark): string | undefined {
  const at = section.findIndex((_, index) => partOf(section.slice(0, index + 1)) === part);
  return at === -1 || (part !== 'future' && part !== 'non-goals') ? undefined : section[at + 1];
}

function exclusion(remark: Remark, verdict: string, remarks: Remark[]): Exclusion {
  const [, label, why] = (!subsectionOf(remark) && !NOT_COVERED.test(remark.prose) && LABELLED.exec(remark.text)) || [];
  if (label && why) return { area: capitalise(label), reason: `${verdict}: ${said(why)}`, quote: remark.text };
  const area = nameOf(remark);
  const because = remarks.find(
    ({ block, offset, prose }) => block === remark.block && offset > remark.offset && REASON.test(prose),
  );
  const { text } = because ?? remark;
  const saysMore = fold(area) !== fold(text.replace(DISCLAIMER_OPENING, ''));
  return { area, reason: saysMore ? `${verdict}: ${said(text)}` : `${verdict}.`, quote: text };
}

/** The subsection's title, the thing that the sentence excludes, or the entry itself where that reads as a name. */
function nameOf(remark: Remark): string {
  const { text, block, trail } = remark;
  const heading = subsectionOf(remark);
  if (heading) return cleanTitle(heading);
  const disclaimer = NOT_COVERED.exec(text);
  const around =
    disclaimer &&
    (/^this/i.test(disclaimer[0])
      ? text.slice(disclaimer.index + disclaimer[0].length)
      : text.slice(0, disclaimer.index));
  const bare = (around ?? text.replace(DISCLAIMER_OPENING, '')).trim().replace(AFTERTHOUGHT, '');
  const isProse = block.kind === 'paragraph' && !around && !DISCLAIMER_OPENING.test(text);
  if (isProse || !bare || NAMELESS.test(bare)) return cleanTitle(trail.at(-1) ?? 'Not covered');
  return capitalise(wordCount(bare) <= LONGEST_NAME ? bare : excerpt(bare));
}
