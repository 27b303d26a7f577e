import { readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { reportsToRead } from '../../core/config/results.js';
import { digest } from '../../core/digest.js';
import { ProofplanError } from '../../core/errors.js';
import { replaceFile } from '../../core/whole-files.js';
import { workspacePath } from '../../core/workspace.js';
import { timeOf } from '../../evidence/results/time.js';
import { keptInside } from '../../store/features.js';
import { statusOf } from '../../store/findings/schema.js';
import { findRiskPlans } from '../../store/risk-plans/read.js';
import { planProblems } from '../check/plan-problems.js';
import type { Problem, ResultCounts } from '../check/types.js';
import { noPlans, placesOf, readPlans } from '../plans/read.js';
import { readScenarios } from '../plans/scenarios.js';
import { readHistory } from '../release/history.js';
import { judge } from '../release/judge.js';
import type { ReleaseOptions } from '../release/types.js';
import type { Reports } from '../results/read.js';
import type { PageData } from './data.js';
import { pageFeature, withDistinctTitles } from './feature.js';
import { PAGE_MARK, renderPage } from './html.js';
import { pageResults } from './results.js';
import { pageScenario } from './scenarios.js';
import { embedScreenshots } from './screenshots.js';
import { storageKeyOf } from './storage-key.js';

export interface ViewOptions extends ReleaseOptions {
  /** The file to write. Default: `plans/index.html`. */
  out?: string;
  /** Test reports, findings files, or folders of them. */
  results?: string[];
}

export interface ViewResult {
  file: string;
  /** How many of each the page shows. */
  features: number;
  cases: number;
  scenarios: number;
  risks: number;
  /** Only with results. */
  results?: ResultCounts;
  notices: string[];
}

const PAGE_NAME = 'index.html';

/** Writes the workspace's plans, scenarios and risks as one HTML file that works offline. */
export async function view(options: ViewOptions = {}): Promise<ViewResult> {
  const places = placesOf(options);
  const { workspace } = places;
  const { feature: only, out } = options;
  const path = replaceable(out === undefined ? keptInside(places.plans, join(places.plans, PAGE_NAME)) : out);
  const history = readHistory(places, options);
  // The config's reports would otherwise always hide what is recorded.
  const named = options.results ?? (history.builds.length > 0 ? [] : undefined);
  const { reports: paths, notices: unread } = reportsToRead(workspace, named);
  const areAll = options.plans === undefined && only === undefined;
  const reports = paths[0] && (await (await import('../results/read.js')).readReports(paths, places, areAll));
  const madeAt = new Date().toISOString();
  if (reports) timeFindings(reports, madeAt);
  const plans = await readPlans(places, only, { ask: true });
  const { stored, faults } = readScenarios(places, only);
  const riskPlans = only === undefined ? await findRiskPlans(workspace) : [];
  if (plans.length + stored.length + riskPlans.length + faults.length === 0) throw noPlans(places, only, '--plans');

  const results = reports ? (await import('../results/index.js')).attributeReports(reports, plans, stored) : undefined;
  const shown = pageResults(history.builds, results);
  const features = plans.map((plan) => pageFeature(plan, shown));
  const cases = features.flatMap((feature) => feature.cases);
  const scenarios = stored.map((each) => pageScenario(each, shown));
  const problems = planProblems(plans, places, only);
  const verdict = () => {
    const grounds = { plans, problems, scenarios: { stored, faults }, history, workspace, feature: only };
    const { cases: _, ...release } = judge(grounds);
    return release;
  };
  const data: PageData = {
    title: (features.length === 1 && features[0]?.title) || basename(workspace),
    storageKey: await storageKeyOf(places),
    earlierStorageKey: digest(basename(workspace)),
    madeAt,
    reports: paths.map((report) => basename(report)),
    release: history.builds.length > 0 && plans.length > 0 ? verdict() : undefined,
    screenshots: embedScreenshots([...cases, ...scenarios], workspace),
    features: withDistinctTitles(features),
    scenarios,
    riskPlans,
    problems: [...problems, ...faults, ...(results?.problems ?? [])]
      .filter(needsOwnList)
      .map(({ kind, message, caseId, source }) => ({ kind, message, caseId, source })),
  };
  replaceFile(path, renderPage(data));
  return {
    file: workspacePath(workspace, path),
    features: features.length,
    cases: cases.length,
    scenarios: scenarios.length,
    risks: riskPlans.flatMap(({ risks }) => risks).length,
    results: results?.counts,
    notices: [...unread, ...(results?.notices ?? []), ...faults.map(({ message }) => message)],
  };
}

/** The page compares a tester's marks with findings by time. A file's time may be a copy's, so it dates no pass. */
function timeFindings({ findings, files }: Reports, madeAt: string): void {
  for (const finding of findings) {
    const file = statusOf(finding) === 'pass' ? undefined : files.find(({ report }) => report === finding.report);
    const at = timeOf(finding.recordedAt) ?? timeOf(file?.modifiedAt);
    finding.recordedAt = at && at > madeAt ? madeAt : at;
  }
}

function needsOwnList({ kind, caseId }: Problem): boolean {
  return kind !== 'uncovered' && !(kind === 'failed' && caseId);
}

/** A spec may be HTML too, so only an earlier page is replaced. */
function replaceable(out: string): string {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (stats ? stats.isDirectory() : /[\\/]$/.test(out)) return replaceable(join(out, PAGE_NAME));
  if (!stats || (stats.isFile() && (stats.size === 0 || readFileSync(out).includes(PAGE_MARK)))) return resolve(out);
  throw new ProofplanError(
    'OUTPUT_EXISTS',
    `${out} exists, and is not a page that proofplan wrote.`,
    'Name another file with --out, or delete this one.',
  );
}
