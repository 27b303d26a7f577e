import { capitalise } from '../../../core/text.js';
import type { Assertion } from '../../../evidence/code/tests/types.js';
import type { Codebase } from '../../../evidence/code/types.js';
import type { Branch } from '../proof/branch.js';
import { CAUSES, type Claim } from '../proof/claims.js';
import { constantAt } from '../reach/units.js';
import type { ReportedMutant } from '../types.js';
import { cite, code } from './proposal.js';

const COMPARISON = /^([\w$.()]+) (<=?|>=?) (-?[\w$.]+)$/;
const OWN_EXCEPTION = /^(?!HTTP|Http|Api|ResponseStatus)[A-Z]\w+(?:Exception|Error)$/;
const LONGEST_MESSAGE = 90;
/** The values that an operator refuses and accepts, as steps from its limit. */
const SIDES: Record<string, [number, number]> = { '<': [-1, 0], '<=': [0, 1], '>': [1, 0], '>=': [0, -1] };

/** The input that takes a branch. */
export function inputOf({ file, line, condition, clause }: Branch, codebase: Codebase): string {
  if (clause === 'default' || clause === 'else') return 'A value that matches none of the cases before it';
  if (!condition) return clause ? `A call that comes to ${code(clause)}` : 'A call that runs on to this line';
  const [, subject = '', operator = '', bound = ''] = COMPARISON.exec(condition) ?? [];
  const [refused, accepted] = SIDES[operator] ?? [];
  if (refused === undefined || accepted === undefined) return `${code(condition)} is true`;
  const limit = Number((constantAt(codebase, file, line, bound)?.value ?? bound).replaceAll('_', ''));
  if (Number.isInteger(limit)) return `${code(subject)} is ${limit + refused}, while ${limit + accepted} must pass`;
  const side = (step: number) => (step === 0 ? 'equal to' : step > 0 ? 'just above' : 'just below');
  return `${code(subject)} is ${side(refused)} ${code(bound)}, while a value ${side(accepted)} it must pass`;
}

/** Why a claim stands as it does. */
export function reasonOf({ cause, witnesses: [first], mutants: [mutant] = [] }: Claim): string {
  const [killer] = mutant?.killedBy ?? [];
  const test = first ? cite(first.test) : killer ? code(killer.name) : 'a test';
  const nearest = cause === 'unexpected' && first ? ` The nearest is ${test}.` : '';
  return capitalise(CAUSES[cause][2].replace('{test}', () => test)) + nearest;
}

export function mutantsOf(claims: Claim[]): ReportedMutant[] | undefined {
  const all = claims.flatMap(({ mutants = [] }) => mutants);
  return all.length === 0
    ? undefined
    : all.map(({ file, line, endLine, status, change, replacement }) => ({
        source: { file, line, endLine },
        status,
        change,
        replacement,
      }));
}

export function describeMutant({ change, replacement }: Pick<ReportedMutant, 'change' | 'replacement'>): string {
  return replacement ? `${change} ${code(replacement)}` : `"${change}"`;
}

/** What a branch gives its caller, as a noun phrase. */
export function outcomeOf({ file, status, error, message, returns }: Branch): string {
  const shown = message && (message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message);
  if (returns !== undefined) return `the result of ${code(returns)}`;
  const text = shown ? ` with ${code(shown)}` : '';
  if (status)
    return `status ${status}${text || (OWN_EXCEPTION.test(error ?? '') ? `, from ${code(error ?? '')}` : '')}`;
  const type = /(?:^|\.)([A-Z]\w*(?:Error|Exception)|[eE]rr[A-Z]\w*|[A-Z]\w+)$/.exec(error ?? '')?.[1];
  const isNamed = type && (file.endsWith('.go') ? /^[eE]rr[A-Z]/.test(type) : type !== 'Error');
  return `${isNamed ? code(type) : 'an error'}${text}`;
}

/** `res.status` toBe 200. */
export function describeAssertion({ subject, matcher, expected, strength }: Assertion): string {
  const values = expected.slice(0, 3).map((value) => JSON.stringify(value));
  return code(
    [
      subject,
      matcher,
      values.join(', ') ||
        (strength === 'weak' || /(?:^|\.)(?:truthy|falsy)$|Null|None|Undefined|Empty/.test(matcher) ? '' : '…'),
    ]
      .filter(Boolean)
      .join(' '),
  );
}
