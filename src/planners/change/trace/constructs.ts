import type { Node } from 'web-tree-sitter';
import { oneLine } from '../../../core/text.js';
import type { CodeSymbol } from '../../../evidence/code/types.js';
import type { Branch, Clause, Operator } from './types.js';

export type Declaration = Pick<CodeSymbol, 'file' | 'name' | 'owner' | 'kind' | 'line' | 'endLine'>;

export interface Constructs {
  branches: Branch[];
  calls: { callee: string; line: number }[];
}

// The node types are those of every grammar that the parser has.
const CONDITIONALS = `if_statement elif_clause else_if_clause if_expression ternary_expression conditional_expression
  if if_modifier elsif unless unless_modifier`.split(/\s+/);
const BINARIES = 'binary_expression binary boolean_operator comparison_operator'.split(' ');
const CALLS = 'call call_expression new_expression method_invocation'.split(' ');
const FUNCTIONS = 'method singleton_method function_item function_definition method_declaration'.split(' ');
const TYPES = /^(?:class|module|impl_item|class_declaration)$/;
const PARENTHESES = /^(?:parenthesized_(?:expression|statements)|condition_clause)$/;
const NEGATION = /^(?:not_operator|unary(?:_op)?(?:_expression)?|prefix_unary_expression)$/;
const HOLDS_VALUE =
  /^(?:return_statement|variable_declarator|assignment\w*|expression_list|jsx_expression|arrow_function)$/;
const JOINTS: Record<string, Branch['joint']> = { '&&': 'and', and: 'and', '||': 'or', or: 'or' };
const COMMENT_LINE = /^[ \t]*(?:\/\/|# ).*$/gm;
const BLOCK = /block$|^(?:statement_list|compound_statement|then)$/;
const MAX_TEXT = 400;
const MAX_OPENING = 65;
const MAX_CLAUSES = 20;

const textOf = (node?: Node | null) =>
  oneLine(node?.text.slice(0, MAX_TEXT * 4).replace(COMMENT_LINE, '') ?? '').slice(0, MAX_TEXT);
const operandsOf = (node: Node) => node.namedChildren.filter(({ type }) => !type.endsWith('comment'));
const jointOf = (node: Node) => JOINTS[node.childForFieldName('operator')?.text ?? ''];
const isOrdering = (text = ''): text is Operator => /^[<>]=?$/.test(text);

/** The conditions and calls between two lines. */
export function constructsIn(root: Node, line: number, endLine: number): Constructs {
  const within = (types: string[]) =>
    root
      .descendantsOfType(types, { row: line - 1, column: 0 }, { row: endLine, column: 0 })
      .filter(({ isNamed }) => isNamed);
  return {
    branches: [...within(CONDITIONALS).flatMap(conditional), ...within(BINARIES).flatMap(freeStanding)].sort(
      (a, b) => a.line - b.line,
    ),
    calls: within(CALLS).flatMap(call),
  };
}

/** The named functions of a language whose symbols are not read. */
export function functionsIn(file: string, root: Node): Declaration[] {
  return root.descendantsOfType(FUNCTIONS).flatMap((node) => {
    const name =
      node.childForFieldName('name') ?? node.childForFieldName('declarator')?.childForFieldName('declarator');
    if (!name || /[\s(]/.test(name.text)) return [];
    const holder = node.parent?.parent;
    const owner = TYPES.test(holder?.type ?? '')
      ? (holder?.childForFieldName('name') ?? holder?.childForFieldName('type'))
      : undefined;
    return {
      file,
      name: name.text,
      owner: owner?.text,
      kind: 'function',
      line: node.startPosition.row + 1,
      endLine: node.endPosition.row + 1,
    };
  });
}

function conditional(node: Node): Branch[] {
  const [first, second] = operandsOf(node);
  const test = node.childForFieldName('condition') ?? second;
  const isPythonTernary = !node.childForFieldName('condition');
  const body = node.childForFieldName('consequence') ?? node.childForFieldName('body') ?? (isPythonTernary && first);
  if (!test || !body) return [];
  const isTernary = /ternary|conditional/.test(node.type);
  const form = bare(body).type.startsWith('jsx_') ? 'markup' : isTernary ? 'value' : 'if';
  const branch = branchOf(form, test, body);
  if (node.type.startsWith('unless'))
    return [{ ...branch, condition: `!(${branch.condition})`, negated: !branch.negated }];
  const initializer = textOf(node.childForFieldName('initializer'));
  return [initializer ? { ...branch, condition: `${initializer}; ${branch.condition}` } : branch];
}

/** JSX's `test && <Tag />`, and a comparison whose result is kept. */
function freeStanding(node: Node): Branch[] {
  const [left, right] = [node.childForFieldName('left'), node.childForFieldName('right')];
  if (jointOf(node) === 'and' && left && right && bare(right).type.startsWith('jsx_'))
    return [branchOf('markup', left, bare(right))];
  if (!HOLDS_VALUE.test(node.parent?.type ?? '')) return [];
  const branch = branchOf('value', node, node);
  return branch.clauses.some(({ comparison }) => comparison) ? [branch] : [];
}

function branchOf(form: Branch['form'], written: Node, body: Node): Branch {
  const test = bare(written);
  const negated = NEGATION.test(test.type) && /^(?:!|not)$/.test(test.firstChild?.text ?? '');
  const inner = negated ? bare(test.lastChild ?? test) : test;
  const joint = jointOf(inner) ?? 'and';
  return {
    form,
    condition: textOf(test),
    clauses: clausesOf(inner, joint),
    joint,
    negated,
    body: openingOf(body),
    within: [],
    line: test.startPosition.row + 1,
    endLine: test.endPosition.row + 1,
    bodyEndLine: body.endPosition.row + 1,
  };
}

function openingOf(body: Node): string {
  const [first, ...rest] = BLOCK.test(body.type) ? operandsOf(body) : [];
  if (!first) return textOf(body);
  if (rest.length === 0) return openingOf(first);
  const last = textOf(rest.at(-1));
  return `${textOf(first).slice(0, MAX_OPENING)} …${last.length < MAX_OPENING ? ` ${last}` : ''}`;
}

function bare(node: Node): Node {
  const [inner, second] = PARENTHESES.test(node.type) ? operandsOf(node) : [];
  return inner && !second ? bare(inner) : node;
}

function clausesOf(node: Node, joint: Branch['joint'], depth = 0): Clause[] {
  const operands = operandsOf(node);
  if (jointOf(node) === joint && depth < MAX_CLAUSES)
    return operands.flatMap((operand) => clausesOf(bare(operand), joint, depth + 1));
  const operators = node.children.filter(({ isNamed }) => !isNamed).map(({ text }) => text);
  // Python's `1 <= size <= 9` is two comparisons that must both hold.
  const isComparison =
    BINARIES.includes(node.type) && operators.every(isOrdering) && (operators.length === 1 || joint === 'and');
  if (!isComparison) return [{ text: textOf(node) }];
  return operators.map((operator, at) => {
    const [left, right] = [textOf(operands[at]), textOf(operands[at + 1])];
    return { text: `${left} ${operator} ${right}`, comparison: { left, operator, right } };
  });
}

function call(node: Node): Constructs['calls'] {
  const args = node.childForFieldName('arguments');
  const length = args ? args.startIndex - node.startIndex : Infinity;
  const callee = length < MAX_TEXT ? node.text.slice(0, length).replace(/^new /, '') : '';
  return /^[\w$.]+$/.test(callee) ? [{ callee, line: node.startPosition.row + 1 }] : [];
}
