import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { findWorkspace } from '../../core/workspace.js';
import type { Job } from '../../drafting/job.js';
import { runJob } from '../../drafting/run.js';
import { findBase, shallowClone } from '../../evidence/git/base.js';
import { readChange } from '../../evidence/git/change.js';
import { isAncestor, isShallow, resolveCommit } from '../../evidence/git/repository.js';
import type { Change } from '../../evidence/git/types.js';
import { requirePlan } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { planFolder } from './folder.js';
import { gatherEvidence } from './gather.js';
import { changeJob } from './job.js';
import { reviewPlan } from './outdated.js';
import type { ChangeDraft } from './schema.js';
import { triage } from './triage/index.js';
import type { ChangeHunk, ChangePlanInput, ExtendPlanResult } from './types.js';

export async function extendPlan(input: ChangePlanInput = {}): Promise<ExtendPlanResult> {
  return runJob(await extendJob(input), { ...input.aiConfig, draft: input.draft });
}

export async function extendJob(input: ChangePlanInput): Promise<Job<ChangeDraft, ExtendPlanResult>> {
  const workspace = findWorkspace(input.gitContext);
  const folder = await planFolder(workspace, input.outputDirectory);
  const existing = requirePlan(workspace, folder);
  const since = await sinceCommit(workspace, existing.at(-1) ?? existing[0]);
  const change = { ...(await readChange(workspace, { base: since })), base: { commit: since, ref: since.slice(0, 7) } };
  const { hunks, skipped } = await triage(workspace, change.files);

  // Work that was planned before its commit, and work merged in from the base, both lie after `since`. The whole
  // branch's diff tells them from new work: the first is planned there, and the second is not there at all.
  const start = await branchStart(workspace, change, existing[0], input.gitContext?.base);
  const branch = start === since ? change : await readChange(workspace, { base: start });
  const whole = start === since ? hunks : (await triage(workspace, branch.files)).hunks;
  const wholeByFile = groupBy(whole, ({ file }) => file);
  const aliases = new Map(
    hunks.map((hunk) => [
      hunk.id,
      (wholeByFile.get(hunk.file) ?? []).filter((other) => overlap(hunk, other)).map(({ id }) => id),
    ]),
  );
  const hasMergedBase = !(await isAncestor(workspace, start, since));
  const own = hunks.filter(({ id }) => !hasMergedBase || aliases.get(id)?.length);
  const { stored, planned } = await reviewPlan(workspace, folder, existing, branch);
  const isPlanned = (ids: string[] = []) => ids.length > 0 && ids.every((id) => planned.has(id));
  const open = own.filter(({ id }) => !planned.has(id) && !isPlanned(aliases.get(id)));

  // An outdated scenario may have covered older work too. A file with such work is planned from the branch's start.
  const unplanned = whole.filter(({ id }) => !planned.has(id));
  const uncovered = stored.some(({ outdated }) => outdated)
    ? unplanned.filter((hunk) => !open.some((recent) => spans(recent, hunk)))
    : [];
  const anew = new Set(uncovered.map(({ file }) => file));
  const files = [
    ...change.files.filter(({ path }) => !anew.has(path)),
    ...branch.files.filter(({ path }) => anew.has(path)),
  ];
  const toPlan = [...open.filter(({ file }) => !anew.has(file)), ...unplanned.filter(({ file }) => anew.has(file))];

  const evidence = await gatherEvidence(workspace, { ...change, files }, { hunks: toPlan, skipped }, stored, input);
  return changeJob(evidence, { folder, aliases, stored, isPlanned: hunks.length > 0 }, (appended, outcome) => ({
    appended,
    ...outcome,
  }));
}

async function sinceCommit(workspace: string, { file, generatedFromHead }: StoredScenario): Promise<string> {
  const commit = await resolveCommit(workspace, generatedFromHead);
  if (commit && (await isAncestor(workspace, commit, 'HEAD'))) return commit;
  const named = `commit ${generatedFromHead.slice(0, 10)}, at which ${file} was written`;
  if (!commit && (await isShallow(workspace))) throw shallowClone(named);
  throw new ProofplanError(
    'EXTEND_BASE_LOST',
    `This branch no longer has ${named}. A rebase, an amend or a squash replaces commits.`,
    'Run `proofplan diff` instead. It keeps the scenarios that exist, and plans only the hunks that they do not cover.',
  );
}

/** Where the plan began, or where the branch now leaves its base if it has merged that since. */
async function branchStart(workspace: string, change: Change, first: StoredScenario, named?: string): Promise<string> {
  const since = change.base.commit;
  const planned = await resolveCommit(workspace, first.baseCommit);
  const current = await findBase(workspace, { commit: change.head, branch: change.branch }, named).catch((error) => {
    if (named !== undefined || !(error instanceof ProofplanError)) throw error;
  });
  if (named !== undefined && current) return current.commit;
  if (!planned || !(await isAncestor(workspace, planned, since))) return since;
  const hasMoved =
    current &&
    (await isAncestor(workspace, planned, current.commit)) &&
    !(await isAncestor(workspace, since, current.commit));
  return hasMoved ? current.commit : planned;
}

function spans(outer: ChangeHunk, inner: ChangeHunk): boolean {
  const holds = outer.line <= inner.line && inner.line + inner.added.length <= outer.line + outer.added.length;
  return outer.file === inner.file && overlap(outer, inner) && holds;
}

function overlap(a: ChangeHunk, b: ChangeHunk): boolean {
  if (a.note || b.note) return a.note !== undefined && b.note !== undefined;
  return a.line <= b.line + b.added.length && b.line <= a.line + a.added.length;
}
