import { findWorkspace } from '../../core/workspace.js';
import type { Job } from '../../drafting/job.js';
import { runJob } from '../../drafting/run.js';
import { readChange } from '../../evidence/git/change.js';
import { readPlan } from '../../store/scenarios/folder.js';
import { planFolder } from './folder.js';
import { gatherEvidence } from './gather.js';
import { changeJob } from './job.js';
import { reviewPlan } from './outdated.js';
import type { ChangeDraft } from './schema.js';
import { triage } from './triage/index.js';
import type { ChangePlanInput, GeneratePlanResult } from './types.js';

export async function generatePlan(input: ChangePlanInput = {}): Promise<GeneratePlanResult> {
  return runJob(await generateJob(input), { ...input.aiConfig, draft: input.draft });
}

export async function generateJob(input: ChangePlanInput): Promise<Job<ChangeDraft, GeneratePlanResult>> {
  const workspace = findWorkspace(input.gitContext);
  const change = await readChange(workspace, input.gitContext);
  const folder = await planFolder(workspace, input.outputDirectory, change.base.commit);
  const { stored, planned } = await reviewPlan(workspace, folder, readPlan(workspace, folder), change);
  const { hunks, skipped } = await triage(workspace, change.files);
  const open = hunks.filter(({ id }) => !planned.has(id));
  const evidence = await gatherEvidence(workspace, change, { hunks: open, skipped }, stored, input);
  return changeJob(evidence, { folder, stored, isPlanned: hunks.length > 0 }, (specs, outcome) => ({
    specs,
    ...outcome,
  }));
}
