import { compact, unique, without } from '../../trace/identifiers.js';
import type { Bound, Condition } from '../../trace/types.js';
import { excerpt } from '../wording.js';

/** A situation to bring about at a condition. */
export interface Case {
  facts: string[];
  /** What a condition gives in that situation, where that is known. */
  holdsIn(condition: Condition): boolean | undefined;
}

const LENGTH = /^len\(|\.(?:length|len|size|count)(?:\(\))?$/i;

const boundsOf = (condition?: Condition) => condition?.clauses.flatMap(({ bound }) => bound ?? []) ?? [];
const keyOf = ({ subject, operator, value }: Bound) => `${compact(subject)} ${operator} ${value}`;

export function holding(text: string, holds: boolean): string {
  return `${excerpt(text)} ${holds ? 'holds' : 'does not hold'}`;
}

/**
 * The bounds on one subject that only one of the conditions has, where they agree in all else. A lone comparison with 0
 * or 1 asks whether there is any, and is no limit.
 */
export function movedBounds(old: Condition | undefined, now: Condition | undefined): Bound[] {
  const moved = [...without(boundsOf(old), boundsOf(now), keyOf), ...without(boundsOf(now), boundsOf(old), keyOf)];
  const subject = moved[0]?.subject;
  const own = moved.filter((bound) => bound.subject === subject);
  if (!old || !now) return own.some(({ value }) => ![-1, 0, 1].includes(value)) ? own : [];
  const hasSubject = (condition: Condition) => boundsOf(condition).some((bound) => bound.subject === subject);
  const rest = (condition: Condition) => compact([condition.negated, ...otherFacts(condition, subject)].join());
  return hasSubject(old) && hasSubject(now) && rest(old) === rest(now) ? own : [];
}

/** Both sides of each bound, in rising order, with the other clauses set so that the limit alone decides. */
export function limitCases(bounds: Bound[], condition: Condition): Case[] {
  const subject = bounds[0]?.subject ?? '';
  const decimals = Math.max(...bounds.map(({ value }) => String(value).split('.')[1]?.length ?? 0));
  const values = bounds.flatMap(({ operator, value }) => {
    const step = (operator === '>' || operator === '<=' ? 1 : -1) / 10 ** decimals;
    return [value, Number((value + step).toFixed(decimals))];
  });
  return unique(values)
    .filter((value) => value >= 0 || !LENGTH.test(subject))
    .sort((a, b) => a - b)
    .map((value) => ({
      facts: [`${excerpt(subject)} is ${value}`, ...otherFacts(condition, subject)],
      holdsIn({ clauses, joint, negated }) {
        const results = clauses.flatMap(({ bound }) => (bound?.subject === subject ? meets(value, bound) : []));
        return (joint === 'and' ? results.every(Boolean) : results.some(Boolean)) !== negated;
      },
    }));
}

function otherFacts({ clauses, joint }: Condition, subject: string | undefined): string[] {
  return clauses.filter(({ bound }) => bound?.subject !== subject).map(({ text }) => holding(text, joint === 'and'));
}

function meets(given: number, { operator, value }: Bound): boolean {
  if (given === value) return operator.endsWith('=');
  return given > value === operator.startsWith('>');
}
