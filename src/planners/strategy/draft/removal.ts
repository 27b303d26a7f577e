import { listedFirst } from '../../../core/lists.js';
import { formatSource } from '../../../core/source.js';
import { canFail } from '../../../evidence/code/tests/strength.js';
import type { Assertion, Test } from '../../../evidence/code/tests/types.js';
import { areTwins, meetsState } from '../decide/duplicates.js';
import { code } from '../decide/proposal.js';
import { describeAssertion } from '../decide/wording.js';
import { nameOf } from '../reach/units.js';
import type { Ledger } from './ledger.js';
import type { DraftDecision } from './schema.js';

const STRENGTH: Record<Assertion['strength'], number> = { tautology: 0, weak: 1, partial: 2, exact: 3 };

/** Why a MERGE or a DELETE is not proved, if it is not. `removed` holds the keys of all the tests that are to go. */
export function removalFault(
  decision: DraftDecision,
  test: Test,
  ledger: Ledger,
  removed: Set<string>,
): string | undefined {
  const { action, replacement: key } = decision;
  if (key === null) {
    const isGone = ledger.on(decision.test).some((one) => one.action === 'DELETE' && !one.replacement);
    if (isGone && action === 'DELETE') return undefined;
    return `${action} needs proof. Name the test that replaces it${action === 'DELETE' ? ', as the evidence does not show that its subject is gone' : ''}. Else use KEEP or UPDATE.`;
  }
  const [replacement] = ledger.tests.get(key) ?? [];
  if (!replacement) return `There is no test at ${key}. Name the replacement by the line of its declaration.`;
  if (removed.has(key)) return `The replacement ${key} is itself merged or deleted. Name a test that stays.`;
  if (areTwins(test, replacement, ledger.evidence.linesOf))
    return meetsState(test, ledger.evidence)
      ? 'Other tests may count on the state that it changes. Use KEEP.'
      : undefined;
  if (
    replacement.skipped ||
    (replacement.skip && replacement.skip.state !== 'only' && !test.skip) ||
    !replacement.assertions.some(canFail)
  )
    return `The replacement ${key} may not run, or cannot fail. Name another, or use KEEP.`;
  return lossIn(decision, test, replacement, ledger);
}

/** What the test checks and its replacement would not. */
function lossIn(
  { action, replacement: key, checks }: DraftDecision,
  test: Test,
  replacement: Test,
  ledger: Ledger,
): string | undefined {
  const { reach } = ledger.evidence;
  const own = reach.subjectsOf(replacement);
  const lost = reach.subjectsOf(test).filter((unit) => !own.includes(unit));
  if (lost.length > 0)
    return `The replacement ${key} does not call ${listedFirst(lost.map((unit) => code(nameOf(unit))))}. Use KEEP.`;
  const inputs = test.literals.filter((value) => !replacement.literals.includes(value));
  const assertions = test.assertions.filter(
    (one) => canFail(one) && !replacement.assertions.some((other) => covers(other, one)),
  );
  if (action === 'DELETE') {
    const missing = [...assertions.map(describeAssertion), ...inputs.map((value) => code(JSON.stringify(value)))];
    if (missing.length > 0)
      return `The replacement ${key} lacks ${listedFirst(missing)}. MERGE it with checks that carry these over, or use KEEP.`;
    return isRepeatedIn(test, replacement, ledger)
      ? undefined
      : `The replacement ${key} does not run the same steps after the same set-up. Use MERGE or KEEP.`;
  }
  const carried = checks.map(({ input, oracle }) => `${input} ${oracle}`).join(' ');
  const values = [
    ...inputs,
    ...assertions.flatMap(({ expected, subject }) => (expected.length > 0 ? expected : [subject])),
  ];
  const dropped = [...new Set(values)].filter((value) => !carried.includes(String(value)));
  return dropped.length === 0
    ? undefined
    : `The merge loses ${listedFirst(dropped.map((value) => code(JSON.stringify(value))))} of ${formatSource(test)}. Carry each over in checks.`;
}

function covers(other: Assertion, one: Assertion): boolean {
  if (!canFail(other) || other.subject !== one.subject || STRENGTH[other.strength] < STRENGTH[one.strength])
    return false;
  return (
    one.strength === 'weak' ||
    (other.matcher === one.matcher && one.expected.every((value) => other.expected.includes(value)))
  );
}

/** Equal values may still be used otherwise, so the replacement must open with the test's own lines, assertions aside. */
function isRepeatedIn(test: Test, replacement: Test, { evidence }: Ledger): boolean {
  const steps = ({ file, line, endLine, assertions }: Test) =>
    evidence
      .linesOf(file)
      .slice(line - 1, endLine)
      .flatMap((text, at) => {
        const isStep = at > 0 && !assertions.some((one) => one.line === line + at && one.strength === 'weak');
        return isStep && /\w/.test(text) ? text.replace(/\s+/g, '') : [];
      });
  const setUp = ({ hooks, mocks, file, parameterised }: Test) =>
    JSON.stringify([file, parameterised, hooks.map(formatSource), mocks.map(({ target }) => target)]);
  const longer = steps(replacement);
  const isLine = test.line === test.endLine;
  return (
    !isLine &&
    !test.parameterised &&
    !test.sharesState &&
    setUp(test) === setUp(replacement) &&
    steps(test).every((text, at) => longer[at] === text)
  );
}
