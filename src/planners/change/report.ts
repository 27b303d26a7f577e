import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { SCHEMA_VERSION } from '../../core/json.js';
import { replaceFile } from '../../core/whole-files.js';
import { findWorkspace, type WorkspaceOptions, workspacePath } from '../../core/workspace.js';
import { isRepository } from '../../evidence/git/repository.js';
import { readFindings } from '../../store/findings/read.js';
import type { CorrelatedReport } from '../../store/findings/report.js';
import { type Finding, statusOf } from '../../store/findings/schema.js';
import { changesFolder, listScenarios, requirePlan } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { locate, planFolder } from './folder.js';

export interface ReportRunInput extends WorkspaceOptions {
  findingsPath: string;
  /** The folder of the scenario files. Default: the plans that the findings name, else this branch's. */
  specsDirectory?: string;
}

const WORST_FIRST = ['fail', 'blocked', 'pass'] as const;

/** Puts each finding with its scenario, and writes `report.json` beside the findings. */
export async function reportRun(input: ReportRunInput): Promise<CorrelatedReport> {
  const workspace = findWorkspace(input);
  const findingsPath = locate(workspace, input.findingsPath);
  const findings = readFindings(findingsPath);
  const byScenario = groupBy(findings, ({ scenarioId }) => scenarioId ?? undefined);
  const scenarios =
    input.specsDirectory === undefined
      ? await scenariosRun(workspace, byScenario)
      : requirePlan(workspace, locate(workspace, input.specsDirectory));
  const ids = new Set<unknown>(scenarios.map(({ scenarioId }) => scenarioId));
  const path = join(dirname(findingsPath), 'report.json');
  const report: CorrelatedReport = {
    schemaVersion: SCHEMA_VERSION,
    file: workspacePath(workspace, path),
    scenarios: scenarios
      .filter(({ outdated, scenarioId }) => !outdated || byScenario.has(scenarioId))
      .map((scenario) => correlate(scenario, byScenario.get(scenario.scenarioId) ?? [])),
    unmatched: findings.filter(({ scenarioId }) => !ids.has(scenarioId)),
  };
  writeReport(path, report);
  return report;
}

async function scenariosRun(workspace: string, named: Map<string, Finding[]>): Promise<StoredScenario[]> {
  const plans = [...groupBy(listScenarios(workspace), ({ plan }) => plan).values()];
  const run = plans.filter((plan) => plan.some(({ scenarioId }) => named.has(scenarioId))).flat();
  if (run.length > 0) return run;
  return requirePlan(
    workspace,
    (await isRepository(workspace)) ? await planFolder(workspace) : changesFolder(workspace),
  );
}

function correlate({ scenarioId, title, file, steps, outdated }: StoredScenario, findings: Finding[]) {
  const worst = (some: Finding[]) =>
    WORST_FIRST.find((status) => some.map(statusOf).includes(status)) ?? ('unknown' as const);
  const results = steps.map(({ action }, index) => ({
    step: index + 1,
    action,
    status: worst(findings.filter(({ step }) => step === index + 1)),
  }));
  // One step that passed says nothing about the others.
  const isWhole =
    results.every(({ status }) => status === 'pass') || worst(findings.filter(({ step }) => !step)) === 'pass';
  const status = worst(findings) === 'pass' && !isWhole ? 'unknown' : worst(findings);
  return { scenarioId, title, file, ...(outdated && { outdated }), status, findings, steps: results };
}

function writeReport(path: string, report: CorrelatedReport): void {
  const failed = (reason: string) =>
    new ProofplanError(
      'REPORT_WRITE_FAILED',
      `${report.file} was not written: ${reason}.`,
      'Put the findings in a writable folder of their own, under a name such as findings.json.',
    );
  try {
    const isOurs = !existsSync(path) || readFileSync(path, 'utf8').includes('"unmatched"');
    if (isOurs) {
      replaceFile(path, `${JSON.stringify(report, null, 2)}\n`);
      return;
    }
  } catch (error) {
    throw failed((error as Error).message);
  }
  throw failed('a file of that name holds something else');
}
