import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../evidence/code/memoise.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import { sharedTerms, terms } from '../../../language/terms.js';
import type { Reach } from '../reach/index.js';
import { nameOf } from '../reach/units.js';
import { areaNamed, spelled } from './classify.js';
import { demandsFailure, type Expectation, expectationOf } from './expectations.js';
import { messageFinder } from './messages.js';
import { remembered } from './remembered.js';
import type { Branch } from './types.js';
import { DENIAL } from './words.js';

/** Beyond this many calls from its subject, a test that names no message counts only if its words fit the branch. */
const CLOSE = 2;
const FEW = 3;
const FEW_FAR = 10;
const BUILT_IN_ERROR =
  /^(?:Type|Value|Runtime|Key|Range|OS|IllegalArgument|IllegalState|NullPointer|)(?:Error|Exception)$/;
const OF_ANY_TEST = terms(
  'test should error fail throw raise return invalid err exception type value runtime nil null none self',
);

/**
 * Fills in each branch's `provedBy` and `maybeBy`. A message proves its branch. A status or an error type does so only
 * where it, or the test's title, leaves one branch that the test can mean.
 */
export function prove(branches: Branch[], tests: Test[], reach: Reach): void {
  const byUnit = groupBy(branches, ({ unit }) => unit);
  const reachable = branches.filter(
    ({ unit, relays, returns }) => !relays && returns === undefined && reach.tested().has(unit),
  );
  const byType = groupBy(reachable, typeOf);
  const withMessage = messageFinder(branches);
  const running = tests.filter(({ skipped, skip }) => !skipped && skip?.state !== 'xfail');
  for (const test of running) {
    const expected = expectationOf(test);
    const quoted = expected.texts.map(withMessage).filter(({ size }) => size > 0);
    if (quoted.length + expected.statuses.size + expected.errors.size === 0 && !expected.anyFailure) continue;
    const near = reach.near(test);
    const around = [...near.keys()].flatMap((unit) => byUnit.get(unit) ?? []);
    const depthOf = ({ unit }: Branch) => near.get(unit)?.depth ?? Infinity;
    const named = quoted.flatMap((found) => {
      const close = around.filter((branch) => found.has(branch));
      return close.length > 0 ? nearest(close, test, depthOf) : farButTelling(found, reach);
    });
    for (const branch of new Set(named)) branch.provedBy.push(test);
    const failures = around.filter(({ returns }) => returns === undefined);
    for (const { fits, exact } of outcomesOf(expected, named, failures))
      attribute(test, failures.filter(fits), exact, depthOf);
    // The way to an error that the test names may be too long or too dynamic to follow.
    const unmet =
      named.length > 0
        ? []
        : [...expected.errors].filter(
            (name) => !BUILT_IN_ERROR.test(name) && !around.some((one) => typeOf(one) === name),
          );
    const far = unmet.map((name) => byType.get(name) ?? []).filter(({ length }) => length <= FEW_FAR);
    for (const branch of far.flat()) branch.maybeBy.push(test);
  }
  suspectByTitle(reachable, running);
}

/** Several errors may have one message. A test of one case can mean only the nearest. */
function nearest(branches: Branch[], test: Test, depthOf: (branch: Branch) => number): Branch[] {
  const least = Math.min(...branches.map(depthOf));
  return test.parameterised || test.assertions.length > 2 ? branches : branches.filter((one) => depthOf(one) === least);
}

/** Without a path from the test, a message counts only if it is long and rare enough to name its branch. */
function farButTelling(found: Set<Branch>, reach: Reach): Branch[] {
  const isTelling = ({ message, declared, unit }: Branch) =>
    (message ?? declared[0] ?? '').split(/[\s._]+/).length > 2 && reach.tested().has(unit);
  return found.size > FEW_FAR ? [] : [...found].filter(isTelling);
}

