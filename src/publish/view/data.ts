// What the page's script is given. Text keeps code spans in backticks, and has no other markup.
import type { Priority } from '../../core/priority.js';
import type { Passage, Source } from '../../core/source.js';
import type { Level } from '../../store/risk-plans/types.js';
import type { Script } from '../plans/script.js';
import type { ReleaseResult } from '../release/verdict.js';
import type { CaseRun, Result } from '../results/verdict.js';

export interface PageData {
  title: string;
  /** Keeps the marks of one project apart from another's, since all local files may share one storage. */
  storageKey: string;
  /** Where version 0.1.0 kept them, along with those of any project in a folder of the same name. */
  earlierStorageKey: string;
  madeAt: string;
  /** The result files that it shows. Without any, it shows what is recorded for the build. */
  reports: string[];
  /** Absent while no build is recorded or named. */
  release?: PageRelease;
  /** As data URLs, by the paths that the runs give. */
  screenshots: Record<string, string>;
  features: PageFeature[];
  scenarios: PageItem[];
  riskPlans: PageRiskPlan[];
  /** What `check` would report, less the failed cases and the requirements without one. */
  problems: PageProblem[];
}

export type PageRelease = Omit<ReleaseResult, 'cases'>;

export interface PageFeature {
  name: string;
  title: string;
  documents: PageDocument[];
  requirements: PageRequirement[];
  cases: PageItem[];
  questions: PageQuestion[];
}

export interface PageRequirement {
  feature: string;
  id: string;
  wording: string;
  source: Source;
  section: string;
  /** Its own cases and those of the requirements under it. */
  caseIds: string[];
  /** The tests that name it and no case. */
  runs: CaseRun[];
  /** Whether it counts towards coverage. */
  counted: boolean;
  inferredOnly: boolean;
  /** It has cases, and none of them has steps. */
  checklistOnly: boolean;
  /** Why it has no case. */
  gap?: string;
}

/** A case, or a scenario of a branch. */
export interface PageItem extends Script {
  kind: 'case' | 'scenario';
  id: string;
  /** Short, and unique in its group. */
  label: string;
  /** The name of its feature or its branch. */
  group: string;
  file: string | null;
  priority?: Priority;
  /** Further lists, such as a scenario's reasons. */
  notes: { name: string; items: string[] }[];
  runs: CaseRun[];
  /** Its result on each of the release's builds, if it has one on any. */
  history?: Result[];
  /** The recorded runs that `runs` lacks, newest first, less the passes that stand on earlier builds. */
  past?: (CaseRun & { build: string })[];
  /** Of what a tester reads. */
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

export interface PageQuestion {
  feature: string;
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
  | { kind: 'paragraph'; depth?: number; aside?: boolean; marker?: string; text: Piece[] }
  | { kind: 'code'; text: Piece[] }
  | { kind: 'table'; header: string[]; rows: Piece[][][] };

/** A stretch of a document that is wholly in one requirement or in none, and wholly bold or not. */
export interface Piece {
  text: string;
  strong?: true;
  /** The innermost requirement that it is part of. */
  of?: string;
  /** The requirements that end with it. */
  ends?: string[];
}
