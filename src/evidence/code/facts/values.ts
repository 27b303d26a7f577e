import type { Syntax } from './syntax.js';

export const STRINGS = [
  'string',
  'template_string',
  'string_literal',
  'interpreted_string_literal',
  'raw_string_literal',
];
const JOINS = new Set(['binary_expression', 'binary_operator', 'concatenated_string']);
const WRAPPERS = new Set(['parenthesized_expression', 'jsx_expression', 'as_expression', 'literal_element']);
const LISTS = new Set(['array', 'list', 'tuple', 'set', 'element_value_array_initializer']);
const PAIRS = new Set(['pair', 'keyword_argument', 'keyed_element', 'element_value_pair', 'jsx_attribute']);
const INTERPOLATIONS = new Set(['template_substitution', 'interpolation']);
const QUOTED = /^[a-zA-Z]{0,2}("""|'''|["'`])([\s\S]*)\1$/;
const SCALAR =
  /^(number|integer|float|true|false|(?:int|float|rune|character|\w+_integer|\w+_floating_point)_literal)$/;
const ARITHMETIC = /^(binary|unary|parenthesized|as)_(expression|operator)$/;
const MAX_DEPTH = 12;
export const NAME = /^[A-Za-z_$][\w$]*$/;

export function isString(node: Syntax): boolean {
  return STRINGS.includes(node.type);
}

/**
 * The text of a string, through this file's constants and concatenation. A part that is only known at run time is
 * worded by `unknown`, and is left out by default.
 */
export function stringOf(
  node: Syntax | undefined,
  unknown: (part: Syntax) => string = () => '',
  depth = 0,
): string | undefined {
  if (!node || depth > MAX_DEPTH) return undefined;
  if (isString(node)) return QUOTED.exec(node.text)?.[2];
  if (node.value) return stringOf(node.value, unknown, depth + 1);
  if (WRAPPERS.has(node.type)) return stringOf(node.children[0], unknown, depth + 1);
  if (!JOINS.has(node.type)) return undefined;
  const parts = node.children.map((part) => stringOf(part, unknown, depth + 1));
  if (parts.every((part) => part === undefined)) return undefined;
  if (node.type !== 'concatenated_string' && operatorOf(node) !== '+') return parts[0];
  return node.children.map((part, index) => parts[index] ?? unknown(part)).join('');
}

/** A string with `${name}` for each part that another file may define, or that only a run would give. */
export function pathOf(node: Syntax | undefined, depth = 0): string | undefined {
  if (!node || depth > MAX_DEPTH) return undefined;
  const inner = node.value ?? (WRAPPERS.has(node.type) ? node.children[0] : undefined);
  if (inner) return pathOf(inner, depth + 1);
  const partOf = (part: Syntax) => pathOf(part, depth + 1) ?? placeholder(part);
  if (isString(node)) {
    const filled = node.children.reduce(
      (text, { type, children: [part], text: written }) =>
        part && INTERPOLATIONS.has(type) ? text.replace(written, () => partOf(part)) : text,
      node.text,
    );
    return QUOTED.exec(filled)?.[2];
  }
  const isSum = node.type === 'concatenated_string' || (JOINS.has(node.type) && operatorOf(node) === '+');
  return isSum ? node.children.map(partOf).join('') : undefined;
}

export function placeholder(node: Syntax): string {
  const { text } = node.type === 'jsx_expression' ? (node.children[0] ?? node) : node;
  return `\${${/^[\w$.]+$/.test(text) ? text : 'value'}}`;
}

/** What stands between a child and the next. */
export function operatorOf(node: Syntax, after = 0): string {
  const [left, right] = node.children.slice(after);
  return left && right
    ? node.text
        .slice(left.end - node.start, right.start - node.start)
        .replaceAll('\\', '')
        .trim()
    : '';
}

/** The items of a list, or the node itself. */
export function itemsOf(node: Syntax | undefined): Syntax[] {
  const list = node?.value ?? node;
  if (!node || !list) return [];
  return LISTS.has(list.type) ? list.children : [node];
}

export function stringsOf(node: Syntax | undefined): string[] {
  return itemsOf(node).flatMap((item) => stringOf(item) ?? []);
}

/** The value of a keyword argument, attribute or field among `nodes`, or of a key of an object among them. */
export function named(nodes: Syntax[], ...keys: string[]): Syntax | undefined {
  for (const node of nodes.flatMap((one) => (one.type === 'object' ? one.children : one))) {
    const [key, value] = PAIRS.has(node.type) ? node.children : [];
    if (key && keys.includes(isString(key) ? (stringOf(key) ?? '') : key.text)) return value;
  }
  return undefined;
}

/** A literal, or arithmetic with a literal in it. */
export function isLiteral(node: Syntax): boolean {
  if (isString(node) || SCALAR.test(node.type)) return true;
  if (LISTS.has(node.type)) return node.children.length > 0 && node.children.every(isLiteral);
  return ARITHMETIC.test(node.type) && node.children.some(isLiteral) && !node.text.includes('=>');
}

/** `save` of `store.New().save()`. */
export function lastName(chain: string): string {
  return chain.slice(chain.lastIndexOf('.') + 1).replace(/[(){}]/g, '');
}
