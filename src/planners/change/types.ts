import type { ModelOptions } from '../../drafting/model/options.js';
import type { Change } from '../../evidence/git/types.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { ChangeHunk, Trace } from './trace/types.js';
import type { Kind } from './triage/kinds.js';

export type { ChangeHunk };

/** A changed file that needs no scenario. */
export interface Skipped {
  file: string;
  /** `comments` includes formatting. `rename` includes the imports that follow one. `untracked` is named and not read out. */
  reason: Kind | 'comments' | 'rename' | 'untracked';
}

/** What a drafter works from. `files` are those that have one of `hunks`. Secret-looking values are masked. */
export interface ChangeEvidence extends Change {
  workspace: string;
  /** Those that no scenario covers yet. */
  hunks: ChangeHunk[];
  skipped: Skipped[];
  intent?: string;
  appContext?: string;
  /** The plan's scenarios that are not outdated. */
  existing: StoredScenario[];
  trace: Trace;
}

export type EmptyReason = 'empty-diff' | 'comments-only' | 'rename-only' | 'no-behaviour' | 'already-planned';

export interface DrafterInput {
  /** The model that drafts. Without one, the built-in rules do, and nothing leaves the machine. */
  aiConfig?: ModelOptions;
  /** An agent's draft, in the shape of the brief's schema. It wins over `aiConfig`. */
  draft?: unknown;
}

export interface ChangePlanInput extends DrafterInput {
  gitContext?: {
    /** The workspace. Default: the git top level. */
    root?: string;
    /** The ref to compare with. Default: the tracking base, else the default branch. */
    base?: string;
  };
  /** The folder of the scenario files. Default: `plans/changes/<branch>`. */
  outputDirectory?: string;
  /** What the change is meant to do. */
  intent?: string;
  /** Text about the product: its screens, roles and test accounts. */
  appContext?: string;
}

export interface ChangePlanOutcome {
  /** Set when no scenario was written. */
  emptyReason?: EmptyReason;
  /** What the change does, or why it needs no scenario. */
  summary: string;
  folder: string;
  baseCommit: string;
  /** The planned files whose changes are not all committed. */
  uncommitted: string[];
  skipped: Skipped[];
  /** The plan's scenario files whose hunks the branch has changed since they were written. */
  outdated: string[];
}

export interface GeneratePlanResult extends ChangePlanOutcome {
  /** The scenario files that this run wrote. */
  specs: string[];
}

export interface ExtendPlanResult extends ChangePlanOutcome {
  appended: string[];
}
