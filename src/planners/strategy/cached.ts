import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { cacheEntry, hashOf } from '../../core/cache.js';
import { findWorkspace } from '../../core/workspace.js';
import { workspaceFiles } from '../../evidence/code/workspace-files.js';
import { isRepository, listDirtyFiles, readHead, resolveCommit, statOf } from '../../evidence/git/repository.js';
import { plansFolder } from '../../store/features.js';
import type { StrategyOptions } from './gather.js';
import { scopeOf } from './paths.js';
import type { StrategyResult } from './types.js';

/**
 * The built-in drafter's strategy, which is worked out only if the workspace has changed since the same question was
 * last asked. Specs and reports may lie anywhere and may name other files, so a strategy with either is never kept.
 */
export async function builtInStrategy(paths: string[], options: StrategyOptions): Promise<StrategyResult> {
  const { specs = [], results = [], base, why } = options;
  const workOut = async () => (await (await import('./job.js')).strategyJob(paths, options)).finish();
  if (specs.length + results.length > 0) return workOut();
  const workspace = findWorkspace(options);
  return cached(workspace, base, ['strategy', scopeOf(paths, workspace), why], workOut);
}

/** The last answer to this question, if neither the workspace nor `base` has changed since. */
export async function cached<Answer>(
  workspace: string,
  base: string | undefined,
  question: unknown[],
  workOut: () => Promise<Answer>,
): Promise<Answer> {
  const state = await stateOf(workspace, base);
  const entry = cacheEntry('strategy', JSON.stringify([workspace, base, question]), state);
  const kept = entry.read();
  if (kept) return deserialize(kept);
  const answer = await workOut();
  // An editor may have saved while the files were read.
  if (state === (await stateOf(workspace, base))) entry.write(serialize(answer));
  return answer;
}

/** Changes with any file, plan or commit that a strategy reads. A folder's time shows an ignored file come or go. */
async function stateOf(workspace: string, base: string | undefined): Promise<string> {
  const plans = plansFolder(workspace);
  const planned = existsSync(plans) ? readdirSync(plans, { recursive: true, encoding: 'utf8' }) : [];
  const files = [
    ...(await workspaceFiles(workspace)).map((file) => join(workspace, file)),
    ...planned.map((file) => join(plans, file)),
  ];
  const stamps = [...files, ...new Set(files.map(dirname))].map((path) => {
    const { size, mtimeMs, ctimeMs, ino } = statOf(path) ?? {};
    return [path, size, mtimeMs, ctimeMs, ino];
  });
  const git = (await isRepository(workspace))
    ? await Promise.all([readHead(workspace), listDirtyFiles(workspace), base && resolveCommit(workspace, base)])
    : undefined;
  return hashOf(JSON.stringify([process.version, stamps, git]));
}
