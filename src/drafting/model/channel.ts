import type { ZodType } from 'zod';
import { ProofplanError } from '../../core/errors.js';
import type { ModelOptions } from './options.js';

export interface Prompt {
  /** It ends with the schema, as text. */
  system: string;
  user: string;
  /** For a service that can hold an answer to it. */
  schema: ZodType;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

export interface Reply extends Tokens {
  text: string;
  /** Set for an answer that was paid for and is of no use, such as a refusal. */
  fault?: ProofplanError;
}

export interface Limits {
  contextSize: number;
  timeout: number;
  concurrency: number;
}

/** The way to whoever answers prompts: a model's API, or an installed agent. */
export interface Channel extends Limits {
  name: string;
  /** What tells its answers from another's in the cache. It may hold secrets. */
  identity: unknown;
  /** It throws only a `ProofplanError`, after any retries. */
  send(prompt: Prompt, report: (message: string) => void): Promise<Reply>;
  close(): Promise<void>;
}

const DAY = 86_400;

export const TOO_LARGE = {
  code: 'MODEL_TOO_LARGE',
  what: 'has too small a context for this brief',
  nextStep: 'Give the model a larger context, choose another model, or draft less at a time.',
};

export const LONG_PROMPT =
  /context[ _](?:length|size|window|limit)|prompt is too long|input token count|request too large/i;

export function tooLarge(name: string, what: string, nextStep = TOO_LARGE.nextStep): ProofplanError {
  return new ProofplanError(TOO_LARGE.code, `${name} ${what}.`, nextStep);
}

/** Whether smaller parts could mend it. */
export function isTooLarge(error: unknown): error is ProofplanError {
  return error instanceof ProofplanError && error.code === TOO_LARGE.code;
}

export function readLimits(options: ModelOptions, defaults: Limits): Limits {
  return {
    contextSize: inRange('--context-size', options.contextSize ?? defaults.contextSize, 1024, 10_000_000),
    timeout: inRange('--timeout', options.timeout ?? defaults.timeout, 1, DAY),
    concurrency: inRange('--concurrency', options.concurrency ?? defaults.concurrency, 1, 64),
  };
}

function inRange(flag: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new ProofplanError(
    'BAD_USAGE',
    `${flag} takes a whole number from ${least} to ${most}.`,
    'Correct it, or leave it out.',
  );
}
