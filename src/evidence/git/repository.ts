import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { git, gitAnswer, records } from './run.js';

interface Head {
  /** Absent before the first commit. */
  commit?: string;
  /** Absent in a detached checkout. */
  branch?: string;
}

/** A path whose file on disk may differ from the last commit's. */
interface DirtyFile {
  path: string;
  /** The mode and the blob in the last commit, if the file is there. */
  committed?: { mode: string; blob: string };
  untracked?: boolean;
}

const NO_MODE = '000000';
const WITHOUT_GIT = new Set(['NOT_A_REPOSITORY', 'GIT_NOT_FOUND']);

/** False also where git is not installed. */
export async function isRepository(workspace: string): Promise<boolean> {
  try {
    return (await gitAnswer(workspace, ['rev-parse', '--is-inside-work-tree'])) === 'true';
  } catch (error) {
    if (error instanceof ProofplanError && WITHOUT_GIT.has(error.code)) return false;
    throw error;
  }
}

export async function readHead(workspace: string): Promise<Head> {
  const [commit, ref] = await Promise.all([
    resolveCommit(workspace, 'HEAD'),
    gitAnswer(workspace, ['symbolic-ref', '--quiet', 'HEAD']),
  ]);
  return { commit, branch: ref?.replace(/^refs\/heads\//, '') };
}

/** The full hash of the commit that `ref` names. Any text is safe here: it is never read as an option. */
export async function resolveCommit(workspace: string, ref: string): Promise<string | undefined> {
  if (/^[-^]|\0/.test(ref)) return undefined;
  return gitAnswer(workspace, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
}

/** Both are full hashes. A commit counts as its own ancestor. */
export async function isAncestor(workspace: string, older: string, newer: string): Promise<boolean> {
  return (await gitAnswer(workspace, ['merge-base', '--is-ancestor', older, newer])) !== undefined;
}

export async function isShallow(workspace: string): Promise<boolean> {
  return (await gitAnswer(workspace, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** The regular files under `folder` that git tracks or does not ignore, sorted and relative to it. */
export async function listFiles(folder: string): Promise<string[]> {
  const paths = records(await git(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  return [...new Set(paths)].filter((path) => statOf(join(folder, path))?.isFile()).sort();
}

/** Staged, unstaged and untracked files under the workspace, relative to it. */
export async function listDirtyFiles(workspace: string): Promise<DirtyFile[]> {
  const [prefix = '', status] = await Promise.all([
    gitAnswer(workspace, ['rev-parse', '--show-prefix']),
    git(workspace, [
      ...['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'],
      ...['--', '.'],
    ]),
  ]);
  const files = new Map<string, DirtyFile>();
  for (const record of records(status)) {
    const file = parseStatus(record.split(' '));
    // A path that was taken out of the index is listed again as untracked. A nested repository ends in a slash.
    if (file && !file.path.endsWith('/')) files.set(file.path, { ...file, ...files.get(file.path) });
  }
  return [...files.values()].map((file) => ({ ...file, path: file.path.slice(prefix.length) }));
}

/** Nothing for a path that is gone, or whose folder has become a file. Links are not followed. */
export function statOf(path: string) {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

// The fields are those of "Porcelain Format Version 2" in git-status(1). In a conflict, stage 2 is the last commit's.
function parseStatus(fields: string[]): DirtyFile | undefined {
  const entry = (modeAt: number, blobAt: number, pathAt: number): DirtyFile => {
    const [mode = NO_MODE, blob = ''] = [fields[modeAt], fields[blobAt]];
    return { path: fields.slice(pathAt).join(' '), committed: mode === NO_MODE ? undefined : { mode, blob } };
  };
  if (fields[0] === '1') return entry(3, 6, 8);
  if (fields[0] === 'u') return entry(4, 8, 10);
  return fields[0] === '?' ? { path: fields.slice(1).join(' '), untracked: true } : undefined;
}
