import { groupBy, groupsOf } from '../../../core/group-by.js';
import { once } from '../../../core/memoise.js';
import { overlaps } from '../../../evidence/code/graph/symbols.js';
import { foldersAbove } from '../../../evidence/code/paths.js';
import { canFail } from '../../../evidence/code/tests/strength.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { Span } from '../../../evidence/code/types.js';
import { within } from '../../../evidence/project/project.js';
import type { Focus, Repository, Runs } from '../evidence.js';
import { wayTo } from '../reach/spread.js';
import { catchesErrors, holds, isEntry, type Unit } from '../reach/units.js';
import { foreignTests } from '../scope.js';
import type { Branch } from './branch.js';
import type { JoinedMutant } from './claims.js';
import { type Claim, standingOf, type Witness } from './claims.js';
import { demandsFailure, expectationsOf } from './expectations.js';
import { mayExpectReturn } from './returns.js';
import { type Match, matchTests } from './witnesses.js';

type Ground = Pick<Claim, 'cause' | 'witnesses' | 'mutants'>;

/** Such a mutant takes a guard or its body away. */
const REMOVES = /^(?:false|\{\})$|^removed conditional/;
const MOST_WITNESSES = 5;

const ground = (cause: Claim['cause'], witnesses: Witness[] = []): Ground => ({ cause, witnesses });
const witnessing = (tests: Test[]) => [...new Set(tests)].map((test) => ({ test }));
const isUndetected = ({ status }: JoinedMutant) => status === 'survived' || status === 'uncovered';

/** Says what is known of the tests of a piece of code: from a mutation run, else from coverage, else from the code. */
export class Judge {
  private readonly matches: Map<Branch, Match[]>;
  private readonly hasForeignTests: boolean;

  constructor(
    private readonly repository: Repository,
    private readonly focus: Focus,
    private readonly runs: Runs,
  ) {
    this.matches = matchTests(repository);
    this.hasForeignTests = foreignTests(repository.code).length > 0;
  }

  branch(branch: Branch): Claim {
    const { runs, focus } = this;
    // A test that is older than a branch of the code was not written for it.
    const matches = (this.matches.get(branch) ?? [])
      .filter(({ test }) => !['FAIL', 'BLOCKED'].includes(runs.stateOf(test).state))
      .filter(({ test, weight }) => weight === 'proof' || !focus.adds(branch) || focus.covers(test))
      .sort((a, b) => Number(b.isExact) - Number(a.isExact) || distanceOf(a) - distanceOf(b));
    const read = this.covered(branch, matches) ?? this.read(branch, matches);
    return { source: spanOf(branch), branch, ...(this.mutated(branch, read) ?? read) };
  }

  /** What a unit does when nothing is refused. No reading of the code proves that. */
  result(unit: Unit, line: number | undefined): Claim {
    const source = line ? { file: unit.file, line, endLine: line } : spanOf(unit);
    const mutants = this.mutantsOf(unit);
    const killed = mutants.filter(({ status }) => status === 'killed');
    if (killed.length > 0 && !mutants.some(isUndetected)) return { source, ...this.killed(killed) };
    // The line that declares a function runs when its file is loaded.
    const body = { ...source, line: Math.min(source.line + 1, source.endLine) };
    const ran = killed.length > 0 || this.runs.ran(body);
    if (ran !== undefined)
      return {
        source,
        ...(ran
          ? ground(
              'ran',
              this.likeliest([...this.runs.testsAt(body), ...killed.flatMap(({ killers }) => killers)], unit),
            )
          : ground('neverRan')),
      };
    return { source, ...(this.unreached(unit) ?? this.reached(unit)) };
  }

  /** The conditions that choose a unit's result, if only its own tests call it and they check fewer results than it has. */
  forks(unit: Unit, branches: Branch[]): Claim[] {
    const callers = this.onlyCallers(unit);
    if (!callers || callers.some(({ parameterised }) => parameterised) || this.mutantsOf(unit).length > 0) return [];
    const refusals = new Set(branches.filter(({ returns }) => returns === undefined).map(({ line }) => line));
    const results = callers.flatMap(({ assertions }) => assertions).filter((one) => !demandsFailure(one)).length;
    if (results >= Math.max(2, branches.length - refusals.size + 1)) return [];
    return (this.repository.code.files.get(unit.file)?.conditions ?? [])
      .filter(({ line }) => holds(unit, line) && !refusals.has(line))
      .map(({ line, condition: fork }) => ({
        source: { file: unit.file, line, endLine: line },
        fork,
        ...ground('tooFew', witnessing(callers)),
      }));
  }

