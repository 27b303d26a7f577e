import type { Source } from '../../core/source.js';
import { workspacePath } from '../../core/workspace.js';
import { caseName } from '../../store/cases/ids.js';
import { type Candidate, candidatesOf } from '../../store/identity/candidates.js';
import type { Coverage } from '../../store/state/coverage.js';
import { isLive, type PlannedCase } from '../../store/state/view.js';
import type { WordingChange } from '../../store/text/changes.js';
import type { ExistingTests, TestReading } from './existing-tests.js';
import { type ListedQuestion, type ListedRequirement, listedQuestion, listedRequirement } from './list-requirements.js';
import { planFilePath } from './report/plan-file.js';
import type { Gap } from './types.js';
import { type ImportedCoverage, importedCoverage } from './write/imported.js';
import { planNotices } from './write/notices.js';
import { type RequirementChanges, requirementChanges } from './write/requirements.js';
import type { RevisedCase, Revision } from './write/revise.js';

export interface PlanResult {
  feature: string;
  title: string;
  /** The path of `test-plan.md`. */
  file: string;
  drafter: string;
  requirements: ListedRequirement[];
  /** Sentences that may be requirements. They are not counted, and get no case. */
  candidates: Candidate[];
  questions: ListedQuestion[];
  /** By number. Stale and orphaned ones have a `review`. */
  cases: PlannedCase[];
  gaps: Gap[];
  /** Statements that a drafter found to be no requirements. */
  dismissed: { id: string; quote: string; source: Source; reason: string; drafter: string }[];
  coverage: Coverage;
  /** Where the team imported cases: what those alone cover. */
  imported?: ImportedCoverage;
  /** With the option `tests`. */
  existingTests?: ExistingTests;
  /** What this run did, or would do. */
  changes: {
    firstRun: boolean;
    requirements: RequirementChanges;
    /** The ids of cases that are new to the plan, that got their file, that were rewritten, and that a drafter dropped. */
    added: string[];
    written: string[];
    updated: string[];
    dropped: string[];
    /** The ids of the built-in cases that `redraft` or `update` took out of the plan. */
    retired: string[];
    /** The edits since the last plan to text that no case rests on. */
    text: WordingChange[];
  };
  /** Set while the review of the last draft by a model or an agent could not be read. */
  reviewed?: false;
  notices: string[];
}

export function resultOf(revision: Revision, drafter: string, tests?: TestReading): PlanResult {
  const { gathered, draft, ledger, live, proof } = revision;
  const { feature, evidence, workspace } = gathered;
  const cases = live.map(({ view }) => view);
  const idsWhere = (test: (each: RevisedCase) => unknown) =>
    revision.cases.filter(test).map(({ after }) => caseName(feature.name, after.number).id);
  return {
    feature: feature.name,
    title: feature.title,
    file: workspacePath(workspace, planFilePath(gathered)),
    drafter,
    requirements: evidence.requirements.map(listedRequirement),
    candidates: candidatesOf(gathered),
    questions: draft.questions.map(listedQuestion),
    cases,
    gaps: ledger.requirements.flatMap(({ id, gap }) => (gap ? [{ requirementId: id, reason: gap.reason }] : [])),
    dismissed: gathered.all.flatMap(({ requirement: { id, quote, source }, dismissal }) =>
      dismissal ? { id, quote, source, reason: dismissal.reason, drafter: dismissal.drafter } : [],
    ),
    coverage: proof.coverage(),
    imported: importedCoverage(live, gathered),
    changes: {
      firstRun: !feature.ledger,
      requirements: requirementChanges(gathered),
      added: idsWhere(({ isNew }) => isNew),
      written: idsWhere(({ create }) => create),
      updated: idsWhere(({ patch }) => patch?.isRewrite),
      dropped: idsWhere(({ verdict, after }) => verdict === 'drop' && !isLive(after)),
      retired: idsWhere(({ verdict, after }) => verdict === 'retire' && !isLive(after)),
      text: revision.edits,
    },
    ...(ledger.outline?.unreviewed && { reviewed: false as const }),
    notices: [...evidence.notices, ...planNotices(revision), ...(tests?.notices ?? [])],
    ...(tests && { existingTests: tests.link(cases) }),
  };
}
