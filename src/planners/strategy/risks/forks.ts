import type { Test } from '../../../evidence/code/tests/types.js';
import type { FileFacts } from '../../../evidence/code/types.js';
import { holds, type Unit } from '../reach/units.js';
import { demandsFailure } from './expectations.js';
import type { Branch } from './types.js';

/**
 * The conditions that choose a function's result, if its own tests check too few results to have taken each way: one
 * for each early return and one for the end, and two at least.
 */
export function untriedForks(unit: Unit, facts: FileFacts | undefined, branches: Branch[], callers: Test[]): string[] {
  if (callers.length === 0 || callers.some(({ parameterised }) => parameterised)) return [];
  const refusals = new Set(branches.filter(({ returns }) => returns === undefined).map(({ line }) => line));
  const conditions = (facts?.conditions ?? []).flatMap(({ line, condition }) =>
    holds(unit, line) && !refusals.has(line) ? condition : [],
  );
  const results = callers.flatMap(({ assertions }) => assertions).filter((one) => !demandsFailure(one)).length;
  return results < Math.max(2, branches.length - refusals.size + 1) ? conditions : [];
}
