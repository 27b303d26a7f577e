import { compact, unique, without } from '../../trace/identifiers.js';
import type { Bound, Branch } from '../../trace/types.js';
import { excerpt } from '../wording.js';
import { caseAt, effectOf, situation, type Telling } from './effects.js';
import type { Trial } from './finding.js';

/** A value of a limit's subject, with the other clauses set so that the limit alone decides. */
interface Probe {
  facts: string[];
  holdsIn(branch: Branch): boolean;
}

const LENGTH = /^len\(|\.(?:length|len|size|count)(?:\(\))?$/i;

const boundsOf = (branch: Branch | undefined) => branch?.clauses.flatMap(({ bound }) => bound ?? []) ?? [];
const keyOf = ({ subject, operator, value }: Bound) => `${compact(subject)} ${operator} ${value}`;

/** The bounds that only one of the branches has. A comparison with 0 or 1 asks whether there is any, and is no limit. */
export function movedBounds(old: Branch | undefined, now: Branch | undefined): Bound[] {
  const moved = [...without(boundsOf(old), boundsOf(now), keyOf), ...without(boundsOf(now), boundsOf(old), keyOf)];
  const [first] = moved;
  const own = moved.filter(({ subject }) => subject === first?.subject);
  const isOnBothSides = [old, now].every((branch) =>
    boundsOf(branch).some(({ subject }) => subject === first?.subject),
  );
  const rest = (branch: Branch) =>
    [branch.negated, ...othersOf(branch, first?.subject).map(([text, holds]) => [compact(text), holds])].join();
  if (old && now && !(isOnBothSides && rest(old) === rest(now))) return [];
  return isOnBothSides || own.some(({ value }) => ![-1, 0, 1].includes(value)) ? own : [];
}

/** Both sides of each bound, in rising order. */
export function probesOf(bounds: Bound[], branch: Branch): Probe[] {
  const [{ subject }] = bounds as [Bound];
  const decimals = Math.max(...bounds.map(({ value }) => String(value).split('.')[1]?.length ?? 0));
  const values = bounds.flatMap(({ operator, value }) => {
    const beside = Number(
      (value + (operator === '>' || operator === '<=' ? 1 : -1) / 10 ** decimals).toFixed(decimals),
    );
    return [value, beside];
  });
  return unique(values)
    .filter((value) => value >= 0 || !LENGTH.test(subject))
    .sort((a, b) => a - b)
    .map((value) => ({
      facts: [`${excerpt(subject)} is ${value}`, ...situation(othersOf(branch, subject))],
      holdsIn({ clauses, joint, negated }) {
        const results = clauses.flatMap(({ bound }) => (bound?.subject === subject ? meets(value, bound) : []));
        return (joint === 'and' ? results.every(Boolean) : results.some(Boolean)) !== negated;
      },
    }));
}

/** A limit that is new or has moved, tried on both sides of where it is and of where it was. */
export function limitTrials(bounds: Bound[], old: Branch | undefined, now: Branch, telling: Telling): Trial[] {
  return probesOf(bounds, now).map(({ facts, holdsIn }) => ({
    given: caseAt(now, facts, telling),
    outcome: effectOf(now, holdsIn(now), telling),
    before:
      old && holdsIn(old) !== holdsIn(now) ? effectOf(old, holdsIn(old), { ...telling, isPast: true }) : undefined,
  }));
}

function othersOf({ clauses, joint }: Branch, subject: string | undefined): [string, boolean][] {
  return clauses.filter(({ bound }) => bound?.subject !== subject).map(({ text }) => [text, joint === 'and']);
}

function meets(given: number, { operator, value }: Bound): boolean {
  if (given === value) return operator.endsWith('=');
  return given > value === operator.startsWith('>');
}
