// The page's script shares this file with `check`, so that the two never disagree.
import { oneLine } from '../../core/text.js';
import type { Outcome } from '../../evidence/results/types.js';

/** `not-run` is a case that nothing names, or a requirement with such a case and none that did worse. */
export type Result = Outcome | 'blocked' | 'not-run';

export const WORST_FIRST: readonly Result[] = ['fail', 'blocked', 'flaky', 'skipped', 'not-run', 'pass'];

/** In the order in which they are shown. */
export const RESULT_NAMES: Record<Result, string> = {
  pass: 'passed',
  fail: 'failed',
  blocked: 'blocked',
  flaky: 'flaky',
  skipped: 'skipped',
  'not-run': 'not run',
};

const GIST_LENGTH = 200;

export const RESULTS = Object.keys(RESULT_NAMES) as Result[];

/** One test of a case, or one finding about it. */
export interface CaseRun {
  name: string;
  outcome: Exclude<Result, 'not-run'>;
  project?: string;
  message?: string;
  /** From a findings file. */
  manual?: true;
  /** When it ran, and who ran it, where that is known. */
  at?: string;
  by?: string;
  /** Relative to the workspace. */
  screenshot?: string;
  /** The digest of the words that the case had, if they have changed since. */
  earlierWording?: string;
}

function worstOf(results: readonly Result[]): Result {
  return WORST_FIRST.find((result) => results.includes(result)) ?? 'not-run';
}

/**
 * Of runs on earlier wording, only a failure counts. A skipped test says nothing of a case that has a finding, and the
 * explorer's block says nothing of one that a person ran.
 */
export function resultOfRuns(all: readonly CaseRun[]): Result {
  const runs = all.filter((run) => run.earlierWording === undefined || hasFailed(run));
  const findings = runs.filter(({ manual }) => manual);
  const isStoodInFor = (run: CaseRun) =>
    run.outcome === 'skipped'
      ? findings.length > 0
      : run.outcome === 'blocked' && isExplorers(run) && !findings.every(isExplorers);
  return worstOf(runs.filter((run) => !isStoodInFor(run)).map(({ outcome }) => outcome));
}

/** The explorer and a person may each miss what the other saw, so neither's finding is a retest of the other's. */
export function isExplorers({ by }: Pick<CaseRun, 'by'>): boolean {
  return by?.startsWith('proofplan explore') ?? false;
}

/**
 * A requirement passes only when every one of its cases ran and passed, and so did the tests that name it. Where none
 * of its cases ran, those tests stand alone.
 */
export function resultOfRequirement(ofCases: readonly Result[], ownTests: readonly CaseRun[] = []): Result {
  const own = ownTests.map(({ outcome }) => outcome);
  return worstOf(ofCases.every((result) => result === 'not-run') ? own : [...ofCases, ...own]);
}

export function hasFailed({ outcome }: { outcome?: Result }): boolean {
  return outcome === 'fail';
}

/** A tester's whole note, or the start of a runner's message. */
export function gistOf({ message = '', manual }: CaseRun): string {
  const text = oneLine(manual ? message : withoutStack(message));
  return manual || text.length <= GIST_LENGTH ? text : `${text.slice(0, GIST_LENGTH)}…`;
}

/** Its frames would fill a message with paths of the machine that ran the test. */
export function withoutStack(message: string): string {
  return message.replace(/\n[ \t]+at .*/g, '');
}

export function nameOf({ name, project }: CaseRun): string {
  return project ? `${name} (${project})` : name;
}

export function failureText(run: CaseRun): string {
  return `${nameOf(run)} failed${run.message ? `: ${gistOf(run)}` : '.'}`;
}

/** A test's name without the ids of its cases. */
export function untagged(name: string): string {
  return name.replace(/ @\S{1,250}-TC-\d+/g, '');
}
