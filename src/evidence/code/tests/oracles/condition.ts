import { identifierWords } from '../../../../core/identifiers.js';
import { holdsError } from '../../facts/errors.js';
import type { Syntax } from '../../facts/syntax.js';
import { CALLS, chainOf } from '../syntax/chain.js';
import { literalOf } from '../syntax/literals.js';
import { field, parts, unwrap } from '../syntax/nodes.js';
import type { Assertion, Strength } from '../types.js';
import { type Check, check, looksExpected, type Site } from './check.js';
import { EQUALITY, FALSITY, FILLERS, NEGATIONS, PREDICATES, TRUTH } from './matchers.js';

const OPPOSITES = [
  ['==', '!='],
  ['===', '!=='],
  ['is', 'is not'],
  ['in', 'not in'],
  ['<', '>='],
  ['>', '<='],
];
const EQUALS = ['==', '===', 'is'];
const UNEQUALS = ['!=', '!==', 'is not'];
const RELATION =
  /^(?:(?:deep)?equals?|contains|includes|(?:starts|ends)with|has(?:prefix|suffix)|isinstance|is|as|search|(?:full)?match(?:es|String)?)$/i;
const ASKS = /^(?:verify|check|validate|test|compare|some|every|allow|delete|\w+(?:ed|able)|(?:accept|support|need)s)$/;
const PACKAGES = /^(?:strings|bytes|slices|maps|reflect|cmp|errors|Objects|Arrays|re)$/;

/** Like `check`, but `assertTrue(a == b)` and `expect(x).toBeTruthy()` are judged by their condition. */
export function judge(site: Site, given: Check): Assertion[] {
  const words = identifierWords(given.meaning ?? given.matcher).filter((word) => !FILLERS.has(word));
  const key = words.filter((word) => !NEGATIONS.has(word)).join('');
  const error = [given.subject, ...given.expected].map(errorTestedIn).find(Boolean);
  if (error && given.expected[0] && literalOf(given.expected[0]) === undefined) return [demandByRow(site, error)];
  if (!given.subject || !(TRUTH.has(key) || FALSITY.has(key))) return [check(site, given)];
  const holds = TRUTH.has(key) !== (words.some((word) => NEGATIONS.has(word)) || given.negated === true);
  const found = condition(site, given.subject, holds);
  // Whoever picks `toBeTruthy` for a call that asks no question settles for any result.
  const settles = holds && /truthy/i.test(given.matcher) && yieldsValue(unwrap(given.subject));
  return settles ? found.map((one) => ({ ...one, strength: 'weak' })) : found;
}

function yieldsValue(node: Syntax): boolean {
  const name = CALLS.includes(node.type) ? chainOf(node).at(-1)?.name : undefined;
  return (
    !!name && !RELATION.test(name) && !identifierWords(name).some((word) => PREDICATES.has(word) || ASKS.test(word))
  );
}

/** What a test requires by demanding that an expression `holds`, or does not. */
export function condition(site: Site, expression: Syntax, holds: boolean): Assertion[] {
  const node = unwrap(expression);
  const [left, right] = parts(node);
  const operator = (field(node, 'operator') ?? field(node, 'operators'))?.type;
  if (left && (node.type === 'not_operator' || operator === '!')) return condition(site, left, !holds);
  if (!left || !right || !operator)
    return [CALLS.includes(node.type) ? predicate(site, node, holds) : truth(site, node, holds)];
  if (!['&&', 'and', '||', 'or'].includes(operator)) return [comparison(site, [left, right], operator, holds)];
  const both = [...condition(site, left, holds), ...condition(site, right, holds)];
  if (['&&', 'and'].includes(operator) === holds) return both;
  return both.map((one) => ({ ...one, strength: one.strength === 'exact' ? 'partial' : one.strength }));
}

/** The `err` of Go's `err != nil` or `err == nil`. */
export function errorTestedIn(test: Syntax | undefined): Syntax | undefined {
  const [left, right] = parts(test && unwrap(test));
  return left && right?.type === 'nil' && holdsError(left.text) ? left : undefined;
}

/** Each row of a table says whether there must be an error. Those that do are content with any. */
export function demandByRow(site: Site, error: Syntax): Assertion {
  const found = check(site, { subject: error, matcher: '!=', expected: [] });
  return { ...found, kind: 'error', expected: [null], strength: 'weak', byRow: true };
}

function comparison(site: Site, [left, right]: [Syntax, Syntax], written: string, holds: boolean): Assertion {
  const opposite = OPPOSITES.find((pair) => pair.includes(written))?.find((other) => other !== written);
  const matcher = holds ? written : (opposite ?? `not ${written}`);
  // `re.search(pattern, text) is not None` says no more or less than the search.
  if (right.type === 'none' && left.text.startsWith('re.')) return predicate(site, left, UNEQUALS.includes(matcher));
  const error = errorTestedIn(left) ?? errorTestedIn(right);
  if (error) return demandByRow(site, error);
  const membership = matcher === 'in' || matcher === 'not in';
  const equality = EQUALS.includes(matcher) || UNEQUALS.includes(matcher);
  const swapped = membership ? literalOf(left) !== undefined : equality && looksExpected(left) && !looksExpected(right);
  return check(site, {
    subject: swapped ? right : left,
    expected: [swapped ? left : right],
    matcher: membership && swapped ? matcher.replace('in', 'contains') : matcher,
    meaning: equality ? 'equal' : /^[<>]/.test(matcher) ? 'bounded' : matcher,
    negated: UNEQUALS.includes(matcher),
  });
}

function predicate(site: Site, call: Syntax, holds: boolean): Assertion {
  const chain = chainOf(call);
  const { name = '', args = [] } = chain.at(-1) ?? {};
  if (!RELATION.test(name) || args.length === 0) return truth(site, call, holds);
  const receiver = chain.at(-2);
  const [first, ...rest] = receiver && !PACKAGES.test(receiver.name) ? [receiver.node, ...args] : args;
  const swapped =
    first !== undefined &&
    (receiver?.name === 're' || (EQUALITY.has(identifierWords(name).at(-1) ?? '') && looksExpected(first)));
  return check(site, {
    subject: swapped ? rest[0] : first,
    expected: swapped ? [first] : rest,
    matcher: holds ? name : `not ${name}`,
    kind: receiver?.name === 'errors' ? 'error' : undefined,
  });
}

function truth(site: Site, node: Syntax, holds: boolean): Assertion {
  const matcher = holds ? 'truthy' : 'falsy';
  return { ...check(site, { subject: node, matcher, expected: [] }), strength: truthStrength(node, holds, site) };
}

function truthStrength(node: Syntax, holds: boolean, site: Site): Strength {
  const value = literalOf(node);
  // A constant that always fails marks a line that must not be reached.
  if (value !== undefined) return Boolean(value) === holds ? 'tautology' : 'partial';
  if (holds && node.type === 'tuple') return 'tautology';
  // Where a condition must be a boolean, requiring it pins its value.
  if (site.typed) return 'exact';
  // A field that is only required to hold may be a flag, so only a bare result is known to be checked weakly.
  const held = site.valueOf(node.text);
  const answers =
    node.type !== 'identifier' ||
    (held && !yieldsValue(unwrap(held))) ||
    identifierWords(node.text).some((word) => PREDICATES.has(word));
  return answers || !holds ? 'partial' : 'weak';
}
