import { groupBy } from '../../../core/group-by.js';
import { reportProgress } from '../../../core/progress.js';
import { statusNamed } from '../../../evidence/code/facts/statuses.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { Repository } from '../evidence.js';
import { type Arrival, wayTo } from '../reach/spread.js';
import { catchesErrors, isEntry, outerTests, textOf, type Unit, withoutStrings } from '../reach/units.js';
import type { Branch } from './branch.js';
import type { Witness } from './claims.js';
import { type Expectation, expectationsOf } from './expectations.js';
import { messageFinder } from './messages.js';

/** What the code says of one test and one branch. */
export interface Match extends Witness {
  branch: Branch;
  /** The assertion names the branch's own message, status or error. */
  isExact: boolean;
  /** `proof` singles the branch out. A `lead` reaches it and may mean it. A `doubt` has no resolved way to it. */
  weight: 'proof' | 'lead' | 'doubt';
}

/** Beyond this many calls, a test that expects just any failure is no lead. */
const CLOSE = 1;
/** The language throws these by itself once a guard is gone. */
const UNGUARDED = /^(?:Type|Key|Index|Attribute|NullPointer|IndexOutOfBounds|ClassCast|)(?:Error|Exception)$/;
const OF_ANY_CODE = /^(?:Value|Runtime|Range|Syntax|OS|IO|IllegalArgument|IllegalState)(?:Error|Exception)$/;
const INSISTS = /\b(?:fail|throw|raise|done|unreachable|assertions|hasAssertions|plan)\b|assert False/;

const typeOf = ({ error = '' }: Branch) => error.split('.').at(-1) ?? '';

type Index = ReturnType<typeof indexOf>;

function indexOf(all: Branch[]) {
  const branches = all.filter(({ returns }) => returns === undefined);
  return {
    byUnit: groupBy(branches, ({ unit }) => unit),
    byStatus: groupBy(branches, ({ status }) => status),
    byType: groupBy(branches, typeOf),
    withMessage: messageFinder(branches),
  };
}

/** Matches each running test's assertions with the refusals that it may reach. */
export function matchTests(repository: Repository): Map<Branch, Match[]> {
  const index = indexOf(repository.branches);
  const matches = outerTests(repository.inventory.tests).flatMap((test, at, { length }) => {
    reportProgress('Matching tests with the code', at, length);
    const all = expectationsOf(test, catchesErrors(test, repository.code));
    const known = all.filter(({ text }) => text === undefined || index.withMessage(text).alike.length > 0);
    // The error with that message comes from code that was not read as a branch, whatever its type.
    const quotesOtherError = all.some(
      (one) => !known.includes(one) && one.assertion.kind === 'error' && one.text?.includes(' '),
    );
    return test.skipped || known.length === 0
      ? []
      : new TestMatcher(test, index, repository, quotesOtherError).match(known);
  });
  return groupBy(matches, ({ branch }) => branch);
}

class TestMatcher {
  private readonly near: Map<Unit, Arrival<Test>>;
  private readonly around: Branch[];

  constructor(
    private readonly test: Test,
    private readonly index: Index,
    private readonly repository: Repository,
    private readonly quotesOtherError: boolean,
  ) {
    this.near = repository.reach.near(test);
    this.around = [...this.near.keys()].flatMap((unit) => index.byUnit.get(unit) ?? []);
  }

  match(expectations: Expectation[]): Match[] {
    const quoted = expectations.filter(({ text }) => text).map((one) => this.byMessage(one));
    const explained = quoted.filter((matches) => matches.some(({ isExact, arrival }) => isExact && arrival)).length;
    // A status or a type beside a message is that message's, unless the test checks more failures than it quotes. Even
    // then it may be that of a branch with no message of its own, such as one that wraps the quoted error.
    const besides = (pick: (one: Expectation) => unknown, find: (one: Expectation) => Match[]) => {
      const own = expectations.filter(pick);
      const cases = this.test.parameterised ? own.length : new Set(own.map(({ assertion }) => assertion)).size;
      const found = own.flatMap(find);
      const wordless = found.filter(({ branch, isExact, arrival }) => isExact && arrival && !branch.message);
      return cases > explained ? found : wordless.map((one): Match => ({ ...one, isExact: false, weight: 'doubt' }));
    };
    const isVague = ({ text, status, error }: Expectation) => text === undefined && !status && !error;
    const [vague, unread] = [false, true].map((wanted) =>
      expectations.find((one) => isVague(one) && !!one.isLoose === wanted),
    );
    // A test that names the status which it expects can mean no branch with another.
    const hasStatus = expectations.some(({ status }) => status);
    const possible = this.around.filter(({ status }) => !status || !hasStatus);
    return [
      ...quoted.flat(),
      ...besides(
        ({ status }) => status,
        (one) => this.byStatus(one),
      ),
      ...besides(
        ({ error }) => error,
        (one) => this.byType(one),
      ),
      ...besides(
        (one) => isVague(one) && !one.isLoose,
        (one) => (one === vague ? this.weigh(possible, one, false) : []),
      ),
      ...(unread ? this.weigh(possible, unread, false) : []),
    ];
  }

