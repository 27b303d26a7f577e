import type { ZodType } from 'zod';

export const BUILT_IN = 'built-in';
export const AGENT = 'agent';

export interface DraftProblem {
  /** The item at fault, such as `cases[3].expectedResult[0]`. Empty for the draft as a whole. */
  path: string;
  /** What is wrong, and how to mend it. */
  message: string;
}

/** An expected result of a draft. */
export interface Claim {
  /** Such as `cases[3].expectedResult[0]`. */
  path: string;
  /** The case's preconditions, steps and data. */
  situation: string[];
  /** Without the mark of an inferred one. */
  result: string;
  isInferred?: boolean;
  /** The sources' words that it rests on. */
  quotes: string[];
}

export interface Review<Draft> {
  claims(draft: Draft): Claim[];
  /** The draft with the claims at these paths marked as inferred. */
  doubt(draft: Draft, paths: string[]): Draft;
}

/** What one brief asks of a drafter. */
export interface Task<Draft> {
  /** Our own words only. Text from the user's files belongs in `evidence`, which a model is told is data. */
  instructions: string;
  /** Plain JSON, with the sources' full text. */
  evidence(): object;
  /**
   * A key that a drafter may leave out has a default, as `.default([])` or `.nullable().default(null)`. The schema's
   * output side then has every key, as strict structured output needs. It takes no records or transforms.
   */
  schema: ZodType<Draft>;
  /** The least draft, which leaves the built-in result as it is. It passes `verify`. */
  builtIn(): Draft;
  verify(draft: Draft): DraftProblem[];
  /** The draft without the items at fault, and with built-in ones, marked so, in their place. It passes `verify`. */
  salvage(draft: Draft, problems: DraftProblem[]): Draft;
  /** Set where a draft gives results as the sources' own, which a second pass can hold against their quotes. */
  review?: Review<Draft>;
}

/** A task divided for a model. With no parts there is nothing new to draft. */
export interface Split<Draft> {
  parts: Task<Draft>[];
  join(drafts: Draft[]): Draft;
}

export interface Drafted<Draft> {
  draft: Draft;
  /** `agent`, or a model's `provider/id`. */
  drafter: string;
  /** Whether a second pass reviewed the draft. Unset where none was tried. */
  isReviewed?: boolean;
}

/** A planner's work on one input, after its evidence is gathered and before anything is written. */
export interface Job<Draft, Result> extends Task<Draft> {
  /** Divides the work into briefs of about `maxCharacters` at most. Without it, the job is one brief. */
  split?(maxCharacters: number): Split<Draft>;
  /** Set when there is nothing to draft, as for an empty diff, so that no model is called. */
  idle?: boolean;
  /** Writes a verified draft, or the built-in one if none is given. */
  finish(drafted?: Drafted<Draft>): Promise<Result>;
}
