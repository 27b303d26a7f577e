// Where order has a meaning. In doubt it has, since a needless review costs less than a swap that nobody sees.
import { groupBy } from '../../core/group-by.js';
import type { Unit } from './units.js';

const NAMES_A_FLOW =
  /\b(?:steps?|flows?|workflow|sequence|procedure|(?:main|success) scenario|in (?:this |the following )?order(?! to))\b/i;
const NAMES_A_SET = /\b(?:requirements?|criteria|rules|features|scenarios|stories|goals|questions|assumptions)\b/i;
const STANDS_ALONE = /\b(?:shall|must|should|may|can)\b|^\W*(?:given .*then|as an? )/i;
const TELLS_ORDER = /^(?:first|second|third|then|next|after that|afterwards|finally|lastly|step)\b/i;
const OPENS_WITH_ID = /^\W*[a-z]{1,8}[-_]\w{0,8}\d/i;

/** Whether the entries of a list, each given by its first sentence, are steps. */
export function isFlow(entries: Unit[]): boolean {
  const [first] = entries;
  const label = first?.above.at(-1)?.text ?? '';
  if (!first?.block.entry.numbered) return NAMES_A_FLOW.test(label) && !standAlone(entries);
  if (NAMES_A_SET.test(label)) return false;
  const isIntroduced = first.above.at(-1)?.block.entry.kind === 'paragraph' && !STANDS_ALONE.test(label);
  return (
    NAMES_A_FLOW.test(label) || !standAlone(entries) || (isIntroduced && !OPENS_WITH_ID.test(first.block.entry.text))
  );
}

/** The flows that are no list: headings called "Step", and the sentences of a section in which some open as steps do. */
export function toldFlows(units: Unit[]): Unit[][] {
  const told = units.filter(({ block: { entry }, text }) =>
    entry.kind === 'heading' ? /^step\b/i.test(text) : TELLS_ORDER.test(text) && entry.kind !== 'code',
  );
  return [...groupBy(told, ({ above }) => above.at(-1)?.index ?? -1).values()].filter(({ length }) => length > 1);
}

export function isTableOfSteps(header: string): boolean {
  return /^(?:# \| )?steps?\b/i.test(header);
}

/** Whether most of the sentences are obligations, stories or statements with an id, which hold in any order. */
export function standAlone(sentences: Unit[]): boolean {
  return (
    sentences.filter(({ text, block }) => STANDS_ALONE.test(text) || OPENS_WITH_ID.test(block.entry.text)).length * 2 >
    sentences.length
  );
}

/** The stretch of `units`, which are given in their old order, that stands in another order now. */
export function outOfOrder(units: Unit[]): { before: Unit[]; after: Unit[] } {
  const sorted = units.toSorted((a, b) => a.index - b.index);
  const differs = (unit: Unit, at: number) => unit.words !== sorted[at]?.words;
  const [from, to] = [Math.max(0, units.findIndex(differs)), units.findLastIndex(differs) + 1];
  return { before: units.slice(from, to), after: sorted.slice(from, to) };
}
