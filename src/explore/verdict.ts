import type { ExploredCase } from './types.js';

/** What came of one case. */
export interface Verdict extends Omit<ExploredCase, 'id' | 'title' | 'status' | 'screenshot'> {
  screenshot?: Buffer;
  /** Present once it has passed twice, each time in a fresh context. */
  script?: Script;
  /** By the number of the step. */
  selectors?: Map<number, string>;
}

export interface Script {
  body: string[];
  /** The fixtures that the test takes. Default: `page`. */
  fixtures?: string;
  /** The functions that it may call, besides those for pages. */
  helpers?: object;
}

/** Ends a run of a case. */
export class Stop extends Error {
  constructor(
    readonly result: 'fail' | 'blocked',
    message: string,
    readonly detail: Pick<Verdict, 'expected' | 'seen'> = {},
  ) {
    super(message);
  }
}

export function blocked(message: string): Stop {
  return new Stop('blocked', message);
}

export function contradicted(expected: string, seen: string): Stop {
  return new Stop('fail', `Expected: ${expected}. Seen: ${seen}`, { expected, seen });
}

/** Any other error than a `Stop` is thrown on. */
export function verdictOf(error: unknown, step?: number): Verdict {
  if (!(error instanceof Stop)) throw error;
  return { result: error.result, step, message: error.message, ...error.detail };
}

export const REPEAT_ADVICE =
  'If a run leaves data behind, pass --reset, or put {{unique}} in the names that it enters.';

/** A pass says what it took on trust. */
export function passed(remark: string | undefined, notChecked: string[]): Verdict {
  const message = [remark, quoting('Not checked', notChecked)].filter(Boolean).join(' ');
  return { result: 'pass', message, ...(notChecked.length > 0 && { notChecked }) };
}

export function quoting(label: string, texts: string[]): string {
  return texts.length > 0 ? `${label}: “${texts.join('”, “')}”.` : '';
}

/** A case that passed, with a script that did not pass again. */
export function passedOnce(first: Verdict, second: Verdict): Verdict {
  const why = `No script was kept, as a second run did not pass. ${REPEAT_ADVICE} The second run: ${second.message}`;
  return { ...first, message: [first.message, why].filter(Boolean).join(' ') };
}

export const SIGNED_IN = /\b(?:is|are|am) (?:logged|signed)[ -](?:in|on)\b/i;

/** An inferred result that no screen or answer shows. */
export const UNOBSERVABLE = /^(?:nothing|no data) (?:else )?(?:is|was|has been) (?:changed|saved|stored|created)\.?$/i;
