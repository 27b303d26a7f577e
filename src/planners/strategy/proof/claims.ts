import type { Source } from '../../../core/source.js';
import type { Assertion, Test } from '../../../evidence/code/tests/types.js';
import type { Mutant } from '../../../evidence/measures/types.js';
import type { Arrival } from '../reach/spread.js';
import type { Basis, Proof, Standing } from '../types.js';
import type { Branch } from './branch.js';

/** With those of its tests that were found in the source. */
export type JoinedMutant = Mutant & { killers: Test[]; coverers: Test[]; isFullMatrix: boolean };

/** A test that bears on a claim. */
export interface Witness {
  test: Test;
  assertion?: Assertion;
  /** Its way to the code. */
  arrival?: Arrival<Test>;
}

/** What is known of the tests of one branch, result, mutant or requirement. */
export interface Claim {
  source: Source;
  cause: keyof typeof CAUSES;
  witnesses: Witness[];
  branch?: Branch;
  /** A condition that chooses between results. */
  fork?: string;
  mutants?: JoinedMutant[];
}

/** Every ground for a claim. `{test}` stands for its first witness. */
export const CAUSES = {
  asserted: ['proved', 'code', '{test} reaches it by a resolved way, and asserts its outcome.'],
  named: ['proved', 'code', '{test} names it.'],
  ranAndAsserted: ['proved', 'run', '{test} ran it, and asserts its outcome.'],
  killed: ['proved', 'run', '{test} failed when it was mutated.'],
  ambiguous: ['lead', 'code', '{test} expects a failure that may be this one.'],
  reached: ['lead', 'code', '{test} may run it. Whether it would notice a fault is not known.'],
  weaklyNamed: ['lead', 'code', '{test} names it, but asserts too little to prove it.'],
  notPassing: ['lead', 'run', '{test} names it, but did not pass.'],
  drafted: ['lead', 'code', 'The drafter holds that {test} proves it.'],
  ran: ['lead', 'run', '{test} ran it. Whether it would notice a fault is not known.'],
  unfollowed: ['unsure', 'code', 'No proof was found, but {test} may reach it by a way that was not followed.'],
  indirect: ['unsure', 'code', 'No assertion expects this outcome, but {test} may notice it through other code.'],
  older: ['unsure', 'code', 'The branch adds it, and changes no test that reaches it.'],
  unlisted: ['unsure', 'code', 'No test that was read reaches it, but test code in which none was recognised may.'],
  foreign: ['unsure', 'code', 'No test that was read reaches it, but one in another language may.'],
  unchecked: ['unsure', 'run', '{test} ran it, but no assertion was found that expects its outcome.'],
  unreached: ['open', 'code', 'No test reaches it.'],
  unexpected: ['open', 'code', 'No test that may reach it expects this outcome.'],
  tooFew: ['open', 'code', 'Its tests check too few results to cover each of its conditions.'],
  unnamed: ['open', 'code', 'No test that can fail names it.'],
  neverRan: ['open', 'run', 'No test ran it.'],
  survived: ['open', 'run', 'No test failed when it was mutated.'],
} as const satisfies Record<string, [Standing, Basis, string]>;

export const standingOf = ({ cause }: Pick<Claim, 'cause'>): Standing => CAUSES[cause][0];

/** A run that bears on any of the claims is the stronger ground. */
export function basisOf(claims: Claim[]): Basis {
  return claims.some(({ cause }) => CAUSES[cause][1] === 'run') ? 'run' : 'code';
}

/** A risk that a drafter adds has no claim, and so no proof. */
export function proofOf(claims: Claim[]): Proof {
  if (claims.every((claim) => standingOf(claim) === 'open')) return 'missing';
  if (claims.every(({ cause }) => cause === 'foreign')) return 'unavailable';
  return claims.every((claim) => standingOf(claim) === 'proved') ? 'complete' : 'partial';
}

/** The witnesses of the claims that stand so, each claim's best one first. */
export function testsOf(claims: Claim[], ...standings: Standing[]): Test[] {
  const lists = claims.filter((claim) => standings.includes(standingOf(claim))).map(({ witnesses }) => witnesses);
  return [...new Set([...lists.flatMap((list) => list.slice(0, 1)), ...lists.flat()].map(({ test }) => test))];
}
