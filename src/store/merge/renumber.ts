// Parts the cases to which two branches gave one number.
import { isDeepStrictEqual } from 'node:util';
import { caseName } from '../cases/ids.js';
import type { CaseEntry } from '../ledger/schema.js';
import { hashCase } from '../state/case-text.js';
import { numberOf, type Side, type Three } from './sides.js';

/** A number that both sides took, and the numbers that their cases have now. */
export interface Clash {
  number: number;
  successors: number[];
}

/** A number that names no case, and never will again. */
export function isRetired(entry: CaseEntry | undefined): boolean {
  return entry?.state === 'withdrawn' && !entry.origin;
}

export function clashingNumbers({ base, ours, theirs }: Three<Side>): number[] {
  const isOneCase = (number: number): boolean => {
    const [one, other] = [entryOf(ours, number), entryOf(theirs, number)];
    if (one?.origin || other?.origin) return isDeepStrictEqual(one?.origin, other?.origin);
    if (isRetired(one) || isRetired(other)) return isRetired(one) && isRetired(other);
    return hashCase(fileOf(ours, number)?.[1] ?? '') === hashCase(fileOf(theirs, number)?.[1] ?? '');
  };
  const shared = [...ours.numbers].filter((number) => theirs.numbers.has(number) && !base.numbers.has(number));
  return shared.filter((number) => !isOneCase(number)).sort((a, b) => a - b);
}

/** Gives both cases of each number a new one, in place. Whichever kept it would be proved by the other's tests. */
export function partCases(sides: Three<Side>, numbers: number[], feature: string, firstFree: number): Clash[] {
  let next = firstFree;
  return numbers.map((number) => {
    const owners = [sides.ours, sides.theirs].filter((side) => !isRetired(entryOf(side, number)));
    return { number, successors: owners.map((side) => renumber(side, feature, number, next++)) };
  });
}

/** Where an earlier merge renumbered a case that the other side still knows by its old number, that side follows. */
export function followRenumbering({ base, ours, theirs }: Three<Side>, feature: string): void {
  for (const [ahead, behind] of [
    [ours, theirs],
    [theirs, ours],
  ] as const) {
    for (const { number, formerly = [], origin, traces } of ahead.ledger?.cases ?? []) {
      const isSame = (old?: CaseEntry) =>
        old &&
        !isRetired(old) &&
        isDeepStrictEqual(old.origin, origin) &&
        (origin || old.traces[0]?.key === traces[0]?.key);
      for (const side of [base, behind]) {
        const old = formerly.find((each) => isSame(entryOf(side, each)));
        if (old !== undefined) renumber(side, feature, old, number);
      }
    }
  }
}

export function entryOf({ ledger }: Side, number: number): CaseEntry | undefined {
  return ledger?.cases.find((entry) => entry.number === number);
}

export function fileOf({ files }: Side, number: number): [path: string, text: string] | undefined {
  return [...files].find(([path]) => numberOf(path) === number);
}

function renumber(side: Side, feature: string, from: number, to: number): number {
  const [entry, file] = [entryOf(side, from), fileOf(side, from)];
  const { id } = caseName(feature, to);
  const short = id.slice(feature.length + 1);
  const renamed = (text: string) =>
    text.replace(/([\p{L}\p{N}_.-]{1,200}-)?TC-(\d+)/gu, (written, owner = '', digits) =>
      Number(digits) === from && ['', `${feature}-`].includes(owner) ? owner + short : written,
    );
  if (file) {
    const [path, text] = file;
    side.files.delete(path);
    side.files.set(path.replace(/TC-\d+(?=[^/]*$)/i, short), renamed(text));
    if (entry?.hash === hashCase(text)) entry.hash = hashCase(renamed(text));
  }
  if (entry) Object.assign(entry, { number: to, formerly: [...(entry.formerly ?? []), from] });
  return to;
}
