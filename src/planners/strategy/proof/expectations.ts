import { statusNamed } from '../../../evidence/code/facts/statuses.js';
import { canFail } from '../../../evidence/code/tests/strength.js';
import { MOST_LITERALS } from '../../../evidence/code/tests/syntax/literals.js';
import type { Assertion, Literal, Test } from '../../../evidence/code/tests/types.js';
import { withoutStrings } from '../reach/units.js';

/** One thing that an assertion demands of a failure. With none of the three, any failure may do. */
export interface Expectation {
  assertion: Assertion;
  /** A string that may be a message. */
  text?: string;
  /** It may as well be about something else: a table's input, or a check that was not read. */
  isLoose?: boolean;
  /** `any` where the test computes the status. */
  status?: number | 'any';
  /** The last name of an error's type or constant. */
  error?: string;
}

const NAME = /^(?:[\w$]+\.)*((?:[A-Z]|err[A-Z])[\w$]*)$/;
const NEGATED = /\bnot\b|(?:^|[a-z])Not(?!Found|Acceptable|Allowed)|NoErr|!=/;
const ABOUT_FAILURE = /\berr|Err|\bexc(?:ept|_|\b)|panic|fail/;
const EXIT_CODE = /exit_?code|returncode/i;

/** It requires that something went wrong: `toThrow()`, `err != nil`, an exit code other than 0. */
export function demandsFailure({ kind, subject, origin, matcher, expected, strength }: Assertion): boolean {
  if (EXIT_CODE.test(subject)) return expected.includes(0) === matcher.includes('!=');
  if ((origin ?? subject) === 'recover()') return matcher === '!=';
  if (kind !== 'error') return false;
  const isAbsence = expected.includes(null) || /Nil|Null|None|Undefined|exist/.test(matcher);
  if (isAbsence || matcher === 'falsy') return strength === 'weak';
  return !NEGATED.test(matcher) && !/ifError|[wW]arns/.test(matcher);
}

/** What it demands is in code or a snapshot that was not read, or it speaks of an error in a way that is not known. */
function isUnread({ kind, expected, subject, origin, byRow }: Assertion): boolean {
  if (byRow) return true;
  if (kind === 'value' && ABOUT_FAILURE.test(withoutStrings(`${subject} ${origin}`))) return true;
  return kind === 'helper' || (kind === 'snapshot' && expected.length === 0);
}

/** Whatever a test catches, it may go on to check. */
export function expectationsOf(test: Test, catches = false): Expectation[] {
  const live = test.assertions.filter(canFail);
  const read = live.flatMap((assertion) => demandsOf(assertion, test).map((one) => ({ assertion, ...one })));
  const [assertion] = catches && !live.some(demandsFailure) ? live.slice(-1) : live.filter(isUnread);
  const mayHoldStatus = assertion && assertion.kind !== 'value';
  const unread = [{}, ...(mayHoldStatus ? [{ status: 'any' as const }] : [])];
  return [...read, ...(assertion ? unread.map((one) => ({ assertion, isLoose: true, ...one })) : [])];
}

function demandsOf(assertion: Assertion, test: Test): Omit<Expectation, 'assertion'>[] {
  const { kind, matcher, expected, strength } = assertion;
  if (assertion.byRow) return [];
  const fails = demandsFailure(assertion);
  if (NEGATED.test(matcher) || (kind === 'error' && !fails)) return fails ? [{}] : [];
  // A table's rows hold what the assertion only names.
  const isOpen = expected.length === 0 && strength !== 'weak';
  const values = isOpen && test.parameterised ? [...test.literals, ...test.failureNames] : expected;
  const texts = values.filter((value) => typeof value === 'string');
  const errors =
    kind === 'error' || kind === 'type' || !isOpen ? texts.flatMap((one) => NAME.exec(one)?.[1] ?? []) : [];
  return [
    ...texts.map((text) => ({ text, isLoose: isOpen && kind !== 'error' })),
    ...errors.map((error) => ({ error })),
    ...statusesOf(assertion, values, isOpen, test).map((status) => ({ status })),
    ...(fails && (isOpen || strength === 'weak' || errors.length === 0) ? [{}] : []),
  ];
}

function statusesOf(
  { kind, subject, matcher }: Assertion,
  values: Literal[],
  isOpen: boolean,
  test: Test,
): Expectation['status'][] {
  const isStatus = kind === 'status' && !EXIT_CODE.test(subject);
  const written = isStatus
    ? [...values, matcher.replace(/^(?:.*\.)?(?:is|toBe|assert)/, '')]
    : values.filter((value) => (typeof value === 'number' && !isOpen) || /Status|HTTP_/.test(`${value}`));
  const statuses = written.flatMap(statusOf);
  const isComputed = isStatus && isOpen && (statuses.length === 0 || test.literals.length >= MOST_LITERALS);
  return [...statuses.filter((status) => status >= 400), ...(isComputed ? ['any' as const] : [])];
}

function statusOf(value: Literal): number[] {
  const name = NAME.exec(String(value))?.[1] ?? '';
  const status = typeof value === 'number' ? value : (statusNamed(name, true) ?? 0);
  return Number.isInteger(status) && status >= 200 && status < 600 ? [status] : [];
}
