import type { Syntax } from '../../facts/syntax.js';
import { chainOf, type Link, namesOf } from '../syntax/chain.js';
import { stringOf } from '../syntax/literals.js';
import { quote } from '../syntax/nodes.js';
import type { Assertion } from '../types.js';
import { check, type Site } from './check.js';
import { judge } from './condition.js';

export const OPENER = /^(?:expect(?:TypeOf)?|Expect|assertThat\w*|assert_that)$/;
const OPENER_KINDS: [RegExp, Assertion['kind']][] = [
  [/TypeOf$/, 'type'],
  [/Thrown|Exception/, 'error'],
];
const HOLDER = /^(?:t|g|ctx|context|chai|vitest|softly|Assertions|MatcherAssert|Truth|Assert)$/;
const NO_CHECK = /^(?:as|describedAs|withFailMessage|extracting|using\w+|ignoring\w+|then|catch|and|with|deep|which)$/;
const CHAI_PROPERTY = /^(?:true|false|null|undefined|ok|empty|exist|NaN|called\w*|fulfilled|rejected|frozen|finite)$/;
const WEB_FIRST =
  /^to(?:Be(?:Visible|Hidden|Checked|Enabled|Disabled|Editable|Focused|Attached)|(?:Have|Contain)(?:Text|Title|URL|Count|Value|Screenshot))$/;
const LOCATOR = /\bpage\b|\.locator\(|\.getBy[A-Z]/;

/** `expect(x).toBe(y)`, Chai's and Cypress's `should`, Gomega, AssertJ and Hamcrest. */
export function expectChain(chain: Link[], site: Site, node: Syntax): Assertion[] | undefined {
  const should = chain.findIndex(({ name }, index) => name === 'should' && index > 0);
  if (should !== -1 && chain[should]?.args) return cypress(chain, should, site);
  if (should !== -1) return matchers(chain[should - 1]?.node, chain.slice(should), site);
  const start = HOLDER.test(chain[0]?.name ?? '') ? 1 : 0;
  // In Python, a bare `expect(x)` is the project's own helper.
  if (!OPENER.test(chain[start]?.name ?? '') || (node.type === 'call' && chain.length === 1)) return undefined;
  const variant = /^(?:soft|poll|element)$/.test(chain[start + 1]?.name ?? '') && !chain[start]?.args ? 1 : 0;
  const { name = '', args } = chain[start + variant] ?? {};
  return args ? expectation(name, args, chain.slice(start + variant + 1), site, node) : [];
}

function expectation(name: string, args: Syntax[], links: Link[], site: Site, node: Syntax): Assertion[] {
  const [subject] = args;
  if (links.length === 0 && args.length > 1 && name.startsWith('assert')) return hamcrest(args, site);
  const found = matchers(subject, links, site);
  const stands = node.parent?.type === 'expression_statement' && !/^(?:assert|expect)/.test(quote(subject));
  if (found.length === 0) return stands ? [neverChecked(subject, links, site)] : [];
  const words = links.map((link) => link.name);
  const locator = LOCATOR.test(`${quote(subject)} ${found[0]?.origin}`) && words.some((word) => WEB_FIRST.test(word));
  const promised = locator || name === 'poll' || words.some((word) => /^(?:resolves|rejects|eventually)$/.test(word));

  const unawaited = (promised && isDropped(node, links)) || undefined;
  const kind = OPENER_KINDS.find(([opener]) => opener.test(name))?.[1] ?? (locator ? 'element' : undefined);
  return found.map((one) => ({ ...one, kind: kind ?? one.kind, unawaited }));
}

/** The chain's promise goes nowhere: it is not awaited, returned, stored or ended with a callback. */
export function isDropped(node: Syntax, chain: Link[]): boolean {
  return node.parent?.type === 'expression_statement' && !chain.some(({ name }) => /^(?:then|end|notify)$/.test(name));
}

function matchers(subject: Syntax | undefined, links: Link[], site: Site): Assertion[] {
  const negated = links.some(({ name }) => /^(?:not|NotTo|ToNot|ShouldNot)$/.test(name));
  const kind = links.some(({ name }) => name === 'rejects') ? 'error' : undefined;
  return links.flatMap(({ name, args, node }, index) => {
    if (NO_CHECK.test(name) || !(args || CHAI_PROPERTY.test(name))) return [];
    const since = links.findLastIndex((link, before) => before < index && link.args) + 1;
    const matcher = namesOf(links.slice(since, index + 1));
    if (/^(?:To|NotTo|ToNot|Should|ShouldNot)$/.test(name) && subject)
      return hamcrest([subject, args?.[0] ?? node], site, negated);
    if (/^an?$/.test(name)) return [check(site, { subject, matcher, expected: args ?? [], kind: 'type' })];
    const pinned = /^(?:true|false)$/.test(name);
    const meaning = pinned ? 'equal' : name === 'ok' ? 'truthy' : name;
    const found = judge(site, { subject, matcher, meaning, expected: args ?? [], negated, kind });
    return found.map((one) => (pinned ? { ...one, expected: [name === 'true'] } : one));
  });
}

function hamcrest(args: Syntax[], site: Site, negated = false): Assertion[] {
  const names: string[] = [];
  let expected = args.slice(-1);
  for (
    let link = lastCall(expected[0]);
    link;
    link = /^(?:is|not)$/.test(link.name) ? lastCall(expected[0]) : undefined
  ) {
    names.push(link.name);
    expected = link.args ?? [];
  }
  const meaning = names.join(' ').replace(/Value$/, '');
  return judge(site, { subject: args.at(-2), matcher: names.join('.'), meaning, expected, negated });
}

function lastCall(node: Syntax | undefined): Link | undefined {
  const link = node && chainOf(node).at(-1);
  return link?.args ? link : undefined;
}

function cypress(chain: Link[], first: number, site: Site): Assertion[] {
  return chain.slice(first).flatMap(({ name, args = [] }) => {
    const matcher = stringOf(args[0]);
    if (!/^(?:should|and)$/.test(name) || matcher === undefined) return [];
    const found = check(site, { subject: chain[first - 1]?.node, matcher, expected: args.slice(1) });
    // That an element exists is the very thing that such a test looks for.
    return [matcher.endsWith('exist') ? { ...found, kind: 'element', strength: 'partial' } : found];
  });
}

function neverChecked(subject: Syntax | undefined, links: Link[], site: Site): Assertion {
  // A Chai plugin may add properties that check; Jest's and Vitest's matchers start with `to` and must be called.
  const uncalled = links.length === 0 || /^to[A-Z]/.test(links.at(-1)?.name ?? '');
  const found = check(site, { subject, matcher: namesOf(links), expected: [] });
  return { ...found, strength: uncalled ? 'tautology' : 'partial' };
}
