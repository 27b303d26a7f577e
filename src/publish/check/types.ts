import type { Source } from '../../core/source.js';
import type { Coverage } from '../../store/state/coverage.js';
import type { WordingChange } from '../../store/text/changes.js';
import type { CaseRun, Result } from '../results/verdict.js';

/** Stable tokens. docs/living-plans.md says what each means and how to mend it. */
export type ProblemKind =
  | 'stale'
  | 'orphaned'
  | 'uncovered'
  | 'unplanned'
  | 'changed-requirement'
  | 'changed-text'
  | 'missing-ledger'
  | 'unknown-requirement'
  | 'unknown-case'
  | 'malformed'
  | 'duplicate-id'
  | 'import-conflict'
  | 'missing-source'
  | 'unreadable-source'
  | 'failed'
  | 'unmatched-result'
  | 'unreported-tests'
  | 'nothing-ran'
  | 'threshold';

export interface Problem {
  kind: ProblemKind;
  message: string;
  feature?: string;
  caseId?: string;
  requirementId?: string;
  /** Where to look: the changed words of the spec, else the file at fault. */
  source?: Source;
  /** The case's file. */
  file?: string;
  /** For `stale`, `orphaned`, `changed-requirement` and `changed-text`. */
  changes?: WordingChange[];
}

export interface CheckedCase {
  id: string;
  file: string | null;
  status: string;
  requirementIds: string[];
  /** Both only with results. */
  result?: Result;
  tests?: CaseRun[];
}

export interface CheckedRequirement {
  id: string;
  source: Source;
  /** Its own cases and those of the requirements under it. */
  caseIds: string[];
  /** Whether it counts towards coverage, which one that others detail does not. */
  counted: boolean;
  result?: Result;
  /** The tests that name it and no case. */
  tests?: CaseRun[];
}

export interface CheckedFeature {
  feature: string;
  /** Absent for a feature that has only hand-written cases, or whose documents could not be read. */
  coverage?: Coverage;
  requirements: CheckedRequirement[];
  cases: CheckedCase[];
}

/** Of test results and findings. Those that belong to no case or requirement are left. */
export interface ResultCounts {
  read: number;
  joined: number;
  left: number;
  leftFailed: number;
}

export interface CheckResult {
  ok: boolean;
  problems: Problem[];
  features: CheckedFeature[];
  /** Only with results. */
  results?: ResultCounts;
  /** The cases that this run accepted. */
  accepted: string[];
  notices: string[];
}
