import type { Clause, Condition, Operator } from './types.js';

const ARITHMETIC = String.raw`-?\d[\d_.]*L?(?: ?(?:\*|<<) ?\d[\d_.]*L?)*`;
const NUMBER = new RegExp(`^${ARITHMETIC}$`);
const ASSIGNMENT = /^\s*((?:\w+[ .]){0,5}?)([A-Za-z_]\w*)(?:: ?[\w[\]]+| +u?(?:int|float)\d*)? *= *([^=].*)$/;
const ENDING = /;?\s*(?:(?:\/\/|#).*)?$/;
const FLIPPED: Record<Operator, Operator> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

/** The value of a decimal literal, a product of them, or one that is shifted left. */
function numberOf(text: string): number | undefined {
  if (!NUMBER.test(text) || /\b0\d/.test(text.replace(/\.\d+/g, '')) || /\*.*<<|<<.*[*<]/.test(text)) return undefined;
  const [product = '', shift = 0] = text.replace(/[_L ]/g, '').split('<<');
  const value = product.split('*').reduce((all, factor) => all * Number(factor), 2 ** Number(shift));
  return Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** The name that a line gives a number to. */
export function numberAssignedIn(line: string): string | undefined {
  const [, , name, written = ''] = ASSIGNMENT.exec(line) ?? [];
  return numberOf(written.replace(ENDING, '')) === undefined ? undefined : name;
}

/** The numbers that a file names and assigns only once. A name in lower case must be declared constant. */
export function constantsIn(lines: string[]): Map<string, number> {
  const constants = new Map<string, number>();
  const assigned = new Set<string>();
  let isInGoBlock = false;
  for (const line of lines) {
    if (/^\S/.test(line)) isInGoBlock = line.startsWith('const (');
    const [, modifiers = '', name, written = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) continue;
    const value = numberOf(written.replace(ENDING, ''));
    const isConstant = isInGoBlock || /\b(?:const|final)\b/.test(modifiers) || !/[a-z]/.test(name);
    if (value !== undefined && isConstant && !assigned.has(name)) constants.set(name, value);
    else constants.delete(name);
    assigned.add(name);
  }
  return constants;
}

/** Gives a bound to each comparison that has a number on exactly one side. */
export function withBounds(condition: Condition, constantOf: (name: string) => number | undefined): Condition {
  const known = (text: string) => numberOf(text) ?? (/^[\w$.:]+$/.test(text) ? constantOf(text) : undefined);
  const bounded = (clause: Clause): Clause => {
    if (!clause.comparison) return clause;
    const { left, operator, right } = clause.comparison;
    const [onLeft, onRight] = [known(left), known(right)];
    if (onLeft === undefined && onRight !== undefined)
      return { ...clause, bound: { subject: left, operator, value: onRight } };
    if (onRight === undefined && onLeft !== undefined)
      return { ...clause, bound: { subject: right, operator: FLIPPED[operator], value: onLeft } };
    return clause;
  };
  return { ...condition, clauses: condition.clauses.map(bounded) };
}
