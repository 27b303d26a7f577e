import { memoise } from '../../core/memoise.js';
import { reportProgress } from '../../core/progress.js';
import { findWorkspace, type WorkspaceOptions } from '../../core/workspace.js';
import { loadCodebase } from '../../evidence/code/load.js';
import { readInventory } from '../../evidence/code/tests/inventory.js';
import { readChange } from '../../evidence/git/change.js';
import { isRepository, listDirtyFiles, readHead } from '../../evidence/git/repository.js';
import { readInstructions } from '../../evidence/project/instructions.js';
import { below, folderOf, Project } from '../../evidence/project/project.js';
import { scanCases } from '../../store/cases/scan.js';
import { plansFolder } from '../../store/features.js';
import { readDismissals } from './dismissals.js';
import type { Evidence, Repository } from './evidence.js';
import { focusOn, isAside } from './focus.js';
import { scopeOf } from './paths.js';
import { Reach } from './reach/index.js';
import { readBranches } from './risks/branches.js';
import { codeRisks, numbered } from './risks/index.js';
import { readRuns } from './runs.js';
import { describeScope } from './scope.js';

export interface StrategyOptions extends WorkspaceOptions {
  /** Documents, or folders of them, whose requirements need proof. */
  specs?: string[];
  /** Only what has changed since the merge base with this commit. */
  base?: string;
  /** Reports of test runs, coverage or mutation, or folders of them. */
  results?: string[];
  /** The key or id of a decision, or the id of a risk, whose grounds the result is to give. */
  why?: string;
}

/** Reads all that a strategy rests on. It runs nothing but git, and writes nothing in the workspace. */
export async function gather(typed: string[], options: StrategyOptions): Promise<Evidence> {
  const { specs = [], base, results = [] } = options;
  const workspace = findWorkspace(options);
  const paths = scopeOf(typed, workspace);
  const change = base === undefined ? undefined : await readChange(workspace, { base });
  const repository = await readRepository(workspace, paths);
  const { inventory, project, isGit } = repository;
  const specReader = specs.length > 0 ? await import('./spec.js') : undefined;
  const spec = await specReader?.readSpec(specs, workspace, inventory.tests);
  const { commit, branch } = isGit ? await readHead(workspace) : {};
  const git = {
    head: commit ? { commit, branch } : undefined,
    dirtyFiles: isGit ? (await listDirtyFiles(workspace)).map(({ path }) => path) : [],
  };
  reportProgress('Matching tests with the code');
  const focus = await focusOn(repository, paths, change, spec);
  const runs = await readRuns(results, repository, git);
  const risks = numbered([
    ...((spec && specReader?.requirementRisks(spec, runs)) ?? []),
    ...codeRisks(repository, focus, runs, change !== undefined),
  ]);
  const applies = (file: string) =>
    /^(?:\.|docs?\/|[^/]+$)/.test(file) ||
    [...focus.files, ...focus.tests.map((test) => test.file)].some((one) => below(folderOf(file), one));
  const instructions = readInstructions(project).filter(({ file }) => applies(file));
  const gathered = { ...repository, focus, change, spec, runs, risks, instructions };
  return {
    ...gathered,
    scope: describeScope(gathered, paths, git),
    dismissals: await readDismissals(workspace),
    manualCases: scanCases(plansFolder(workspace)).cases,
    notices: [...inventory.notices, ...(spec?.notices ?? [])],
  };
}

async function readRepository(workspace: string, paths: string[]): Promise<Repository> {
  const code = await loadCodebase(workspace);
  const inventory = await readInventory(code);
  const project = new Project(workspace, code.paths);
  const linesOf = memoise((file: string) => project.text(file)?.split('\n') ?? []);
  const entries = code.entryPoints().filter(({ file }) => !isAside(file, paths));
  const reach = new Reach(code, entries, inventory.tests, linesOf);
  const branches = readBranches({ code, reach, linesOf });
  return { code, project, inventory, reach, branches, linesOf, isGit: await isRepository(workspace) };
}
