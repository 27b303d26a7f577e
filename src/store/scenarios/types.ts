import type { Priority } from '../../core/priority.js';

export const IDENTITY_KEYS = ['scenarioId', 'baseCommit', 'generatedFromHead', 'createdAt'] as const;

/** What no edit may drop or change. */
export type ScenarioIdentity = Record<(typeof IDENTITY_KEYS)[number], string>;

export interface ScenarioStep {
  action: string;
  /** Empty where a person wrote a step without one. */
  outcome: string;
  /** The change does not state the outcome; a tester would reasonably assume it. */
  inferred: boolean;
  /** What the same action gave before the change. */
  before: string | null;
}

/** The words of a scenario, which an edit may change. Text has code spans and no other markup. */
export interface ScenarioWords {
  title: string;
  /** What changed, and what could break. */
  why: string[];
  setup: string[];
  steps: ScenarioStep[];
  assertions: string[];
}

/** One line of a list of hunks. */
export interface CoveredHunks {
  /** Such as `` `src/cart.ts:12` ``. */
  text: string;
  ids: string[];
}

export interface ScenarioContent extends ScenarioIdentity, ScenarioWords {
  priority?: Priority;
  drafter?: string;
  /** The last run found that the branch had changed a hunk that it covers. */
  outdated?: boolean;
  covers: CoveredHunks[];
}

export interface StoredScenario extends ScenarioContent {
  /** Relative to the workspace. */
  file: string;
  /** The name of its plan's folder, which is made from the branch's. */
  plan: string;
  number: number;
}