  /** One claim for each line with mutants that no test noticed, but for those that `claims` hold. */
  survivors(unit: Unit, claims: Claim[]): Claim[] {
    const held = new Set(claims.flatMap(({ mutants = [] }) => mutants));
    const left = this.mutantsOf(unit).filter((one) => isUndetected(one) && !held.has(one) && this.focus.covers(one));
    return groupsOf(left, ({ line }) => String(line)).map((mutants) => ({
      source: spanOf(mutants[0]),
      ...survived(mutants),
    }));
  }

  private mutated(branch: Branch, read: Ground): Ground | undefined {
    const mutants = this.mutantsOf(branch.unit).filter((one) => overlaps(one, branch) && one.line >= branch.line);
    const undetected = mutants.filter(isUndetected);
    const isRemoval = ({ replacement, change }: JoinedMutant) => REMOVES.test(replacement ?? change);
    // A test of good input kills a reversed condition too, and never takes the branch.
    const mayTake = (test: Test) => branch.returns !== undefined || expectationsOf(test).length > 0;
    const telling = mutants
      .filter(({ status }) => status === 'killed')
      .map((one) =>
        isRemoval(one) || one.killers.length === 0
          ? one
          : { ...one, killers: one.killers.filter(mayTake), killedBy: [] },
      )
      .filter(({ killers, killedBy }) => killers.length + killedBy.length > 0)
      .sort((a, b) => Number(isRemoval(b)) - Number(isRemoval(a)));
    const isUntaken = undetected.some((one) => one.status === 'uncovered' || isRemoval(one));
    if (isUntaken || (undetected.length > 0 && telling.length === 0 && !/proved|lead/.test(standingOf(read))))
      return survived(undetected);
    return telling.length > 0 && read.cause !== 'neverRan' ? this.killed(telling, read.witnesses) : undefined;
  }

  private killed(mutants: JoinedMutant[], likeliest: Witness[] = []): Ground {
    const killers = mutants.flatMap((one) => one.killers);
    const known = likeliest.filter(({ test, assertion }) => assertion && mutants[0]?.killers.includes(test));
    return { ...ground('killed', [...known, ...witnessing(killers)].slice(0, MOST_WITNESSES)), mutants };
  }

  private covered({ file, line, exitLine, returns, unit }: Branch, matches: Match[]): Ground | undefined {
    const at = { file, line: exitLine ?? line, endLine: exitLine ?? line };
    const ran = this.runs.ran(at);
    if (ran === false) return ground('neverRan');
    // Where the condition shares the line, that the line ran says nothing of the branch.
    if (!ran || exitLine === undefined) return undefined;
    const tests = this.runs.testsAt(at);
    const own = tests.length > 0 ? matches.filter(({ test }) => tests.includes(test)) : matches;
    const exact = own.filter(({ isExact, weight }) => (tests.length > 0 ? isExact : weight === 'proof'));
    if (exact.length > 0) return ground(tests.length > 0 ? 'ranAndAsserted' : 'asserted', exact);
    if (own.length > 0) return ground(tests.length > 0 ? 'ran' : 'ambiguous', own);
    return ground(returns === undefined ? 'unchecked' : 'ran', this.likeliest(tests, unit));
  }

  private read(branch: Branch, matches: Match[]): Ground {
    const { unit, returns, status } = branch;
    const [proofs = [], leads = []] = ['proof', 'lead'].map((wanted) =>
      matches.filter(({ weight }) => weight === wanted),
    );
    if (proofs.length + leads.length > 0)
      return proofs.length > 0 ? ground('asserted', proofs) : ground('ambiguous', leads);
    if (matches.length > 0) return ground('unfollowed', matches.filter(isWorthNaming));
    const unreached = this.unreached(unit);
    if (unreached) return unreached;
    const reachedBy = this.reachedBy(unit);
    if (returns === undefined)
      return ground(status || this.comesThrough(reachedBy[0]) ? 'unexpected' : 'indirect', reachedBy);
    if (this.onlyCallers(unit)?.some((test) => mayExpectReturn(test, returns)) === false)
      return ground('unexpected', reachedBy);
    const isUntouched = this.focus.adds(branch) && !this.focus.tests.some(this.focus.covers);
    return isUntouched ? ground('older', reachedBy) : this.reached(unit);
  }

