import { groupBy } from '../../core/group-by.js';
import { overlap } from '../../language/terms.js';
import { type Item, pair, pairUnique, unpaired } from './pairing.js';
import { traits } from './wording.js';

/** The share of their terms that two wordings need in common, by what else speaks for the pair. */
const ENOUGH = { anywhere: 0.6, samePlace: 0.45, besideSameNeighbour: 0.25, sameSlot: 0.1 };
/** A term that more requirements share says little, and following it would make the search quadratic. */
const COMMON = 40;

interface Candidate {
  old: Item;
  item: Item;
  similarity: number;
}

/** Pairs what is left once the unchanged requirements are paired, surest evidence first. */
export function pairReworded(before: Item[], after: Item[]): void {
  const candidates = findCandidates(unpaired(before), unpaired(after));
  const pairWhere = (accept: (candidate: Candidate) => boolean): void => {
    for (const candidate of candidates) if (accept(candidate)) pair(candidate.old, candidate.item);
  };
  const wasRenumbered = () =>
    before.some(({ id, idOrigin, partner }) => idOrigin === 'author' && partner && partner.id !== id);

  pairWhere(({ similarity }) => similarity >= ENOUGH.anywhere);
  pairUnique(before, after, ({ name, place }) => name && `${place}\n${name}`);
  pairWhere(({ old, item, similarity }) => similarity >= ENOUGH.samePlace && old.place === item.place);
  if (!wasRenumbered()) pairUnique(before, after, ({ id, idOrigin }) => (idOrigin === 'author' ? id : undefined));

  const slots = new Map([...slotsOf(before, (item) => item), ...slotsOf(after, (item) => item.partner)]);
  pairWhere(({ old, item, similarity }) => {
    const sameSides = [0, 1].filter((side) => slots.get(old)?.[side] === slots.get(item)?.[side]).length;
    const hints = sameSides + Number(hasSameLabel(old, item)) - Number(old.place !== item.place);
    const isOther = old.name !== item.name && old.name !== undefined && item.name !== undefined;
    return hints > 0 && similarity >= (hints > 1 && !isOther ? ENOUGH.sameSlot : ENOUGH.besideSameNeighbour);
  });
}

/** The pairs that share a term, most alike first. */
function findCandidates(before: Item[], after: Item[]): Candidate[] {
  const traitsOf = new Map([...before, ...after].map((item) => [item, traits(item.wording)]));
  const clues = (item: Item) => [...(traitsOf.get(item) ?? []), `id ${item.id}`, `in ${item.place}`, `as ${item.name}`];
  const index = groupBy(
    before.flatMap((old) => clues(old).map((clue) => ({ clue, old }))),
    ({ clue }) => clue,
  );
  const rank = ({ old, item, similarity }: Candidate) =>
    similarity + 0.15 * Number(hasSameLabel(old, item)) + 0.1 * Number(old.place === item.place);
  return after
    .flatMap((item) => {
      const lists = clues(item).map((clue) => index.get(clue) ?? []);
      const related = new Set(lists.flatMap((list) => (list.length > COMMON ? [] : list.map(({ old }) => old))));
      return [...related]
        .map((old) => ({
          old,
          item,
          similarity: overlap(traitsOf.get(old) ?? new Set(), traitsOf.get(item) ?? new Set()),
        }))
        .filter(({ similarity }) => similarity >= ENOUGH.sameSlot);
    })
    .sort((a, b) => rank(b) - rank(a));
}

function hasSameLabel(old: Item, item: Item): boolean {
  return (old.idOrigin === 'author' && old.id === item.id) || (old.name !== undefined && old.name === item.name);
}

/** For each unpaired item, the nearest paired one above and below it, both as the ledger's side knows them. */
function slotsOf(items: Item[], asKnown: (item: Item) => Item | undefined): Map<Item, (Item | undefined)[]> {
  const slots = new Map(unpaired(items).map((item): [Item, (Item | undefined)[]] => [item, []]));
  for (const direction of [items, items.toReversed()]) {
    let nearest: Item | undefined;
    for (const item of direction) {
      if (item.partner) nearest = asKnown(item);
      else slots.get(item)?.push(nearest);
    }
  }
  return slots;
}
