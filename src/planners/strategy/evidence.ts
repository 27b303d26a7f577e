import type { LinkedFeature, TestLink } from '../../evidence/code/tests/links.js';
import type { Inventory, Test } from '../../evidence/code/tests/types.js';
import type { Codebase, Span } from '../../evidence/code/types.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Change } from '../../evidence/git/types.js';
import type { Instructions } from '../../evidence/project/instructions.js';
import type { Project } from '../../evidence/project/project.js';
import type { Extraction } from '../../evidence/requirements/types.js';
import type { StoredCase } from '../../store/cases/types.js';
import type { Branch } from './proof/branch.js';
import type { JoinedMutant } from './proof/claims.js';
import type { Reach } from './reach/index.js';
import type { Risk } from './risks/types.js';
import type { Check, Decision, Scope } from './types.js';

/** The whole workspace, as it was read. */
export interface Repository {
  code: Codebase;
  project: Project;
  inventory: Inventory;
  reach: Reach;
  /** Those of all product code. */
  branches: Branch[];
  linesOf(file: string): string[];
  isGit: boolean;
}

/** What a strategy is asked for. */
export interface Focus {
  /** The product's source files in scope. */
  files: string[];
  /** Whether a stretch of such a file is in scope, which for a branch means changed. */
  covers(span: Span): boolean;
  /** Whether a git branch brings this condition or message to its file. */
  adds(branch: Branch): boolean;
  /** Whether the scope takes in a path of any kind. */
  includes(file: string): boolean;
  /** The tests that need a decision. A subtest goes with the test around it. */
  tests: Test[];
}

/** What the given reports of test runs, coverage and mutation say of the code as it is now. */
export interface Runs {
  /** `stale` is why a report counts for nothing. */
  reports: { file: string; stale?: string }[];
  stateOf(test: Test): Pick<Decision, 'state' | 'stateReason'> & { flaky?: boolean };
  /** Whether any line of the span ran. Unset where none was measured. */
  ran(span: Span): boolean | undefined;
  /** The tests that ran the span's first line, where a report tells tests apart. */
  testsAt(span: Span): Test[];
  mutants: JoinedMutant[];
  hasCoverage: boolean;
}

/** The documents of `--spec`, and the tests that their requirements are linked to. */
export interface Spec extends Extraction {
  documents: Document[];
  links: TestLink[];
  /** Those of its plan, if it has one. */
  cases: LinkedFeature['cases'];
  checks: Map<string, Check[]>;
  actors: string[];
  nonGoals: string[];
}

/** By a decision's key: why it was set aside, and a digest of its code at that time. */
export type Dismissals = Record<string, { reason: string; code: string }>;

export interface Evidence extends Repository {
  focus: Focus;
  scope: Scope;
  change?: Change;
  spec?: Spec;
  runs: Runs;
  risks: Risk[];
  dismissals: Dismissals;
  instructions: Instructions[];
  manualCases: StoredCase[];
  notices: string[];
}
