import type { Source } from '../../core/source.js';
import type { RecordedResult } from '../../store/runs/schema.js';
import type { Problem } from '../check/types.js';
import type { CaseRun } from './verdict.js';

/** What one result of a test, or one finding, says about the plans. */
export interface Attribution {
  run: CaseRun;
  /** None for a file that all the reports lack. */
  report?: string;
  /** The test's file, and where a reader should look for the test. */
  file?: string;
  source?: Source;
  /** The cases or the scenario that it is certainly a result of. */
  ids: string[];
  /** The same for requirements, as `feature/id`, where it names no case. */
  requirements?: string[];
  /** Cases that it may or may not be a result of. */
  possibleIds?: string[];
  /** Why it may hide a failure of a case that it does not name. */
  fault?: RecordedResult['fault'];
  /** What `check` reports of the result itself. */
  problems?: Problem[];
}

export function requirementKey(feature: string, id: string): string {
  return `${feature}/${id}`;
}

export function subjectsOf({ ids, requirements = [] }: Attribution): string[] {
  return [...ids, ...requirements];
}
