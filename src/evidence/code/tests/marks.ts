import type { Syntax } from '../facts/syntax.js';
import { named } from '../facts/values.js';
import type { Mark } from './facts.js';
import { type Link, namesOf } from './syntax/chain.js';
import { literalOf, literalsIn, stringOf } from './syntax/literals.js';
import { ancestor, encloses, field, quote } from './syntax/nodes.js';
import type { Skip } from './types.js';

/** The first state that some mark has wins. */
const STATES: [Skip['state'], RegExp][] = [
  ['skip', /^(?:skip|fixme|Disabled|Ignore)$/],
  ['todo', /^todo$/],
  ['xfail', /^(?:xfail|expectedFailure|fail|fails|failing)$/],
  ['conditional', /^(?:skip_?(?:if|unless)\w*|runIf|importorskip|(?:Enabled|Disabled)(?:On|If|For|In)\w*|build)$/i],
  ['only', /^only$/],
];
const TAGGING = /^(?:tags?|Tags?|Category|build)$/;
/** Only the decorator itself: a mark among its arguments is one row's. */
const PYTEST_MARK = /^(?:\w+\.)*mark\.(?!parametrize|skip|xfail|usefixtures|filterwarnings|asyncio|anyio)/;

const BRANCHES = [
  'if_statement',
  'catch_clause',
  'except_clause',
  'switch_case',
  'expression_case',
  'binary_expression',
];
const SKIPS =
  /^(?:(?:pytest|this|ctx|context|t|test|testInfo)\.(?:skip|fixme|todo|xfail)|self\.skipTest|[tbf]\.Skip(?:f|Now)?)$/;
const ASSUMES = /^(?:pytest\.importorskip|(?:Assum\w+\.)?assum(?:e[A-Z]\w*|ingThat))$/;

export function markOf(name: string, node: Syntax, args: Syntax[] = []): Mark {
  const reason = stringOf(named(args, 'reason')) ?? args.map(stringOf).findLast((text) => text !== undefined);
  return { name, text: quote(node), values: literalsIn(args), reason };
}

/** The mark that a call such as `t.Skip()` makes, in the code of `root`. */
export function skipping(chain: Link[], node: Syntax, root: Syntax): Mark | undefined {
  const path = namesOf(chain);
  const { name = '', args = [] } = chain.at(-1) ?? {};
  if (ASSUMES.test(path)) return { ...markOf('skipIf', node, args), reason: undefined };
  if (!SKIPS.test(path)) return undefined;
  const branch = ancestor(node, BRANCHES);
  const guarded = branch && encloses(root, branch);
  // Playwright and Vitest take a condition before the reason.
  const asks = /^(?:test|ctx|context)/.test(path) && args[0] && literalOf(args[0]) === undefined;
  const state = /^(?:xfail|todo)$/.test(name) ? name : 'skip';
  const mark = markOf(guarded || asks ? 'skipIf' : state, node, args);
  return guarded ? { ...mark, text: quote(field(branch, 'condition') ?? node) } : mark;
}

export function skipOf(marks: Mark[]): Skip | undefined {
  for (const [state, names] of STATES) {
    const mark = marks.find(({ name }) => names.test(name));
    if (mark) return { state, reason: mark.reason ?? (state === 'conditional' ? mark.text : undefined) };
  }
  return undefined;
}

export function tagsOf(marks: Mark[], titles: string[]): string[] {
  const marked = marks.flatMap(({ name, text, values }) => {
    if (TAGGING.test(name)) return values.map((value) => String(value).replace(/^@/, ''));
    return PYTEST_MARK.test(text) ? [name] : [];
  });
  const written = titles.flatMap((title) => title.match(/(?<=^@|\s@)[\p{L}\p{N}_.:-]+(?![^\s,)])/gu) ?? []);
  return [...new Set([...marked, ...written])];
}
