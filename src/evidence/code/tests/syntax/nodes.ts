import type { Syntax } from '../../facts/syntax.js';

export const FUNCTIONS = [
  'arrow_function',
  'function_expression',
  'generator_function',
  'lambda',
  'func_literal',
  'lambda_expression',
];
const WRAPPERS = new Set([
  'await_expression',
  'await',
  'parenthesized_expression',
  'non_null_expression',
  'as_expression',
  'satisfies_expression',
]);
const LONGEST_QUOTE = 120;

export function field(node: Syntax | undefined, name: string): Syntax | undefined {
  return node?.written.find(({ role }) => role === name);
}

/** Named children, without comments. */
export function parts(node: Syntax | undefined): Syntax[] {
  return node?.children ?? [];
}

/** The expression inside parentheses, casts and `await`. */
export function unwrap(node: Syntax): Syntax {
  const inner = WRAPPERS.has(node.type) ? parts(node)[0] : undefined;
  return inner ? unwrap(inner) : node;
}

export function isFunction(node: Syntax | undefined): boolean {
  return node !== undefined && FUNCTIONS.includes(node.type);
}

export function encloses(outer: Syntax, inner: Syntax): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function linesOf(node: Syntax, start = node): { line: number; endLine: number } {
  return { line: start.line, endLine: node.lineAt(node.end - node.start) };
}

/** The code on one line, cut where it is long. */
export function quote(node: Syntax | undefined): string {
  return node?.excerpt(LONGEST_QUOTE) ?? '';
}

export function ancestor(node: Syntax, types: string[]): Syntax | undefined {
  let outer = node.parent;
  while (outer && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}
