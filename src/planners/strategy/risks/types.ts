import type { Priority } from '../../../core/priority.js';
import type { Source } from '../../../core/source.js';
import type { EntryPoint } from '../../../evidence/code/types.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import type { Claim } from '../proof/claims.js';
import type { Arrival } from '../reach/spread.js';
import type { Unit } from '../reach/units.js';
import type { Area } from '../types.js';

export interface Risk {
  id: string;
  area: Area;
  priority: Priority;
  subject: string;
  source: Source;
  /** One for each material branch, for its result, and for each line with a surviving mutant. */
  claims: Claim[];
  /** The claims that call for a new test. */
  gaps: Claim[];
  unit?: Unit;
  entry?: Arrival<EntryPoint>;
  /** The line that destroys data. */
  statement?: { text: string; line: number };
  requirement?: Requirement;
  /** The author's open question, without whose answer no test can pass or fail. */
  blockedBy?: string;
  /** A drafter's words, in place of the area's. */
  worded?: Record<'outcome' | 'defectClass' | 'impact', string | null>;
}

export type Unnumbered = Omit<Risk, 'id'>;
