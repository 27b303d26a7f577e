import { isErrorName } from '../facts/errors.js';
import { statusNamed } from '../facts/statuses.js';
import type { Syntax } from '../facts/syntax.js';
import type { Dialect } from '../types.js';
import type { Body } from './facts.js';
import { skipping } from './marks.js';
import { mockOf } from './mocks.js';
import type { Site } from './oracles/check.js';
import { condition } from './oracles/condition.js';
import { OPENER } from './oracles/expect-chain.js';
import { ORACLES } from './oracles/index.js';
import { smellsOf } from './smells.js';
import { CALLS, CONSTRUCTIONS, chainOf, headOf, type Link } from './syntax/chain.js';
import { literalOf, literalsIn } from './syntax/literals.js';
import { ancestor, encloses, FUNCTIONS, field, isFunction, parts, quote } from './syntax/nodes.js';
import type { Assertion } from './types.js';

const BINDINGS = [
  'variable_declarator',
  'assignment',
  'assignment_expression',
  'short_var_declaration',
  'assignment_statement',
  'const_spec',
  'var_spec',
];
const ROUTINES = [
  'function_definition',
  'function_declaration',
  'method_definition',
  'method_declaration',
  ...FUNCTIONS,
];
const NAMES = ['identifier', 'field_identifier', 'property_identifier', 'type_identifier'];
const THROWS = ['throw_statement', 'raise_statement'];
const TYPE_ERROR_EXPECTED = /^\/[/*]\s*@ts-expect-error/;

/** What a stretch of code checks, replaces and calls. */
export function readBody(nodes: Syntax[], dialect: Dialect): Body {
  const [literals, failureNames] = [literalsIn(nodes), failureNamesIn(nodes)];
  const body: Body = { assertions: [], mocks: [], smells: [], literals, failureNames, calls: [], marks: [] };
  const values = new Map<string, Syntax>();
  const seen = new Set<Syntax>();
  const wanted = [...CALLS, ...CONSTRUCTIONS, ...BINDINGS, ...THROWS, 'assert_statement'];
  // Chai's `expect(x).to.be.true` ends in no call.
  if (dialect === 'javascript') wanted.push('member_expression', 'comment');
  for (const root of nodes) {
    if (root.type === 'identifier' && isCallback(root))
      body.calls.push({ name: root.text, line: root.line, values: [], arity: 0, delegated: true });
    for (const node of root.ofType(wanted)) {
      if (seen.has(node)) continue;
      const site = {
        line: node.line,
        typed: dialect === 'go' || dialect === 'java',
        valueOf: (name: string) => values.get(name),
      };
      if (BINDINGS.includes(node.type)) bind(node, values);
      else if (node.type === 'comment' || node.type.endsWith('_statement'))
        body.assertions.push(...statement(node, root, site));
      else readChain(node, { root, site, dialect, body, seen });
    }
  }
  return body;
}

function failureNamesIn(nodes: Syntax[]): string[] {
  const names = new Set(nodes.flatMap((node) => node.ofType(NAMES)).map(({ text }) => text));
  return [...names].filter(
    (name) =>
      (isErrorName(name) && !/^(?:Error|Exception)$/.test(name)) || (/^[A-Z]/.test(name) && statusNamed(name, true)),
  );
}

interface BodyContext {
  root: Syntax;
  site: Site;
  dialect: Dialect;
  body: Body;
  seen: Set<Syntax>;
}

function readChain(node: Syntax, { root, site, dialect, body, seen }: BodyContext): void {
  const chain = chainOf(node);
  const held = heldExpectation(chain, site);
  for (const link of chain) {
    seen.add(link.node);
    if (link.args) seen.add(field(link.node, 'function') ?? link.node);
  }
  const call = chain.find(({ args }) => args);
  if (!call && !held && !chain.some(({ name }) => name === 'should')) return;
  let found: Assertion[] | undefined;
  for (const oracle of ORACLES[dialect]) found ??= oracle(held ?? chain, site, node);
  body.assertions.push(...(found ?? []));
  // A wait inside a fake or a handler plays a slow dependency.
  body.smells.push(...smellsOf(chain, node).filter(({ kind }) => kind !== 'sleep' || !isNested(node, root)));
  const mock = mockOf(chain, node);
  if (mock) body.mocks.push(mock);
  const skip = skipping(chain, node, root);
  if (skip) body.marks.push(skip);
  const name = headOf(chain);
  if (!call?.args || name.startsWith('?')) return;
  if (found && (call === chain.findLast(({ args }) => args) || OPENER.test(chain[0]?.name ?? ''))) return;
  const delegated = dialect === 'go' ? call.args.some(({ text }) => text === 't') : root === node && isCallback(node);
  body.calls.push({
    name,
    target: call.node.chain.replace(/\(\)$/, ''),
    line: site.line,
    values: call.args.map(literalOf).filter((value) => value !== undefined),
    arity: call.args.length,
    delegated: delegated || undefined,
  });
}

/** After `const check = expect(x)`, the chain `check.toBe(4)` is `expect(x).toBe(4)`. */
function heldExpectation([root, ...rest]: Link[], site: Site): Link[] | undefined {
  const value = root && !root.args && rest.length > 0 ? site.valueOf(root.name) : undefined;
  const start = value ? chainOf(value) : [];
  return start.at(-1)?.args && OPENER.test(start.at(-1)?.name ?? '') ? [...start, ...rest] : undefined;
}

function bind(node: Syntax, values: Map<string, Syntax>): void {
  const target = field(node, 'name') ?? field(node, 'left');
  const given = field(node, 'value') ?? field(node, 'right');
  if (!target || !given) return;
  const sources = given.type === 'expression_list' ? parts(given) : [given];
  const names = target.type === 'identifier' ? [target] : /pattern|list/.test(target.type) ? parts(target) : [];
  for (const [index, name] of names.entries()) values.set(name.text, sources[index] ?? sources[0] ?? given);
}

function statement(node: Syntax, root: Syntax, site: Site): Assertion[] {
  const [first] = parts(node);
  if (node.type === 'assert_statement') return first ? condition(site, first, true) : [];
  if (node.type === 'comment') {
    if (!TYPE_ERROR_EXPECTED.test(node.text)) return [];
    return [
      {
        line: site.line,
        kind: 'type',
        subject: quote(node.parent?.children.find(({ start }) => start >= node.end)),
        matcher: '@ts-expect-error',
        expected: [],
        strength: 'partial',
      },
    ];
  }
  // `if (wrong) throw …` is a check in the test itself, but the behaviour of a fake in a function inside it.
  const branch = ancestor(node, ['if_statement', ...ROUTINES]);
  const test = field(branch, 'condition');
  if (!branch || !test) return [];
  // A method that refuses its arguments is one of a fake as well. What a request's callback throws fails the test.
  const owner = ancestor(node, ROUTINES);
  const isCheck = /\.(?:expect|end|then)$/.test(field(owner?.parent?.parent, 'function')?.text ?? '');
  if ((isNested(branch, root) && !isCheck) || (owner?.type.startsWith('method_') && !node.text.includes('Assert')))
    return [];
  return condition(site, test, !encloses(field(branch, 'consequence') ?? branch, node));
}

/** It stands where a test's function would: `it('title', run)` or `it('title', runWith(2))`. */
function isCallback(node: Syntax): boolean {
  const args = /^argument/.test(node.parent?.type ?? '') ? parts(node.parent) : [];
  return args.length > 1 && args.at(-1) === node && !args.some(isFunction);
}

/** It stands in a function that the code of `root` declares. */
function isNested(node: Syntax, root: Syntax): boolean {
  const owner = ancestor(node, ROUTINES);
  return !!owner && owner !== root && encloses(root, owner);
}
