import type { Syntax } from '../../facts/syntax.js';
import { STRINGS } from '../../facts/values.js';
import type { Literal } from '../types.js';
import { parts } from './nodes.js';

const NUMBERS = [
  'number',
  'integer',
  'float',
  'int_literal',
  'float_literal',
  'decimal_integer_literal',
  'decimal_floating_point_literal',
];
const KEYWORDS: Record<string, Literal> = {
  true: true,
  false: false,
  null: null,
  none: null,
  nil: null,
  null_literal: null,
};
const OPENING_QUOTE = /^[a-z]{0,2}("""|'''|["'`])/i;
const ESCAPED_QUOTE = /\\(["'`\\])/g;
const LONGEST_LITERAL = 200;
export const MOST_LITERALS = 200;

/** A string's text, with interpolations and escapes other than quotes left as written. */
export function stringOf(node: Syntax | undefined): string | undefined {
  if (!node || !STRINGS.includes(node.type)) return undefined;
  const { text } = node;
  const [opening, mark] = OPENING_QUOTE.exec(text) ?? [];
  // TypeScript's type `string` has the same node type as a string.
  return opening && mark ? text.slice(opening.length, -mark.length).replace(ESCAPED_QUOTE, '$1') : undefined;
}

export function literalOf(node: Syntax | undefined): Literal | undefined {
  if (!node) return undefined;
  const { type } = node;
  if (type === 'regex') return node.text;
  if (!NUMBERS.includes(type))
    return Object.hasOwn(KEYWORDS, type) ? KEYWORDS[type] : stringOf(node)?.slice(0, LONGEST_LITERAL);
  const value = Number(node.text.replace(/_|[nlf]$/gi, ''));
  if (!Number.isFinite(value)) return undefined;
  return value !== 0 && node.parent?.text === `-${node.text}` ? -value : value;
}

/** The first distinct literals at any depth. */
export function literalsIn(nodes: Syntax[]): Literal[] {
  const found = new Set<Literal>();
  for (const node of nodes) {
    for (const inner of node.ofType([...STRINGS, ...NUMBERS, 'regex', ...Object.keys(KEYWORDS)])) {
      if (found.size === MOST_LITERALS) return [...found];
      const value = literalOf(inner);
      if (value !== undefined) found.add(value);
    }
  }
  return [...found];
}

/** Stands in a title for a part that only running the code would give. */
const COMPUTED = '{{}}';

/** A title that is no plain string, as a template: `'holds ' + count` gives `holds {{}}`. */
export function templateOf(node: Syntax): string {
  const sides = node.type === 'binary_expression' ? parts(node) : [];
  if (sides.length > 0) return sides.map(templateOf).join('');
  return stringOf(node) ?? COMPUTED;
}

/** A title as its author wrote it, whether it is a string or is computed. */
export function titleOf(node: Syntax | undefined): string {
  return (stringOf(node) ?? node?.text ?? '').replace(/\s*\n\s*/g, ' ');
}
