import { BRANCH_TYPES, branchAt, statementsOf, withoutParentheses } from '../../../evidence/code/facts/branches.js';
import type { Syntax } from '../../../evidence/code/facts/syntax.js';
import { operatorOf } from '../../../evidence/code/facts/values.js';
import type { FileFacts } from '../../../evidence/code/types.js';
import { compact, stringsIn } from './identifiers.js';
import type { Clause, Condition, Operator } from './types.js';

// The node types are those of every grammar that the parser has.
const BINARIES = 'binary_expression binary boolean_operator comparison_operator'.split(' ');
const NEGATION = /^(?:not_operator|unary(?:_op)?(?:_expression)?|prefix_unary_expression)$/;
const HOLDS_VALUE =
  /^(?:return_statement|variable_declarator|assignment\w*|expression_list|jsx_expression|arrow_function)$/;
const JOINTS: Record<string, Condition['joint']> = { '&&': 'and', and: 'and', '||': 'or', or: 'or' };
const THROWS = /^(?:throw|raise|return Err|(?:anyhow::)?bail!)(?!\w)/;

const jointOf = (node: Syntax) => (BINARIES.includes(node.type) ? JOINTS[operatorOf(node)] : undefined);
const isOrdering = (text = ''): text is Operator => /^[<>]=?$/.test(text);

/** In the order of their lines. Which of them refuse is left to `withRefusal`. */
export function conditionsIn(root: Syntax): Condition[] {
  const all = [...root.ofType(BRANCH_TYPES).flatMap(ofBranch), ...root.ofType(BINARIES).flatMap(freeStanding)];
  return all.sort((a, b) => a.line - b.line);
}

/** `all` are the file's conditions. In a language without `facts`, only a body that opens by throwing is known to refuse. */
export function withRefusal(condition: Condition, all: Condition[], facts?: FileFacts): Condition {
  const { line, text, body = '' } = condition;
  if (!facts)
    return THROWS.test(body) ? { ...condition, refusal: { message: onlyString(body), exit: body } } : condition;
  const guard = facts.guards.findLast((one) => one.line <= line && line <= one.endLine && one.condition === text);
  // A body with an `if` of its own may leave before it refuses.
  if (!guard || all.some((inner) => inner.body && line < inner.line && inner.line < guard.endLine)) return condition;
  const { outcome, status, exit, message = onlyString(exit) } = guard;
  const fails = status ? status >= 400 : outcome === 'throw' || /(?:Error|Exception)\(/.test(exit);
  return fails ? { ...condition, refusal: { status, message, exit } } : condition;
}

/** Equal for two conditions that test the same and refuse alike, however they are laid out. */
export function conditionKey({ text, refusal }: Condition): string {
  return JSON.stringify([compact(text), refusal?.status, refusal?.message]);
}

function onlyString(code: string): string | undefined {
  const [first, second] = stringsIn(code);
  return second === undefined ? first : undefined;
}

function ofBranch(node: Syntax): Condition[] {
  const found = branchAt(node);
  if (!found) return [];
  const tested = conditionOf(found.test);
  const body = found.isTernary ? undefined : statementsOf(found.body)[0]?.excerpt();
  return [
    { ...tested, text: found.condition, negated: tested.negated !== found.isUnless, body, endLine: found.body.endLine },
  ];
}

/** JSX's `test && <Tag />`, and a comparison whose result is kept. */
function freeStanding(node: Syntax): Condition[] {
  const [left, right] = node.children.map(withoutParentheses);
  if (jointOf(node) === 'and' && left && right?.type.startsWith('jsx_')) return [conditionOf(left)];
  if (!HOLDS_VALUE.test(node.parent?.type ?? '')) return [];
  const condition = conditionOf(node);
  return condition.clauses.some(({ comparison }) => comparison) ? [condition] : [];
}

function conditionOf(test: Syntax): Condition {
  const negated = NEGATION.test(test.type) && /^(?:!|not\b)/.test(test.text);
  const inner = negated ? withoutParentheses(test.children[0] ?? test) : test;
  const joint = jointOf(inner) ?? 'and';
  return {
    text: test.excerpt(),
    clauses: clausesOf(inner, joint),
    joint,
    negated,
    line: test.line,
    endLine: test.endLine,
  };
}

function clausesOf(node: Syntax, joint: Condition['joint']): Clause[] {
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
