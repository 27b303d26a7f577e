import type { Outcome, ReportedTest } from './types.js';

const WORST_FIRST: Outcome[] = ['fail', 'flaky', 'skipped', 'pass'];

/** The worst of several results of one test. No outcomes give none. */
export function combineOutcomes(outcomes: readonly Outcome[]): Outcome | undefined {
  return WORST_FIRST.find((outcome) => outcomes.includes(outcome));
}

/** Runners count a test that fails as announced as a success. It proves nothing of its case, and is no news either. */
export const EXPECTED_FAILURE = { outcome: 'skipped', message: 'Expected to fail, and did.' } as const;

/** A failure that belongs to no test. */
export function failureOutside(name: string | undefined, message: string | undefined, file?: string): ReportedTest {
  return { name: name || 'The test run', file, outcome: 'fail', message, labels: [], outsideTest: true };
}
