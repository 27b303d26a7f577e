import type { Syntax } from '../facts/syntax.js';
import { type Link, namesOf } from './syntax/chain.js';
import { literalOf, stringOf } from './syntax/literals.js';
import { ancestor, FUNCTIONS, field, quote } from './syntax/nodes.js';
import type { Smell } from './types.js';

const SLEEP = /^(?:(?:time|asyncio|anyio|Thread|TimeUnit\.\w+)\.)?[sS]leep$|\.(?:waitForTimeout|wait_for_timeout)$/;
const WAIT_FOR_NUMBER = /^(?:cy\.wait|browser\.pause|delay|wait|setTimeout)$/;
const LOOPS = ['for_statement', 'while_statement', 'do_statement'];
const FINDER = /^(?:locator|\$\$?|waitForSelector|wait_for_selector|xpath|cssSelector|query_selector)$/;
const ROOTED_FINDER = /^(?:cy|page)\..*\b(?:get|find|click|fill)$|^(?:cy|page)\.(?:get|click|fill)$/;
const BRITTLE = {
  xpath: /^(?:xpath=|\(?\/\/?\w)/,
  position: /:nth-|:(?:first|last)-(?:child|of-type)|:eq\(|>> *nth=/,
  styling: /(?:^|[\s>+~,])[a-z]*\d?\.[a-z_-][\w-]/i,
  structure: /(?:^|\s)(?:div|span)\s*>|>\s*(?:div|span)\b/,
};
const QUOTED_PART = /\[[^\]]{0,200}\]|"[^"]{0,200}"|'[^']{0,200}'|^text=.*/g;

export function smellsOf(chain: Link[], node: Syntax): Smell[] {
  if (sleeps(chain, node)) return [{ line: node.line, kind: 'sleep', text: quote(node) }];
  return chain.flatMap(({ name, args: [first] = [] }, index) => {
    const selector = stringOf(first)?.replace(QUOTED_PART, '');
    if (!first || !selector || !(FINDER.test(name) || ROOTED_FINDER.test(namesOf(chain.slice(0, index + 1)))))
      return [];
    // `fill` on a locator takes a value, where on the page it takes a selector.
    if (index > 1 && name === 'fill') return [];
    const brittle = Object.values(BRITTLE).some((pattern) => pattern.test(selector));
    return brittle ? [{ line: first.line, kind: 'locator', text: quote(first) }] : [];
  });
}

function sleeps(chain: Link[], node: Syntax): boolean {
  const name = namesOf(chain);
  const args = chain.at(-1)?.args ?? [];
  // A timer is a sleep only where the test waits for it, as in `await new Promise((done) => setTimeout(done, 50))`.
  const promise = name === 'Promise' && node.parent?.type === 'await_expression' && field(args[0], 'body');
  const timer = promise && /^\{?\s*setTimeout\(\w+, *[1-9]/.test(promise.text);
  const fixed = WAIT_FOR_NUMBER.test(name) && typeof literalOf(args[0]) === 'number';
  if (!timer && !fixed && !SLEEP.test(name)) return false;
  // In a loop it is polling, and zero only yields.
  return literalOf(args[0]) !== 0 && !LOOPS.includes(ancestor(node, [...LOOPS, ...FUNCTIONS])?.type ?? '');
}
