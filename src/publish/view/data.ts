// What the page's script is given. Text keeps code spans in backticks, and has no other markup.
import type { Priority } from '../../core/priority.js';
import type { Passage, Source } from '../../core/source.js';
import type { Level } from '../../store/risk-plans/types.js';
import type { CaseRun } from '../results/verdict.js';

export interface PageData {
  title: string;
  /** Keeps the marks of one project apart from another's, since all local files may share one storage. */
  storageKey: string;
  madeAt: string;
  /** The result files that it shows. */
  reports: string[];
  features: PageFeature[];
  scenarios: PageItem[];
  riskPlans: PageRiskPlan[];
  /** What `check` would report, less the failed cases and the requirements without one. */
  problems: PageProblem[];
}

export interface PageFeature {
  name: string;
  title: string;
  documents: PageDocument[];
  requirements: PageRequirement[];
  cases: PageItem[];
  questions: PageQuestion[];
}

export interface PageRequirement {
  id: string;
  wording: string;
  source: Source;
  section: string;
  /** Its own cases and those of the requirements under it. */
  caseIds: string[];
  /** The tests that name it and no case. */
  runs?: CaseRun[];
  /** Whether it counts towards coverage. */
  counted: boolean;
  inferredOnly: boolean;
  /** It has cases, and none of them has steps. */
  checklistOnly: boolean;
  /** Why it has no case. */
  gap?: string;
}

/** A case, or a scenario of a branch. */
export interface PageItem {
  kind: 'case' | 'scenario';
  id: string;
  /** Short, and unique in its group. */
  label: string;
  /** The name of its feature or its branch. */
  group: string;
  title: string;
  file: string | null;
  priority?: Priority;
  preconditions: string[];
  testData: string[];
  steps: PageStep[];
  expected: string[];
  /** Further lists, such as a scenario's reasons. */
  notes: { name: string; items: string[] }[];
  runs: CaseRun[];
  /** Of what a tester reads. A mark holds for these words only. */
  digest: string;
  /** Its place in a run of its group. */
  order: number;
  requirementIds: string[];
  /** Type, category, technique and status, by name. */
  facts: Record<string, string>;
  tags: string[];
  inferred?: boolean;
  errorPath?: boolean;
  /** Set for a case that is no designed one. */
  depth?: 'checklist' | 'charter';
  review?: { kind: string; why: string };
}

export interface PageStep {
  text: string;
  expected?: string;
  inferred?: boolean;
  /** What the step gave before the branch's change. */
  before?: string;
}

export interface PageQuestion {
  label: string;
  text: string;
  passages: Passage[];
  requirementIds: string[];
  blocking: boolean;
  /** The ids of the cases that wait for the answer. */
  blocks: string[];
}

export interface PageRiskPlan {
  file: string;
  title: string;
  risks: {
    title: string;
    statement: string;
    isInferred: boolean;
    mitigation: string;
    likelihood?: Level;
    severity?: Level;
    sources: Source[];
  }[];
}

export interface PageProblem {
  kind: string;
  message: string;
  caseId?: string;
  source?: Source;
}

export interface PageDocument {
  file: string;
  blocks: PageBlock[];
}

export type PageBlock =
  | { kind: 'heading'; level: number; text: Piece[] }
  | { kind: 'paragraph'; depth?: number; aside?: boolean; text: Piece[] }
  | { kind: 'item'; depth: number; marker?: string; text: Piece[] }
  | { kind: 'code'; text: Piece[] }
  | { kind: 'table'; header: string[]; rows: Piece[][][] };

/** A stretch of a document that looks the same throughout. */
export interface Piece {
  text: string;
  code?: true;
  strong?: true;
  /** The innermost requirement that it is part of. */
  of?: string;
  /** The requirements that end with it. */
  ends?: string[];
}
