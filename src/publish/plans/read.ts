import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { reportProgress } from '../../core/progress.js';
import { type WorkspaceOptions, workspacePath } from '../../core/workspace.js';
import type { ExtractOptions } from '../../evidence/requirements/extract.js';
import { sameName } from '../../store/cases/ids.js';
import { scanCases } from '../../store/cases/scan.js';
import type { Scan } from '../../store/cases/types.js';
import { ledgerPath, plannedFeatures } from '../../store/ledger/index.js';
import { hasOwnPlanFile } from '../../store/plan-file.js';
import { adoptCases, type LivingCase, wasGenerated } from '../../store/state/adopt.js';
import { Proof } from '../../store/state/coverage.js';
import { findPlaces, type Gathered, joinToFeature, type Places } from '../../store/state/gathered.js';
import { isLive, type PlannedCase, viewCase } from '../../store/state/view.js';
import type { Problem } from '../check/types.js';
import { type AllowOptions, loadFeature, type ReadingPlaces } from './load.js';

export interface PlanSelection extends WorkspaceOptions, AllowOptions {
  /** This feature only. */
  feature?: string;
  /** The folder that stands in for `plans/`. */
  plans?: string;
}

export interface ViewedCase extends LivingCase {
  view: PlannedCase;
}

/** A feature's files, joined to its documents as they are now. */
export interface StoredPlan {
  gathered: Gathered;
  /** False for a feature that has only hand-written cases, or whose documents could not be read. */
  hasSpec: boolean;
  /** Why they could not be read. */
  faults: Problem[];
  scan: Scan;
  cases: ViewedCase[];
  proof: Proof;
}

export function placesOf({ root, plans, allow }: PlanSelection): ReadingPlaces {
  return { ...findPlaces({ root, out: plans }), allow };
}

export function plannedNames({ plans }: Places, only?: string): string[] {
  return plannedFeatures(plans).filter((name) => only === undefined || sameName(name, only));
}

/** Every feature that has a ledger or a case file, by name. Their questions are left out unless asked for. */
export async function readPlans(places: ReadingPlaces, only?: string, options?: ExtractOptions): Promise<StoredPlan[]> {
  const planned = plannedNames(places, only);
  const plans: StoredPlan[] = [];
  const scans = scansByFeature([...planned, ...unledgered(places, only)], scanCases(places.plans, only));
  for (const [name, scan] of scans) {
    reportProgress('Reading plans', plans.length, scans.size);
    const loaded = planned.includes(name)
      ? await loadFeature(name, places, options)
      : ledgerProblems(name, scan, places);
    const hasSpec = !Array.isArray(loaded);
    const gathered = hasSpec ? loaded : await withoutSpec(name, places);
    const cases = adoptCases(gathered, scan)
      .cases.filter(({ entry }) => isLive(entry))
      .map((each) => ({
        ...each,
        view: viewCase(each.entry, gathered, (each.file ?? each.malformed)?.path, each.file?.content),
      }));
    // Without its documents, nothing is known of whether a case still fits them.
    if (!hasSpec) for (const { view } of cases) delete view.review;
    const views = cases.map(({ view }) => view);
    const proof = new Proof(gathered.evidence.requirements, views);
    plans.push({ gathered, hasSpec, faults: hasSpec ? [] : loaded, scan, cases, proof });
  }
  return plans;
}

export function noPlans({ workspace, plans }: Places, only: string | undefined, folderFlag: string): ProofplanError {
  return new ProofplanError(
    'NO_PLANS',
    `There is no plan${only === undefined ? '' : ` named ${only}`} in ${workspacePath(workspace, plans) || '.'}/.`,
    `Run "proofplan plan <spec>" first, or say where its plans are with --root or ${folderFlag}.`,
  );
}

/** A plan whose cases were all held back has no case file to be found by. */
function unledgered({ plans }: Places, only?: string): string[] {
  return (existsSync(plans) ? readdirSync(plans, { withFileTypes: true }) : [])
    .filter((each) => each.isDirectory())
    .map(({ name }) => name)
    .filter((name) => (only === undefined || sameName(name, only)) && hasOwnPlanFile(join(plans, name)));
}

function ledgerProblems(name: string, scan: Scan, { workspace, plans }: Places): Problem[] {
  const folder = join(plans, name);
  if (!wasGenerated(folder, scan)) return [];
  const file = workspacePath(workspace, ledgerPath(folder));
  const message = `${file} is missing, so the generated cases cannot be compared with their spec. Restore it from git, or run proofplan plan and review the cases that it flags.`;
  return [{ kind: 'missing-ledger', message, source: { file } }];
}

function withoutSpec(name: string, places: Places): Promise<Gathered> {
  const nothing = { documents: [], requirements: [], candidates: [], questions: [], claimedTests: [], notices: [] };
  return joinToFeature(nothing, { name, title: name, folder: join(places.plans, name) }, places, 'check');
}

function scansByFeature(planned: string[], { cases, malformed }: Scan): Map<string, Scan> {
  const written = [...new Set([...cases, ...malformed].map(({ feature }) => feature))];
  const spelled = new Map(
    written.map((name) => [name, [...planned, ...written].find((each) => sameName(each, name)) ?? name]),
  );
  const read = groupBy(cases, ({ feature }) => spelled.get(feature));
  const broken = groupBy(malformed, ({ feature }) => spelled.get(feature));
  const names = [...new Set([...planned, ...spelled.values()])].sort();
  return new Map(names.map((name) => [name, { cases: read.get(name) ?? [], malformed: broken.get(name) ?? [] }]));
}
