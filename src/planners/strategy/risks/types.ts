import type { Priority } from '../../../core/priority.js';
import type { Source } from '../../../core/source.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { EntryPoint, Failure } from '../../../evidence/code/types.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import type { Arrival } from '../reach/spread.js';
import type { Unit } from '../reach/units.js';
import type { Area, Proof } from '../types.js';

/** A place where the product refuses, or fails. */
export interface Branch extends Omit<Failure, 'from' | 'opener'> {
  file: string;
  endLine: number;
  unit: Unit;
  /** As written. For an error that no `if` of its own guards, that of the block around it, if any. */
  condition?: string;
  /** The texts in its error's own class or constant, where it gives no message. */
  declared: string[];
  /** The `catch`, `else` or `case` that holds it, as written. */
  clause?: string;
  /** The call that gave the condition's variable its value. */
  origin?: string;
  /** The statement, where it neither throws nor sends a status. */
  returns?: string;
  /** It only hands on the failure of something that it called. */
  relays: boolean;
  /** The tests that assert this very outcome. */
  provedBy: Test[];
  /** The tests that expect a failure which may be this one. */
  maybeBy: Test[];
}

export interface Risk {
  id: string;
  area: Area;
  priority: Priority;
  subject: string;
  source: Source;
  proof: Proof;
  provedBy: Test[];
  /** Those that are material. With none, the risk is the unit's result. */
  branches: Branch[];
  /** The branches for which no assertion could be the proof. */
  gaps: Branch[];
  unit?: Unit;
  entry?: Arrival<EntryPoint>;
  reachedBy?: Arrival<Test>;
  /** Conditions that decide an amount, where the tests check too few amounts to cover them. */
  forks?: string[];
  /** The line that destroys data. */
  statement?: { text: string; line: number };
  requirement?: Requirement;
  /** Tests that may be about the requirement, and do not count. */
  suggested?: Test[];
  /** The author's open question, without whose answer no test can pass or fail. */
  blockedBy?: string;
  /** A drafter's words, in place of the area's. */
  worded?: { outcome: string; defectClass: string; impact: string };
}
