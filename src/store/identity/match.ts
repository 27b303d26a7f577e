import { groupBy } from '../../core/group-by.js';
import { type Described, type Item, pair, pairUnique, toItems, unpaired } from './pairing.js';
import { pairReworded } from './reworded.js';
import { bareStatement } from './wording.js';

/**
 * For each requirement of `now`, the index of the one in `known` that it continues. `formerly` gives the earlier
 * wordings of a known one, by which a revert is recognised.
 */
export function matchRequirements(
  known: Described[],
  now: Described[],
  formerly: (index: number) => string[] = () => [],
): (number | undefined)[] {
  const before = toItems(known);
  const after = toItems(now);
  const live = before.filter((item) => !item.removed);
  pairSameWords(live, after);
  pairSameWords(
    before.filter((item) => item.removed),
    after,
  );
  const byWords = groupBy(unpaired(after), ({ words }) => words);
  for (const item of unpaired(before)) {
    const [match] = unpaired(formerly(item.index).flatMap((wording) => byWords.get(bareStatement(wording)) ?? []));
    if (match) pair(item, match);
  }
  pairReworded(live, after);
  return after.map(({ partner }) => partner?.index);
}

// Where a sentence stands more than once, each signature in turn tells more of its copies apart.
function pairSameWords(before: Item[], after: Item[]): void {
  const inBefore = new Set(before);
  const beside = (item: Item, step: number) => (inBefore.has(item) ? before : after)[item.index + step]?.words;
  const signatures: ((item: Item) => unknown[])[] = [
    ({ place, name }) => [place, name],
    (item) => [item.place, beside(item, -1)],
    (item) => [item.place, beside(item, 1)],
    ({ section }) => section,
    ({ id, idOrigin }) => [idOrigin === 'author' && id],
    (item) => [beside(item, -1)],
    (item) => [beside(item, 1)],
  ];
  for (const signature of signatures) pairUnique(before, after, (item) => [item.words, ...signature(item)].join('\n'));
  const waiting = groupBy(unpaired(after).toReversed(), ({ words }) => words);
  for (const item of unpaired(before)) {
    const match = waiting.get(item.words)?.pop();
    if (match) pair(item, match);
  }
}
