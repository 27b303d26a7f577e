import type { Syntax } from '../../facts/syntax.js';
import { chainOf, type Link, namesOf } from '../syntax/chain.js';
import { literalOf } from '../syntax/literals.js';
import { isFunction } from '../syntax/nodes.js';
import type { Assertion } from '../types.js';
import { check, type Site } from './check.js';
import { isDropped } from './expect-chain.js';

const EXPECTATION = /^(?:expect|andExpect(?:All)?|expectStatus|expectBody|expectHeader|statusCode)$/;
const CALLBACK = /^(?:done|cb|callback|next)$/;
const STATUS_NAME = /^status\.is(\w+)$/;

/** The expectations chained to a request by supertest, MockMvc and REST Assured. */
export function httpChain(chain: Link[], site: Site, node: Syntax): Assertion[] | undefined {
  const first = chain.findIndex(({ name, args }, index) => index > 0 && args && EXPECTATION.test(name));
  if (first === -1) return undefined;
  const subject = chain[first - 1]?.node;
  // REST Assured's `body` sets the request's before `then`, and checks the response's after it.
  const checksBody = site.typed && chain.slice(0, first).some(({ name }) => name === 'then');
  const links = chain.slice(first).filter(({ name }) => EXPECTATION.test(name) || (checksBody && name === 'body'));
  const isCallback = (arg: Syntax) => isFunction(arg) || CALLBACK.test(arg.text);
  const ended = links.some(({ args = [] }) => args.slice(1).some(isCallback));
  // A request kept in a variable may be sent by a later statement.
  const unsent = !site.typed && !ended && first > 1 && isDropped(node, chain);
  return links.flatMap(({ name, args = [] }) => {
    const expected = args.filter((arg) => !isCallback(arg));
    if (!expected[0]) return [];
    const inner = namesOf(chainOf(expected[0]));
    const named = STATUS_NAME.exec(inner)?.[1];
    const status = typeof literalOf(expected[0]) === 'number' || inner.startsWith('status.');
    const meaning = expected.some(({ type }) => type === 'regex') ? 'match' : 'equal';
    const found = check(
      { ...site, line: expected[0].line },
      { subject, matcher: name, meaning, expected, kind: status ? 'status' : 'value' },
    );
    return [{ ...found, expected: named ? [named] : found.expected, unawaited: unsent || undefined }];
  });
}
