import { identifierWords } from '../../../../core/identifiers.js';
import { holdsError } from '../../facts/errors.js';
import type { Syntax } from '../../facts/syntax.js';
import { named } from '../../facts/values.js';
import { chainOf, type Link, namesOf } from '../syntax/chain.js';
import { stringOf } from '../syntax/literals.js';
import { ancestor, field, isFunction, parts } from '../syntax/nodes.js';
import type { Assertion } from '../types.js';
import { check, looksExpected, type Oracle, type Site } from './check.js';
import { condition, judge } from './condition.js';
import { isDropped } from './expect-chain.js';
import { ABSENCE, FALSITY, PRESENCE, TRUTH } from './matchers.js';

const LIBRARY = /^(?:t\.|chai\.|sinon\.)?(?:assert|require|should|Assert|Assertions)(?:\.strict|\.not)?\.\w+$/;
const SUITE_METHOD =
  /^(?:s|suite)\.(?:(?:Require|Assert)\.\w+|(?:Not?)?(?:Equal|Error|Nil|True|False|Len|Contains|Empty)\w*)$/;
// Other names that start with `assert` are a project's own helpers, which are followed.
const BUILT_IN = new RegExp(
  `^(?:self\\.)?assert(?:Is|Not|DoesNot)*(?:${[
    '(?:Array|Iterable|List|Dict|Set|Tuple|Sequence|Count|MultiLine|Almost|JSON|HTML)?Equals?',
    '(?:Greater|Less)(?:Equal)?',
    '(?:Raises|Warns)(?:Regexp?|Message)?',
    'Throws?(?:Exactly)?',
    'True|False|Null|None|Same|In|Instance(?:Of)?|Regex|Contains|Redirects|Logs|LinesMatch|Type|Is|Not',
  ].join('|')})$`,
);
/** AVA's, tap's and tape's. */
const ON_T =
  /^t\.(?:is|not|true|false|truthy|falsy|like|match|regex|same|snapshot|\w*[eE]qual|(?:notT|t)hrows\w*|rejects)$/;
const RAISES = /^(?:pytest\.)?(?:raises|warns|deprecated_call)$/;
const FAILS = /^(?:(?:self|pytest|assert|Assert|Assertions)\.)?fail$/;
const THROWS = /throw|raises|rejects|warns|panics/i;
const SUBJECT_ONLY = /^(?:No)?Error$|^ifError$/;
/** gotest.tools takes an error that must be nil, a condition, or a comparison such as `is.Equal(a, b)`. */
const TAKES_ANY = /^assert\.(?:Check|Assert|NilError)$/;

/** `assert.equal(a, b)`, `self.assertEqual(a, b)`, `assertEquals(b, a)`, `require.Equal(t, b, a)`, `pytest.raises(E)`. */
export function assertCall(order: 'actual first' | 'expected first'): Oracle {
  return (chain, site, node) => {
    const last = chain.findLast((link) => link.args);
    const path = namesOf(chain);
    if (!last?.args) return undefined;
    const args = withoutTesting(last);
    if (FAILS.test(path))
      return [{ ...check(site, { subject: args[0], matcher: 'fail', expected: [] }), strength: 'partial' }];
    if (/^(?:assert|(?:assert|t)\.(?:ok|isOk))$/.test(path) && args[0]) return condition(site, args[0], true);
    if (TAKES_ANY.test(path) && args[0]) return anything(last.name, args[0], site);
    if (![LIBRARY, SUITE_METHOD, BUILT_IN, ON_T, RAISES].some((pattern) => pattern.test(path)) || last.name === 'New')
      return undefined;
    const matcher = path.includes('.not.') ? `not.${last.name}` : last.name;
    if (!THROWS.test(last.name)) return comparing(matcher, args, order === 'expected first', site);
    const unawaited = (/reject/i.test(matcher) && isDropped(node, chain)) || undefined;
    return [{ ...throwing(matcher, args, node, site), unawaited }];
  };
}

/** Go's libraries take the test's `t` first. */
function withoutTesting({ name, args = [] }: Link): Syntax[] {
  return /^[A-Z]/.test(name) && /^(?:(?:\w+\.)?[tT](?:\(\))?|b|tb)$/.test(args[0]?.text ?? '') ? args.slice(1) : args;
}

function anything(matcher: string, given: Syntax, site: Site): Assertion[] {
  const [holder, comparison] = chainOf(given);
  if (comparison?.args && /^(?:is|cmp)$/.test(holder?.name ?? ''))
    return comparing(comparison.name, comparison.args, false, site);
  return matcher === 'NilError' || (holdsError(given.text) && given.type === 'identifier')
    ? comparing('NoError', [given], false, site)
    : condition(site, given, true);
}

function comparing(matcher: string, given: Syntax[], expectedFirst: boolean, site: Site): Assertion[] {
  const ending = identifierWords(matcher).findLast((word) => word !== 'f') ?? '';
  const unary = SUBJECT_ONLY.test(matcher) || [ABSENCE, PRESENCE, TRUTH, FALSITY].some((set) => set.has(ending));
  // JUnit 4 puts its message first.
  const message =
    expectedFirst &&
    matcher.startsWith('assert') &&
    given.length > (unary ? 1 : 2) &&
    stringOf(given[0]) !== undefined &&
    stringOf(given.at(-1)) === undefined;
  const [first, second] = message ? given.slice(1) : given;
  if (unary || !first || !second)
    return judge(site, { subject: first, matcher, expected: [], negated: matcher === 'ifError' });
  const reversed = expectedFirst
    ? /Equal(?!Error)|Eq$|Same|Exactly|InstanceOf|IsType/.test(matcher)
    : /assert(?:Not)?In$/.test(matcher);
  const swapped = looksExpected(first) === looksExpected(second) ? reversed : looksExpected(first);
  return judge(site, { subject: swapped ? second : first, matcher, expected: [swapped ? first : second] });
}

function throwing(name: string, args: Syntax[], node: Syntax, site: Site): Assertion {
  const block = ancestor(node, ['with_statement']);
  const positional = args.filter(({ type }) => type !== 'keyword_argument');
  const action = positional.find(isFunction) ?? (/^(?:throws|rejects|doesNot)/.test(name) ? positional[0] : undefined);
  const message = named(args, 'match');
  const expected = [
    ...positional.filter((arg) => arg !== action).slice(0, /Regex|Message/.test(name) ? 2 : 1),
    ...(message ? [message] : []),
  ];
  const subject = field(action, 'body') ?? action ?? parts(field(block, 'body'))[0] ?? positional[1];
  return check(site, { subject, matcher: name, expected, kind: 'error' });
}
