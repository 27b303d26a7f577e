import type { CaseType } from '../core/case-type.js';
import type { Passage } from '../core/source.js';
import type { Depth } from '../store/ledger/schema.js';

export type Category = 'E2E' | 'Integration' | 'Unit';

/** What a tester reads. Code spans are in backticks; there is no other markup and no line break. */
export interface Script {
  title: string;
  preconditions: string[];
  steps: string[];
  expectedResult: string[];
  /** `Name: value` lines. */
  testData: string[];
}

export interface Boundary {
  /** In the document's unit. */
  value: number;
  unit: string;
  /** `null` where the limit switches behaviour instead of refusing input. */
  accepted: boolean | null;
}

export interface Decision {
  /** In the sentence's order and words. */
  conditions: { text: string; holds: boolean }[];
  /** Whether the stated effect happens. */
  outcome: boolean;
}

/** A case as a technique derives it, before it is ranked and numbered. */
export interface CaseIdea extends Script {
  /** The first is the requirement that the case belongs to; the rest are others that it also proves. */
  requirementIds: string[];
  depth: Depth;
  technique: string;
  /**
   * Tells the case from the others of its first requirement, such as `stated` or `boundary:min:outside`. A rerun finds
   * the case by it, so it names the role of the case and holds no value, position or id that an edit would change.
   */
  purpose: string;
  /** `stated` when the cited words give the expected result, `inferred` when a tester would reasonably assume it. */
  basis: 'stated' | 'inferred';
  /** `error` covers a refusal or a failure; `edge` an unusual but valid situation; `rare` a limit, a race or a matrix. */
  path: 'main' | 'error' | 'edge' | 'rare';
  /** Passages besides its requirements that the case takes a value, status or message from. */
  evidence?: Passage[];
  /** Set where the technique knows better than the requirement's wording. */
  type?: CaseType;
  category?: Category;
  boundary?: Boundary;
  decision?: Decision;
}