/** A test that comes to a branch by a long or a dynamic way may still name its condition, or its error, in its title. */
function suspectByTitle(branches: Branch[], tests: Test[]): void {
  const failing = tests.filter((test) => test.assertions.some(demandsFailure) || expectationOf(test).statuses.size > 0);
  const byTerm = groupBy(
    failing.flatMap((test) => [...termsOfTest(test)].map((term) => ({ term, test }))),
    ({ term }) => term,
  );
  for (const branch of branches.filter(
    ({ provedBy, maybeBy, status }) => provedBy.length + maybeBy.length === 0 && !status,
  )) {
    const names = [...(branch.condition?.match(/[\w$.]+/g) ?? []), branch.message ?? '']
      .map((name) => [...ownTerms(name)])
      .filter(({ length }) => length > 1);
    const found = [...names, branch.message ? [] : [...ownTerms(typeOf(branch))]].flatMap(
      (name) =>
        (byTerm.get(name[0] ?? '') ?? []).find(({ test }) => name.every((term) => termsOfTest(test).has(term))) ?? [],
    );
    branch.maybeBy.push(...new Set(found.map(({ test }) => test)));
  }
}

function typeOf({ error = '' }: Branch): string {
  return error.split('.').at(-1) ?? '';
}

/** What the test demands beyond the messages that it names. */
function outcomesOf({ statuses, errors, anyFailure, quotes }: Expectation, named: Branch[], around: Branch[]) {
  const exact = [
    ...[...statuses].map(
      (wanted) =>
        ({ status }: Branch) =>
          status === wanted,
    ),
    ...[...errors].map((wanted) => (branch: Branch) => typeOf(branch) === wanted),
  ].filter((fits) => !named.some(fits));
  // A handler may turn any error into a status, and a helper such as `fail` may throw any type.
  const mayBe = (branch: Branch) =>
    anyFailure || (branch.status === undefined && (statuses.size > 0 || !/^[A-Z]/.test(typeOf(branch))));
  const isUnexplained = exact.some((fits) => !around.some(fits)) || (statuses.size > 0 && errors.size === 0);
  const isLoose = named.length === 0 && (anyFailure || isUnexplained);
  return [
    ...exact.map((fits) => ({ fits, exact: true })),
    ...(isLoose
      ? [
          {
            fits: (branch: Branch) => mayBe(branch) && !(quotes && branch.message && statuses.size === 0),
            exact: false,
          },
        ]
      : []),
  ];
}

function speaksOfRights(title: string): boolean {
  return DENIAL.test(title) || ['authentication', 'authorization'].includes(areaNamed(title) ?? '');
}

function attribute(test: Test, candidates: Branch[], exact: boolean, depthOf: (branch: Branch) => number): void {
  const said = termsOfTest(test);
  // A test that expects just any error, and says nothing of rights, is not about them.
  const fitting =
    exact || speaksOfRights(spelled(test.name))
      ? candidates
      : candidates.filter(({ status }) => status !== 401 && status !== 403);
  const scoreOf = memoise((branch: Branch) => sharedTerms(termsOfBranch(branch), said).length);
  const best = Math.max(0, ...fitting.map(scoreOf));
  const likeliest = fitting.filter((branch) => scoreOf(branch) === best && (best > 0 || depthOf(branch) <= CLOSE));
  const [only, rival] = fitting.length === 1 ? fitting : likeliest;
  // Anything may throw the language's own errors, the test's own code included.
  const isSure =
    exact && only && !rival && (!BUILT_IN_ERROR.test(typeOf(only)) || !!only.status || depthOf(only) === 0 || best > 1);
  const isOneCase =
    !test.parameterised && test.assertions.filter(({ kind }) => kind === 'error' || kind === 'status').length <= 1;
  if (isSure && !only.provedBy.includes(test)) only.provedBy.push(test);
  if (isSure && isOneCase) return;
  const isLikely = (branch: Branch) =>
    depthOf(branch) <= CLOSE || (exact && fitting.length <= FEW) || likeliest.includes(branch);
  // One case that demands just any error can stand only for the branches that its title points at.
  for (const branch of !exact && isOneCase ? likeliest : fitting.filter(isLikely))
    if (branch.maybeBy.at(-1) !== test) branch.maybeBy.push(test);
}

const ownTerms = (text: string) =>
  new Set([...terms(text.replaceAll('_', ' '))].filter((term) => !OF_ANY_TEST.has(term)));

export const termsOfTest = remembered(({ name }: Test) => ownTerms(name));

export const termsOfBranch = remembered(({ condition, origin, message, unit }: Branch) =>
  ownTerms([condition, origin?.replace(/\(.*/, ''), message, nameOf(unit)].join(' ')),
);