  private byMessage(expectation: Expectation): Match[] {
    const { whole, part, alike } = this.index.withMessage(expectation.text ?? '');
    // A value that must equal the text is no longer message.
    const { kind, strength, expected } = expectation.assertion;
    const spells = kind === 'error' || strength === 'partial' ? [...whole, ...part] : whole;
    const isNear = ({ unit }: Branch) => this.near.has(unit);
    if (spells.length === 0) return this.weigh(alike.filter(isNear), expectation, false);
    const reached = spells.filter(isNear);
    // Any string of a table, such as a row's name, may happen to be a part of some message.
    const isTelling = !expectation.isLoose && (expected.length > 0 || whole.some(isNear));
    return this.weigh(reached.length > 0 ? reached : spells, expectation, true, () => isTelling);
  }

  private byStatus(expectation: Expectation): Match[] {
    const { reach } = this.repository;
    const { byStatus } = this.index;
    const { status = 'any' } = expectation;
    const same = status === 'any' ? [...byStatus.values()].flat() : (byStatus.get(status) ?? []);
    const requests = reach.subjectsOf(this.test).filter(isEntry).length;
    const isFound = same.some(({ unit }) => this.near.get(unit)?.guessed === false);
    const isSealed = reach.isSealed(this.test);
    // Middleware is seldom seen, but a request that was resolved runs no other route.
    const mayRun = ({ unit }: Branch) =>
      this.near.has(unit) || (!isFound && !isSealed && (requests === 0 || !reach.units.isRoute(unit)));
    return [
      ...this.weigh(
        same.filter(mayRun),
        expectation,
        status !== 'any',
        (way) => requests <= 1 && this.isOwn(way) && way.depth <= CLOSE && this.mentions(way.unit, status) <= 1,
      ),
      // A handler may turn any error into a status.
      ...this.weigh(
        this.around.filter((one) => !one.status && !isFound),
        expectation,
        false,
      ),
    ];
  }

  private byType(expectation: Expectation): Match[] {
    const { error = '', assertion } = expectation;
    const reached = this.around.filter((one) => typeOf(one) === error || one.bases.includes(error));
    const isGeneral = UNGUARDED.test(error) || OF_ANY_CODE.test(error);
    const found = reached.length > 0 || isGeneral ? reached : (this.index.byType.get(error) ?? []);
    // A helper such as `fail` may throw any type, and a caller may wrap an error in another.
    const others = this.around.filter(
      (one) => !/^[A-Z]/.test(typeOf(one)) || (reached.length === 0 && this.near.get(one.unit)?.depth !== 0),
    );
    return [
      ...this.weigh(
        found,
        expectation,
        true,
        (way) => !this.quotesOtherError && this.isOwn(way) && !UNGUARDED.test(error) && (!isGeneral || way.depth === 0),
      ),
      ...this.weigh(assertion.kind === 'error' ? others : [], expectation, false),
    ];
  }

  /** Only a lone branch can be proved, and only where `proves` accepts the way to it. */
  private weigh(
    found: Branch[],
    { assertion, isLoose }: Expectation,
    isExact: boolean,
    proves?: (way: Arrival<Test>) => boolean,
  ): Match[] {
    const { test } = this;
    return found.map((branch) => {
      const arrival = this.near.get(branch.unit);
      const isResolved =
        arrival?.guessed === false && !wayTo(arrival).some(({ unit }) => this.repository.reach.mockOf(test, unit));
      const isLead = isResolved && (isExact || (arrival.depth <= CLOSE && !isLoose));
      const isProof = isLead && isExact && found.length === 1 && proves?.(arrival) && this.alwaysChecks();
      return { test, branch, assertion, arrival, isExact, weight: isProof ? 'proof' : isLead ? 'lead' : 'doubt' };
    });
  }

  /** A status may also be sent where no guard is seen: in an `else`, by `get_object_or_404`, or by a wrapper. */
  private mentions(unit: Unit, status: number | 'any'): number {
    const called = [...this.near.values()].filter(
      ({ guessed, unit: { kind } }) => !guessed && /function|method/.test(kind),
    );
    const lines = [...new Set([unit, ...called.map((one) => one.unit)])]
      .map((one) => textOf(one, this.repository.linesOf))
      .join('\n')
      .split('\n')
      .filter((line) => !/^\s*(?:\/\/|#|\/?\*)/.test(line));
    const names = (word: string) => word.endsWith(String(status)) || statusNamed(word, true) === status;
    return lines.filter((line) => line.match(/\w+/g)?.some(names)).length;
  }

  /** The way starts in the test itself, and not in a hook. */
  private isOwn(arrival: Arrival<Test>): boolean {
    return this.repository.reach.subjectsOf(this.test).includes((wayTo(arrival)[0] ?? arrival).unit);
  }

  /** It is never skipped, and its assertions do not run only when there is an error to catch. */
  private alwaysChecks(): boolean {
    const source = withoutStrings(textOf(this.test, this.repository.linesOf));
    return (
      (this.test.skip?.state ?? 'only') === 'only' &&
      !this.test.wrapped &&
      (!catchesErrors(this.test, this.repository.code) || INSISTS.test(source))
    );
  }
}
