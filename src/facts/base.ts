import type { Passage } from '../core/source.js';
import type { Requirement } from '../evidence/requirements/types.js';

/** The passage is where the fact stands, which need not be the requirement's own sentence. */
export interface FactBase extends Passage {
  requirementId: string;
  /**
   * Set when the fact is all that its requirement says. Otherwise the requirement keeps its own case beside those of
   * the fact, so that the rest of it does not go untested.
   */
  whole?: boolean;
  /** Further requirements of which the fact says all, such as the parts of an operation. */
  detailIds?: string[];
}

/** The base of a fact that is all that its requirement says. */
export function wholeOf({ id, quote, source }: Requirement): FactBase {
  return { requirementId: id, quote, source, whole: true };
}
