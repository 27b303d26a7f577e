import { isDeepStrictEqual } from 'node:util';
import { BY_HAND, type CaseEntry, type Ledger } from '../ledger/schema.js';
import type { Clash } from './renumber.js';

type Entry = Record<string, unknown>;

/** The lists that are merged entry by entry, and what tells their entries apart. */
const NAME_IN = new Map<string, (entry: Entry) => unknown>([
  ['requirements', ({ key }) => key],
  ['cases', ({ number }) => number],
  ['traces', ({ key }) => key],
  ['dismissals', ({ key, wording }) => key ?? wording],
  ['rulings', ({ about }) => about],
  ['questions', ({ text }) => text],
  ['states', ({ name }) => name],
  ['order', ({ stage }) => stage],
]);

/** Takes every change of either side. Where both changed one value, ours stands: the next plan reads the spec anyway. */
export function mergeLedgers(base: Ledger | undefined, ours: Ledger, theirs: Ledger, clashes: Clash[]): Ledger {
  const merged = mergeEntries(base, ours, theirs) as Ledger;
  const free = merged.cases.filter(({ number }) => !clashes.some((clash) => clash.number === number));
  const retired = clashes.map(
    ({ number }): CaseEntry => ({ number, state: 'withdrawn', drafter: BY_HAND, traces: [] }),
  );
  const successors = clashes.flatMap((clash) => clash.successors);
  const { version, text } = ours.text ? ours : theirs;
  return {
    ...merged,
    version,
    text,
    sources: [...new Set([...ours.sources, ...theirs.sources])],
    documents: [...new Set([...ours.documents, ...theirs.documents])],
    nextRequirement: Math.max(ours.nextRequirement, theirs.nextRequirement),
    nextCase: Math.max(ours.nextCase, theirs.nextCase, ...successors.map((number) => number + 1)),
    cases: [...free, ...retired].sort((a, b) => a.number - b.number),
  };
}

function mergeEntries(base: Entry | undefined, ours: Entry, theirs: Entry): Entry {
  const fields = Object.keys({ ...ours, ...theirs }).map((field) => {
    const [was, one, other] = [base?.[field], ours[field], theirs[field]];
    const nameOf = NAME_IN.get(field);
    if (nameOf && one && other) return [field, mergeLists([was ?? [], one, other] as Entry[][], nameOf)];
    if (field === 'outline' && one && other) return [field, mergeEntries(was as Entry, one as Entry, other as Entry)];
    return [field, isDeepStrictEqual(one, was) ? other : one];
  });
  return Object.fromEntries(fields);
}

/** `lists` are the base's, ours and theirs. An entry that one side removed goes, unless the other changed it. */
function mergeLists(lists: Entry[][], nameOf: (entry: Entry) => unknown): Entry[] {
  const byName = lists.map((list) => new Map(list.map((entry) => [nameOf(entry), entry])));
  const names = new Set(lists.slice(1).flat().map(nameOf));
  return [...names].flatMap((name): Entry[] => {
    const [was, one, other] = byName.map((entries) => entries.get(name));
    if (one && other) return [mergeEntries(was, one, other)];
    const only = one ?? other;
    return only && !isDeepStrictEqual(only, was) ? [only] : [];
  });
}
