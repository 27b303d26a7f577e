import { BRANCH_TYPES, branchAt, statementsOf, withoutParentheses } from '../../../evidence/code/facts/branches.js';
import type { Syntax } from '../../../evidence/code/facts/syntax.js';
import { operatorOf } from '../../../evidence/code/facts/values.js';
import type { CodeSymbol } from '../../../evidence/code/types.js';
import type { Branch, Clause, Operator } from './types.js';

export type Declaration = Pick<CodeSymbol, 'file' | 'name' | 'owner' | 'kind' | 'line' | 'endLine'>;

export interface Constructs {
  branches: Branch[];
  calls: { callee: string; line: number }[];
}

// The node types are those of every grammar that the parser has.
const BINARIES = 'binary_expression binary boolean_operator comparison_operator'.split(' ');
const CALLS = 'call call_expression new_expression method_invocation'.split(' ');
const FUNCTIONS = 'method singleton_method function_item function_definition method_declaration'.split(' ');
const TYPES = /^(?:class|module|impl_item|class_declaration)$/;
const NEGATION = /^(?:not_operator|unary(?:_op)?(?:_expression)?|prefix_unary_expression)$/;
const HOLDS_VALUE =
  /^(?:return_statement|variable_declarator|assignment\w*|expression_list|jsx_expression|arrow_function)$/;
const JOINTS: Record<string, Branch['joint']> = { '&&': 'and', and: 'and', '||': 'or', or: 'or' };
const MAX_TEXT = 400;
const MAX_OPENING = 65;

const jointOf = (node: Syntax) => (BINARIES.includes(node.type) ? JOINTS[operatorOf(node)] : undefined);
const isOrdering = (text = ''): text is Operator => /^[<>]=?$/.test(text);

/** The conditions and calls between two lines. */
export function constructsIn(root: Syntax, line: number, endLine: number): Constructs {
  const nodes = root.descendants((node) => node.endLine < line || node.line > endLine);
  const ofTypes = (types: string[]) => nodes.filter(({ type }) => types.includes(type));
  const branches = [...ofTypes(BRANCH_TYPES).flatMap(conditional), ...ofTypes(BINARIES).flatMap(freeStanding)];
  return { branches: branches.sort((a, b) => a.line - b.line), calls: ofTypes(CALLS).flatMap(call) };
}

/** The named functions of a language whose symbols are not read. */
export function functionsIn(file: string, root: Syntax): Declaration[] {
  return root.ofType(FUNCTIONS).flatMap((node) => {
    const name = (node.field('name') ?? node.field('declarator')?.field('declarator'))?.text;
    if (!name || /[\s(]/.test(name)) return [];
    const holder = node.parent?.parent;
    const owner = holder && TYPES.test(holder.type) ? (holder.field('name') ?? holder.field('type')) : undefined;
    return { file, name, owner: owner?.text, kind: 'function', line: node.line, endLine: node.endLine };
  });
}

function conditional(node: Syntax): Branch[] {
  const found = branchAt(node);
  if (!found) return [];
  const { test, body, condition, isUnless, isTernary } = found;
  const branch = branchOf(isMarkup(body) ? 'markup' : isTernary ? 'value' : 'if', test, body);
  return [{ ...branch, condition, negated: branch.negated !== isUnless }];
}

/** JSX's `test && <Tag />`, and a comparison whose result is kept. */
function freeStanding(node: Syntax): Branch[] {
  const [left, right] = node.children.map(withoutParentheses);
  if (jointOf(node) === 'and' && left && right && isMarkup(right)) return [branchOf('markup', left, right)];
  if (!HOLDS_VALUE.test(node.parent?.type ?? '')) return [];
  const branch = branchOf('value', node, node);
  return branch.clauses.some(({ comparison }) => comparison) ? [branch] : [];
}

function isMarkup(node: Syntax): boolean {
  return withoutParentheses(node).type.startsWith('jsx_');
}

function branchOf(form: Branch['form'], test: Syntax, body: Syntax): Branch {
  const negated = NEGATION.test(test.type) && /^(?:!|not\b)/.test(test.text);
  const inner = negated ? withoutParentheses(test.children[0] ?? test) : test;
  const joint = jointOf(inner) ?? 'and';
  return {
    form,
    condition: test.excerpt(),
    clauses: clausesOf(inner, joint),
    joint,
    negated,
    body: outlineOf(body),
    within: [],
    line: test.line,
    endLine: test.endLine,
    bodyEndLine: body.endLine,
  };
}

function outlineOf(body: Syntax): string {
  const [first = body, ...rest] = statementsOf(withoutParentheses(body));
  const last = rest.at(-1)?.excerpt();
  if (last === undefined) return first.excerpt(MAX_TEXT);
  return `${first.excerpt().slice(0, MAX_OPENING)} …${last.length < MAX_OPENING ? ` ${last}` : ''}`;
}

function clausesOf(node: Syntax, joint: Branch['joint']): Clause[] {
  const operands = node.children;
  if (jointOf(node) === joint) return operands.flatMap((operand) => clausesOf(withoutParentheses(operand), joint));
  const operators = operands.slice(1).map((_, at) => operatorOf(node, at));
  // Python's `1 <= size <= 9` is two comparisons that must both hold.
  const isComparison =
    BINARIES.includes(node.type) && operators.every(isOrdering) && (operators.length === 1 || joint === 'and');
  if (!isComparison) return [{ text: node.excerpt() }];
  return operators.map((operator, at) => {
    const [left = '', right = ''] = [operands[at]?.excerpt(), operands[at + 1]?.excerpt()];
    return { text: `${left} ${operator} ${right}`, comparison: { left, operator, right } };
  });
}

function call(node: Syntax): Constructs['calls'] {
  const length = (node.field('arguments')?.start ?? Infinity) - node.start;
  const callee = length < MAX_TEXT ? node.text.slice(0, length).replace(/^new /, '') : '';
  return /^[\w$.]+$/.test(callee) ? [{ callee, line: node.line }] : [];
}
