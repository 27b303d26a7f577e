import { identifierWords } from '../../../../core/identifiers.js';
import { holdsError } from '../../facts/errors.js';
import type { Syntax } from '../../facts/syntax.js';
import { isLiteral } from '../../facts/values.js';
import { CALLS, CONSTRUCTIONS, chainOf, headOf, type Link } from '../syntax/chain.js';
import { literalOf, literalsIn } from '../syntax/literals.js';
import { quote, unwrap } from '../syntax/nodes.js';
import type { Assertion, Literal, Strength } from '../types.js';
import { ABSENCE, EQUALITY, FILLERS, KINDS, NEGATIONS, PRESENCE } from './matchers.js';

/** Where an assertion stands. */
export interface Site {
  line: number;
  /** The language allows only booleans as conditions. */
  typed: boolean;
  /** The value last given to a variable of the test before that line. */
  valueOf(name: string): Syntax | undefined;
}

/** Reads one style of assertion from a whole chain of calls, or gives nothing. */
export type Oracle = (chain: Link[], site: Site, node: Syntax) => Assertion[] | undefined;

export interface Check {
  subject: Syntax | undefined;
  matcher: string;
  expected: Syntax[];
  /** The matcher in words, where it is an operator or a chain. */
  meaning?: string;
  negated?: boolean;
  kind?: Assertion['kind'];
}

const STATUS = /status|\.code$|exit_?code|returncode/i;
const TYPE_OR_CONSTANT = /^(?:[\w$]+\.)*[A-Z][\w$.]*$/;
const WILDCARD = /\b(?:expect\.(?:any|anything|\w+Containing|stringMatching)\b|ANY\b|any[A-Z]?\w*\(\))/;
const ANY_ERROR = /^(?:Error|Exception|BaseException|Throwable)$/;

export function check(
  site: Site,
  { subject, matcher, expected, meaning = matcher, negated = false, kind }: Check,
): Assertion {
  const words = identifierWords(meaning);
  const flipped = words.some((word) => NEGATIONS.has(word)) !== negated;
  const key = words.filter((word) => !FILLERS.has(word) && !NEGATIONS.has(word)).join('');
  const values = expectedValues(expected, site);
  const named = Object.entries(KINDS).find(([, cues]) => words.some((word) => cues.has(word)))?.[0];
  const sort = kind ?? (named as Assertion['kind'] | undefined);
  const text = quote(subject);
  const strength =
    sort === 'error' ? errorStrength(values, expected, flipped) : valueStrength(key, expected, flipped, sort);
  return {
    line: site.line,
    kind: sort ?? subjectKind(text, matcher),
    subject: text,
    origin: subject && originOf(subject, site),
    matcher,
    expected: values,
    computed: (expected.length > 0 && values.length === 0) || undefined,
    strength: !flipped && subject && strength === 'exact' ? selfStrength(subject, expected) : strength,
  };
}

/** A literal, or a name such as `want` or `http.StatusOK`. */
export function looksExpected(node: Syntax): boolean {
  if (literalOf(node) !== undefined || isLiteral(node) || (nameOf(node) && !CONSTRUCTIONS.includes(node.type)))
    return true;
  return /^(?:want|exp)|\.(?:want|exp)/.test(node.text);
}

/** The name of a type or constant. A field of a local variable is none, although Go writes it with a capital. */
function nameOf(node: Syntax): string | undefined {
  const name = (CONSTRUCTIONS.includes(node.type) ? headOf(chainOf(node)) : node.text).replace(/\.class$/, '');
  const isField = node.type === 'selector_expression' && node.chain !== node.text;
  return !isField && literalOf(node) === undefined && TYPE_OR_CONSTANT.test(name) ? name : undefined;
}

function subjectKind(subject: string, matcher: string): Assertion['kind'] {
  if (STATUS.test(subject) || STATUS.test(matcher)) return 'status';
  return holdsError(subject) ? 'error' : 'value';
}

function errorStrength(values: Literal[], expected: Syntax[], negated: boolean): Strength {
  if (negated || expected.length === 0) return 'weak';
  if (values.length > 0 && values.every((value) => ANY_ERROR.test(String(value)))) return 'weak';
  return literalsIn(expected).length > 0 ? 'exact' : 'partial';
}

function valueStrength(key: string, expected: Syntax[], negated: boolean, kind?: Assertion['kind']): Strength {
  const [first] = expected;
  const equality = EQUALITY.has(key) || (key === '' && kind !== 'type');
  if (ABSENCE.has(key) || (equality && first && ABSENCE.has(first.type.replace('_literal', '')))) {
    return negated ? 'weak' : 'exact';
  }
  if (PRESENCE.has(key)) return negated ? 'exact' : 'weak';
  if (negated) return 'partial';
  if (kind === 'snapshot') return 'exact';
  return equality && !expected.some(({ text }) => WILDCARD.test(text)) ? 'exact' : 'partial';
}

// A variable compared with itself may be a test of a custom equality, so only literals make a tautology.
function selfStrength(subject: Syntax, [expected]: Syntax[]): Strength {
  if (subject.text !== expected?.text || subject.text.includes('(')) return 'exact';
  return literalOf(subject) === undefined ? 'weak' : 'tautology';
}

function expectedValues(expected: Syntax[], site: Site): Literal[] {
  const values = expected.flatMap((given) => {
    const node = (given.type === 'identifier' && site.valueOf(given.text)) || given;
    return [nameOf(node) ?? [], literalsIn([node])].flat();
  });
  return [...new Set(values)];
}

function originOf(subject: Syntax, site: Site): string | undefined {
  const value = site.valueOf(/^[\w$]*/.exec(subject.text)?.[0] ?? '');
  return value && [...CALLS, ...CONSTRUCTIONS].includes(unwrap(value).type) ? quote(unwrap(value)) : undefined;
}
