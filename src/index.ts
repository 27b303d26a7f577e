import type { Brief } from './drafting/brief.js';
import type { DrafterOptions } from './drafting/run.js';
import type { RequirementList, RequirementsOptions } from './planners/cases/list-requirements.js';
import type { PlanOptions } from './planners/cases/plan.js';
import type { PlanResult } from './planners/cases/result.js';
import type { EditScenarioInput, EditScenarioResult } from './planners/change/edit/index.js';
import type { ReportRunInput } from './planners/change/report.js';
import type { ChangePlanInput, ExtendPlanResult, GeneratePlanResult } from './planners/change/types.js';
import type { RiskOptions, RiskResult } from './planners/risk/job.js';
import type { StrategyOptions } from './planners/strategy/gather.js';
import type { Dismissal, DismissOptions } from './planners/strategy/job.js';
import type { ListTestsOptions, TestList } from './planners/strategy/list-tests.js';
import type { StrategyResult } from './planners/strategy/types.js';
import type { CheckOptions } from './publish/check/index.js';
import type { CheckResult } from './publish/check/types.js';
import type { ExportOptions, ExportResult } from './publish/export/index.js';
import type { ViewOptions, ViewResult } from './publish/view/index.js';
import type { CorrelatedReport } from './store/findings/report.js';

export { ProofplanError } from './core/errors.js';
export type { Priority } from './core/priority.js';
export type { Source } from './core/source.js';
export { DraftRejected } from './drafting/rejected.js';
export * from './library/explore.js';
export * from './library/import.js';
export * from './library/init.js';
export * from './library/release.js';
export type { PlanDraft } from './planners/cases/drafters/schema.js';
export type { EmptyReason } from './planners/change/types.js';
export type { ListedTest, ListTestsOptions, TestList } from './planners/strategy/list-tests.js';
export type { Problem, ProblemKind } from './publish/check/types.js';
export { createTC } from './store/cases/create.js';
export { type ListOptions, listAll, listByStatus } from './store/cases/list.js';
export { readTC } from './store/cases/read.js';
export type { CaseReference, CasesByFeature, CaseUpdate, Scenario, Status, TestCase } from './store/cases/types.js';
export { updateStatus, updateStepSelector } from './store/cases/update.js';
export type { Finding } from './store/findings/schema.js';
export type { PlannedCase } from './store/state/view.js';
export type {
  ChangePlanInput,
  CheckOptions,
  CheckResult,
  CorrelatedReport,
  Dismissal,
  DismissOptions,
  EditScenarioInput,
  EditScenarioResult,
  ExtendPlanResult,
  GeneratePlanResult,
  PlanOptions,
  PlanResult,
  ReportRunInput,
  RequirementList,
  RequirementsOptions,
  RiskOptions,
  RiskResult,
  StrategyOptions,
  StrategyResult,
};

/** Plans documents or folders, or brings their plan up to date. */
export async function plan(paths: string[], options?: PlanOptions): Promise<PlanResult> {
  return (await import('./planners/cases/plan.js')).plan(paths, options);
}

/** What an agent needs to draft a plan, which `plan(paths, { draft })` then verifies and writes. */
export async function planBrief(
  paths: string[],
  options?: Pick<PlanOptions, 'root' | 'feature' | 'out'>,
): Promise<Brief> {
  return (await import('./planners/cases/plan.js')).planBrief(paths, options);
}

/** Writes a risk-driven test plan beside a design document. */
export async function risk(paths: string[], options?: RiskOptions & DrafterOptions): Promise<RiskResult> {
  return (await import('./planners/risk/job.js')).risk(paths, options);
}

/** Reads every plan's documents again, and reports where the cases no longer fit them. */
export async function check(options?: CheckOptions): Promise<CheckResult> {
  return (await import('./publish/check/index.js')).check(options);
}

/** Lists what documents or folders require and leave open. Writes nothing. */
export async function listRequirements(paths: string[], options?: RequirementsOptions): Promise<RequirementList> {
  return (await import('./planners/cases/list-requirements.js')).listRequirements(paths, options);
}

/** Writes the workspace's plans, scenarios and risks as one HTML file that works offline. */
export async function view(options?: ViewOptions): Promise<ViewResult> {
  return (await import('./publish/view/index.js')).view(options);
}

/** Writes the cases as `csv`, `xlsx`, `testrail`, `xray`, `azure`, `zephyr`, `qase`, `gherkin` or `playwright`. */
export async function exportCases(format: string, options?: ExportOptions): Promise<ExportResult> {
  return (await import('./publish/export/index.js')).exportCases(format, options);
}

/** Writes manual test scenarios for what the branch changes, other than what is planned already. */
export async function generatePlan(input?: ChangePlanInput): Promise<GeneratePlanResult> {
  return (await import('./planners/change/generate.js')).generatePlan(input);
}

/** Applies feedback to one scenario file, keeping its identity. */
export async function editScenario(input: EditScenarioInput): Promise<EditScenarioResult> {
  return (await import('./planners/change/edit/index.js')).editScenario(input);
}

/** Appends scenarios for what has changed since the plan's last one was written. */
export async function extendPlan(input?: ChangePlanInput): Promise<ExtendPlanResult> {
  return (await import('./planners/change/extend.js')).extendPlan(input);
}

/** Puts a run's findings with their scenarios, and writes `report.json` beside them. */
export async function reportRun(input: ReportRunInput): Promise<CorrelatedReport> {
  return (await import('./planners/change/report.js')).reportRun(input);
}

/** Decides which tests to keep, add, update, merge and delete. Runs nothing and writes nothing. */
export async function strategy(paths?: string[], options?: StrategyOptions & DrafterOptions): Promise<StrategyResult> {
  return (await import('./planners/strategy/index.js')).strategy(paths, options);
}

/** Sets a strategy's decision aside, by its key, until its code changes. */
export async function dismissDecision(key: string, options: DismissOptions): Promise<Dismissal> {
  return (await import('./planners/strategy/job.js')).dismissDecision(key, options);
}

/** Lists the automated tests in files or folders, or in the whole workspace. Runs nothing and writes nothing. */
export async function listTests(paths?: string[], options?: ListTestsOptions): Promise<TestList> {
  return (await import('./planners/strategy/list-tests.js')).listTests(paths, options);
}

export type { Brief };