  /** A test is a lead only if its way to the unit is resolved. */
  private reached(unit: Unit): Ground {
    const isResolved = this.repository.reach.tested().get(unit)?.guessed === false;
    return ground(isResolved ? 'reached' : 'unfollowed', this.reachedBy(unit));
  }

  /** An error would come to the test itself: the way is resolved, and nothing on it catches. */
  private comesThrough(witness: Witness | undefined): boolean {
    const { previous, guessed } = witness?.arrival ?? {};
    const between = previous ? wayTo(previous) : [];
    return guessed === false && !between.some(({ unit }) => catchesErrors(unit, this.repository.code));
  }

  private hasOnlyUnlisted(): boolean {
    return this.repository.inventory.tests.length === 0 && this.repository.reach.behindUnlisted().size > 0;
  }

  /** Without one, no test's import of another package is resolved. */
  private lacksGoModule(file: string): boolean {
    const { project, inventory } = this.repository;
    const hasModule = foldersAbove(file).some((folder) => project.has(within(folder, 'go.mod')));
    return !hasModule && inventory.tests.some(({ framework }) => framework === 'go');
  }

  private unreached(unit: Unit): Ground | undefined {
    const { reach } = this.repository;
    if (!reach.tested().has(unit) && (reach.behindUnlisted().has(unit) || this.hasOnlyUnlisted()))
      return ground('unlisted');
    if (!reach.tested().has(unit) && unit.file.endsWith('.go') && this.lacksGoModule(unit.file))
      return ground('unfollowed');
    return reach.tested().has(unit) ? undefined : ground(this.hasForeignTests ? 'foreign' : 'unreached');
  }

  /** Of the tests that ran a line, one that calls its unit itself. */
  private likeliest(tests: Test[], unit: Unit): Witness[] {
    const test = tests.find((one) => this.repository.reach.subjectsOf(one).includes(unit)) ?? tests[0];
    return test ? [{ test }] : [];
  }

  private reachedBy(unit: Unit): Witness[] {
    const arrival = this.repository.reach.tested().get(unit);
    return arrival ? [{ test: arrival.origin, arrival }].filter(isWorthNaming) : [];
  }

  /** The tests that call a function themselves, if nothing else that is tested does. */
  private onlyCallers(unit: Unit): Test[] | undefined {
    const { reach } = this.repository;
    if (isEntry(unit) || reach.behindOthers().has(unit)) return undefined;
    return this.callers()
      .get(unit)
      ?.map(({ test }) => test);
  }

  private readonly callers = once(() => {
    const { inventory, reach } = this.repository;
    const running = inventory.tests.filter(({ skipped, assertions }) => !skipped && assertions.some(canFail));
    return groupBy(
      running.flatMap((test) => reach.subjectsOf(test).map((unit) => ({ unit, test }))),
      ({ unit }) => unit,
    );
  });

  private mutantsOf(unit: Unit): JoinedMutant[] {
    return this.mutantsByUnit().get(unit) ?? [];
  }

  readonly mutantsByUnit = once(() =>
    groupBy(this.runs.mutants, ({ file, line }) => this.repository.reach.units.at(file, line)),
  );
}

/** A long way of guesses leads from almost any test to almost any code, so naming that test would only mislead. */
function isWorthNaming({ arrival, isExact, assertion }: Witness & Partial<Match>): boolean {
  if (!arrival) return !!isExact && assertion?.kind !== 'status';
  return !arrival.guessed || (!arrival.remote && (arrival.depth === 0 || !!isExact));
}

/** The lines from a test's call to its assertion. The closer they stand, the likelier the one is about the other. */
function distanceOf({ arrival, assertion }: Witness): number {
  const lines = (assertion?.line ?? 0) - ((arrival && wayTo(arrival)[0]?.line) ?? Number.MAX_SAFE_INTEGER);
  return lines < 0 ? Number.MAX_SAFE_INTEGER : lines;
}

function survived(mutants: JoinedMutant[]): Ground {
  return { ...ground('survived', witnessing(mutants.flatMap(({ coverers }) => coverers))), mutants };
}

export function spanOf({ file, line, endLine }: Span): Span {
  return { file, line, endLine };
}
