import type { Syntax } from '../../facts/syntax.js';
import { type Link, namesOf } from '../syntax/chain.js';
import { ancestor, encloses, field, unwrap } from '../syntax/nodes.js';
import type { Assertion } from '../types.js';
import { check, type Site } from './check.js';
import { condition, demandByRow, errorTestedIn } from './condition.js';

const FAILURE = /^(?:t|b|f|tb|tt|\w+\.[tT])\.(?:(?:Fatal|Error)f?|Fail(?:Now)?)$/;
const BRANCHES = ['if_statement', 'func_literal', 'expression_case', 'default_case', 'communication_case'];
const LEAVES = /\b(?:return|continue)\s*\}$/;

/** `if got != want { t.Errorf(…) }` requires the opposite of its condition. */
export function goFailure(chain: Link[], site: Site, node: Syntax): Assertion[] | undefined {
  if (!FAILURE.test(namesOf(chain))) return undefined;
  const branch = ancestor(node, BRANCHES);
  const test = field(branch, 'condition');
  const consequence = field(branch, 'consequence');
  if (branch && test && consequence) {
    const here = { ...site, line: test.line };
    const error = isFlag(test) ? conditionsBefore(branch).map(errorTestedIn).find(Boolean) : undefined;
    return error ? [demandByRow(here, error)] : condition(here, test, !encloses(consequence, node));
  }
  const { name = '', args = [] } = chain.at(-1) ?? {};
  return [{ ...check(site, { subject: args[0], matcher: name, expected: [], kind: 'value' }), strength: 'partial' }];
}

/** A field of the variable of a `range` loop, or its opposite. */
function isFlag(test: Syntax): boolean {
  const [, row] = /^!?(\w+)\.\w+$/.exec(unwrap(test).text) ?? [];
  for (let loop = ancestor(test, ['for_statement']); row && loop; loop = ancestor(loop, ['for_statement']))
    if (field(loop.child('range_clause'), 'left')?.children.some(({ text }) => text === row)) return true;
  return false;
}

/** The conditions that decide whether a branch is come to: that of the `if` around it, and of one just before that leaves. */
function conditionsBefore(branch: Syntax): (Syntax | undefined)[] {
  const leaving = LEAVES.test(branch.previous?.text.slice(-40) ?? '') ? branch.previous : undefined;
  return [ancestor(branch, BRANCHES), leaving].map((one) => field(one, 'condition'));
}
