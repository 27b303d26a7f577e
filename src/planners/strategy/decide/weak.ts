import { listedFirst } from '../../../core/lists.js';
import { canFail } from '../../../evidence/code/tests/strength.js';
import type { Assertion, Test } from '../../../evidence/code/tests/types.js';
import type { Evidence } from '../evidence.js';
import { nameOf, textOf, withoutStrings } from '../reach/units.js';
import { spelled } from '../risks/classify.js';
import { code, type TestRule, update } from './proposal.js';
import { describeAssertion } from './wording.js';

/** Its author says that not failing is the whole claim. */
const NO_FAILURE = /\b(?:not?|never|without|\w+n t)\b.*\b(?:throw|rais|crash|panic|error|fail|exception)|\bsmoke\b/;
/** Such a test checks something without an assertion. */
const OWN_CHECK = /\b(?:throw|raise)\b/;
const ANY_RESULT = 'The exact value or status that its title promises';

/** A test that would pass for most wrong results, or for all. */
export function weakRule({ reach, linesOf, branches }: Evidence): TestRule {
  const refusing = new Set(branches.flatMap(({ unit, returns }) => (returns === undefined ? unit : [])));
  // Where the code can refuse, not failing shows at least that an input is accepted.
  const urgency = (test: Test) => ([...reach.near(test).keys()].some((unit) => refusing.has(unit)) ? 'P3' : 'P2');
  return (test) => {
    const { assertions, kind } = test;
    const [first] = assertions;
    const dropped = assertions.find(({ unawaited }) => unawaited);
    if (kind !== 'test') return undefined;
    if (dropped)
      return update(
        'P1',
        `Nothing awaits the assertion on line ${dropped.line}, so the test can end before it is checked.`,
        `${describeAssertion(dropped)}, awaited`,
      );
    if (!first)
      return failsOtherwise(test, textOf(test, linesOf))
        ? undefined
        : update(urgency(test), 'It asserts nothing, so it fails only if the code throws.', ANY_RESULT);
    if (!assertions.some(canFail))
      return update('P2', `Its assertion on line ${first.line}, ${describeAssertion(first)}, cannot fail.`, ANY_RESULT);
    // That something is thrown, called or shown can be all that a test has to show.
    if (assertions.some((one) => canFail(one) && (one.strength !== 'weak' || one.kind !== 'value'))) return undefined;
    const called = reach.subjectsOf(test).find(({ name }) => assertions.some((one) => isResultOf(one, name)));
    const said = listedFirst([...new Set(assertions.map(describeAssertion))], 2);
    return (
      called &&
      update(
        'P2',
        `It only asserts ${said}, which most wrong results also pass.`,
        `The exact result of ${code(nameOf(called))}`,
      )
    );
  };
}

/** A test that calls no product code but what it has replaced, and then checks the replacement's answer. */
export function mockedRule({ reach, linesOf }: Evidence): TestRule {
  const keepsOriginal =
    /importActual|requireActual|importOriginal|callThrough|\bspy: *true|\bwraps *=|CALLS_REAL|thenCallRealMethod/;
  return (test) => {
    const subjects = reach.subjectsOf(test).filter(({ kind }) => /^(?:function|method|route|component)$/.test(kind));
    const checked = subjects.find(({ name }) =>
      test.assertions.some((one) => one.kind !== 'call' && isResultOf(one, name)),
    );
    const mock = checked && subjects.every((unit) => reach.mockOf(test, unit)) && reach.mockOf(test, checked);
    if (!mock || keepsOriginal.test(linesOf(mock.file ?? test.file).join('\n'))) return undefined;
    return update(
      'P2',
      `It checks the result of ${code(nameOf(checked))}, which the mock at ${mock.file ?? test.file}:${mock.line} replaces. The real code never runs.`,
      `The result of the real ${code(nameOf(checked))}, with only its dependencies mocked`,
    );
  };
}

function isResultOf({ subject, origin }: Assertion, name: string): boolean {
  return `${subject} ${origin}`.includes(`${name}(`);
}

/** Its own code, a hook, a runner's command, a stand-in for the network or the type checker may fail it. */
function failsOtherwise({ file, hooks, framework, mocks }: Test, source: string): boolean {
  return (
    OWN_CHECK.test(withoutStrings(source)) ||
    NO_FAILURE.test(spelled(source)) ||
    hooks.some(({ assertions }) => assertions.length > 0) ||
    framework === 'cypress' ||
    mocks.some(({ kind }) => kind === 'network') ||
    /[.-]d\.[cm]?tsx?$/.test(file)
  );
}
