import { join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { secretMasker } from '../../core/secrets.js';
import { findBase } from './base.js';
import { ciBranch } from './ci.js';
import { readCommitted, readFromDisk, type TreeEntry } from './contents.js';
import { listCommits } from './history.js';
import { findHunks } from './hunks.js';
import { joinMoves, type Sides } from './moves.js';
import { listDirtyFiles, readHead } from './repository.js';
import { git, records } from './run.js';
import type { Change, ChangedFile } from './types.js';

interface Entry {
  oldPath?: string;
  before?: TreeEntry;
  after?: TreeEntry;
  uncommitted: boolean;
  untracked?: boolean;
}

/** What the branch changes under the workspace, from its merge base to the files on disk. Writes nothing. */
export async function readChange(workspace: string, options: { base?: string } = {}): Promise<Change> {
  const { commit: head, branch } = await readHead(workspace);
  if (!head) {
    throw new ProofplanError('NO_COMMITS', 'This branch has no commit to compare with.', 'Make a first commit.');
  }
  const base = await findBase(workspace, { commit: head, branch }, options.base);
  const [commits, files] = await Promise.all([
    listCommits(workspace, base.commit, head),
    filesChangedSince(workspace, base.commit, head),
  ]);
  return { base, head, branch: branch ?? ciBranch('source'), commits, files };
}

/** How the files on disk differ from `commit`, which need not be an ancestor of `head`. Both are full hashes. */
export async function filesChangedSince(workspace: string, commit: string, head: string): Promise<ChangedFile[]> {
  return joinMoves(await readSides(workspace, commit, head))
    .flatMap(describe)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

async function readSides(workspace: string, base: string, head: string): Promise<Sides[]> {
  const [entries, dirty] = await Promise.all([committedEntries(workspace, base, head), listDirtyFiles(workspace)]);
  for (const { path, committed, untracked } of dirty) {
    entries.set(path, {
      ...(entries.get(path) ?? { before: committed }),
      after: undefined,
      uncommitted: true,
      untracked,
    });
  }
  const contents = await readCommitted(
    workspace,
    [...entries.values()].flatMap(({ before, after }) => [before ?? [], after ?? []].flat()),
  );
  return [...entries].map(([path, { oldPath, before, after, uncommitted, untracked }]) => ({
    path,
    oldPath,
    untracked,
    uncommitted,
    before: before && contents.get(before),
    after: uncommitted ? readFromDisk(join(workspace, path)) : after && contents.get(after),
  }));
}

async function committedEntries(workspace: string, base: string, head: string): Promise<Map<string, Entry>> {
  const flags = ['-r', '-z', '--raw', '--no-abbrev', '--find-renames', '-l2000', '--relative'];
  const fields = records(await git(workspace, ['diff-tree', ...flags, base, head]));
  const side = (mode = '', blob = '') => (Number(mode) === 0 ? undefined : { mode, blob });
  const entries = new Map<string, Entry>();
  for (let at = 0; at < fields.length; ) {
    const [oldMode, mode, oldBlob, blob, status] = (fields[at++] ?? '').slice(1).split(' ');
    const oldPath = status?.startsWith('R') ? fields[at++] : undefined;
    const entry = { oldPath, before: side(oldMode, oldBlob), after: side(mode, blob), uncommitted: false };
    entries.set(fields[at++] ?? '', entry);
  }
  return entries;
}

function describe({ path, oldPath = path, before, after, uncommitted, untracked }: Sides): ChangedFile[] {
  const isMoved = after !== undefined && oldPath !== path;
  const executable = before && after?.executable !== before.executable ? after?.executable : undefined;
  if (!isMoved && before?.digest === after?.digest && executable === undefined) return [];
  const opaque = after?.opaque ?? before?.opaque;
  const shownPath = after ? path : oldPath;
  const kept = isMoved ? 'renamed' : 'modified';
  return [
    {
      path: shownPath,
      ...(isMoved && { oldPath }),
      status: before && after ? kept : after ? 'added' : 'deleted',
      uncommitted,
      ...(untracked && { untracked }),
      ...(opaque ? { opaque, hunks: [] } : maskedSides(shownPath, before?.text, after?.text)),
      digests: { before: before?.digest, after: after?.digest },
      executable,
    },
  ];
}

function maskedSides(path: string, old?: string, now?: string): Pick<ChangedFile, 'before' | 'after' | 'hunks'> {
  const mask = secretMasker();
  // The new side goes first, so that its masks are those of the file on disk.
  const [after, before] = [now, old].map((text) => text && mask(text, path));
  return { before, after, hunks: findHunks(path, old ?? '', now ?? '', { before: before ?? '', after: after ?? '' }) };
}
