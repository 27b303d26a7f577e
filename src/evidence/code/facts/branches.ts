import { oneLine } from '../../../core/text.js';
import type { Failure } from '../types.js';
import type { Syntax } from './syntax.js';

/** A condition and the code that runs when it holds, in any grammar that the parser has. */
export interface BranchSyntax {
  /** Without the parentheses around it. */
  test: Syntax;
  body: Syntax;
  /** As written, on one line, after Go's initializer if there is one. Ruby's `unless x` gives `!(x)`. */
  condition: string;
  /** The body runs when the test fails. */
  isUnless: boolean;
  /** It chooses between two values, and is no statement. */
  isTernary: boolean;
}

export const BRANCH_TYPES = `if_statement elif_clause else_if_clause if_expression ternary_expression
  conditional_expression if if_modifier elsif unless unless_modifier`.split(/\s+/);
const PARENTHESES = /^(?:parenthesized_(?:expression|statements)|condition_clause)$/;
const BLOCK = /block$|^(?:statement_list|compound_statement|then)$/;
const CLAUSE = /^(?:catch|except|else|case|default)\b/;
const CASE_WITH_TEST = /^case (.+ [!=]= .+|errors\.Is\(.+)$/;
const MAX_HEADING = 300;

export function branchAt(node: Syntax): BranchSyntax | undefined {
  if (!BRANCH_TYPES.includes(node.type)) return undefined;
  // Python's `a if b else c` names none of its parts.
  const [written, body] = node.field('condition')
    ? [node.field('condition'), node.field('consequence') ?? node.field('body')]
    : [node.children[1], node.children[0]];
  if (!written || !body) return undefined;
  const test = withoutParentheses(written);
  const isUnless = node.type.startsWith('unless');
  const text = [node.field('initializer'), test].flatMap((part) => part?.excerpt() ?? []).join('; ');
  return {
    test,
    body,
    condition: isUnless ? `!(${text})` : text,
    isUnless,
    isTernary: /ternary|conditional/.test(node.type),
  };
}

export function withoutParentheses(node: Syntax): Syntax {
  const [inner, second] = PARENTHESES.test(node.type) ? node.children : [];
  return inner && !second ? withoutParentheses(inner) : node;
}

/** The statements of a block, or the lone statement that stands in place of one. */
export function statementsOf(body: Syntax): Syntax[] {
  return BLOCK.test(body.type) ? (body.child('statement_list') ?? body).children : [body];
}

/** What opens the block around a statement: a condition, or a clause such as `except KeyError`. */
export function openerOf(statement: Syntax): Pick<Failure, 'opener'> {
  let block = statement;
  while (block.parent && BLOCK.test(block.parent.type)) block = block.parent;
  const owner = block.parent;
  if (!owner) return {};
  const branch = branchAt(owner);
  if (branch?.body === block) return { opener: { condition: branch.condition } };
  if (branch || owner.type === 'else_clause') return { opener: elseOf(branch ? owner : owner.parent) };
  const first = owner.children.find((child) => child === block || /statement$|declaration$/.test(child.type));
  const heading = oneLine(owner.text.slice(0, Math.min((first ?? block).start - owner.start, MAX_HEADING))).replace(
    / ?:(?: (?:#|\/\/).*)?$/,
    '',
  );
  const [, condition] = CASE_WITH_TEST.exec(heading) ?? [];
  if (condition) return { opener: { condition } };
  return CLAUSE.test(heading) ? { opener: { clause: heading } } : {};
}

/** Only the `else` of a lone `if` is its condition's opposite. */
function elseOf(node: Syntax | undefined): Failure['opener'] {
  const isChained = node?.role === 'alternative' || node?.parent?.type === 'else_clause' || node?.child('elif_clause');
  const branch = node && !isChained && branchAt(node);
  return branch ? { condition: `not (${branch.condition})` } : { clause: 'else' };
}
