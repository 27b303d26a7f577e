import { codeSpan } from '../../../core/markdown.js';
import { reportProgress } from '../../../core/progress.js';
import { readMarks } from '../../../evidence/git/attributes.js';
import { contentId } from '../../../evidence/git/hunks.js';
import type { ChangedFile, Hunk } from '../../../evidence/git/types.js';
import type { ChangeHunk, Skipped } from '../types.js';
import { cosmeticHunks } from './cosmetic.js';
import { followerFinder } from './followers.js';
import { isOwnOutput, kindOf } from './kinds.js';
import { renameMeanings } from './renames.js';
import { isWithheld } from './untracked.js';

export interface Triage {
  /** Those that can change behaviour. */
  hunks: ChangeHunk[];
  skipped: Skipped[];
}

/** A model's brief cannot divide a hunk. */
const MAX_HUNK_LINES = 300;
const OPAQUE_NOUNS = { binary: 'binary file', large: 'file over 2 MB', link: 'symbolic link', submodule: 'submodule' };

/** Parts a change into the hunks that need a scenario and the files that need none. */
export async function triage(workspace: string, changed: ChangedFile[]): Promise<Triage> {
  const files = changed.filter((file) => !isOwnOutput(file));
  const marks = await readMarks(
    workspace,
    files.map(({ path }) => path),
  );
  const withheld = (file: ChangedFile) => (isWithheld(file) ? ('untracked' as const) : undefined);
  const kinds = new Map(files.map((file) => [file, kindOf(file) ?? marks.get(file.path) ?? withheld(file)]));
  const product = files.filter((file) => !kinds.get(file));
  const meanings = await renameMeanings(workspace, product);
  const followersIn = followerFinder(product.filter(({ oldPath }) => oldPath));

  const result: Triage = { hunks: [], skipped: [] };
  for (const [at, file] of files.entries()) {
    reportProgress('Reading changed files', at, files.length);
    const kind = kinds.get(file);
    if (kind) {
      const isBareRename = file.oldPath && file.digests.before === file.digests.after;
      result.skipped.push({ file: file.path, reason: isBareRename && kind !== 'secret' ? 'rename' : kind });
      continue;
    }
    const following = followersIn(file);
    const idle = new Set([...following, ...(await cosmeticHunks(file))]);
    const hunks = [
      ...notesOn(file, meanings.get(file)),
      ...file.hunks.filter((hunk) => !idle.has(hunk)).flatMap(divided),
    ];
    for (const hunk of hunks) result.hunks.push({ ...hunk, file: file.path });
    if (hunks.length > 0) continue;
    result.skipped.push({ file: file.path, reason: file.oldPath || following.length > 0 ? 'rename' : 'comments' });
  }
  return result;
}

/** Every id that a hunk of the file can have in a plan, whether or not it needs a scenario now. */
export function hunkIdsOf(file: ChangedFile): string[] {
  return [...notesOn(file, 'Its name counts.'), ...file.hunks.flatMap(divided)].map(({ id }) => id);
}

/** What changed besides lines, each as a hunk without any. */
function notesOn(file: ChangedFile, meaning?: string): Omit<ChangeHunk, 'file'>[] {
  const { path, oldPath, status, opaque, digests, executable } = file;
  const verb = status === 'renamed' ? 'modified' : status;
  const note = (text: string, ...identity: unknown[]) => [
    { id: contentId(path, ...identity), oldLine: 1, removed: [], line: 1, added: [], note: text },
  ];
  return [
    ...(meaning && oldPath ? note(`Renamed from ${codeSpan(oldPath)}. ${meaning}`, oldPath) : []),
    ...(opaque && digests.before !== digests.after ? note(`This ${OPAQUE_NOUNS[opaque]} was ${verb}.`, digests) : []),
    ...(executable === undefined ? [] : note(`It is ${executable ? 'now' : 'no longer'} executable.`, executable)),
    ...(status === 'deleted' && file.before === '' ? note('This empty file was deleted.') : []),
  ];
}

function divided(hunk: Hunk): Hunk[] {
  const count = Math.ceil(Math.max(hunk.removed.length, hunk.added.length) / MAX_HUNK_LINES);
  if (count === 1) return [hunk];
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * MAX_HUNK_LINES, (index + 1) * MAX_HUNK_LINES];
    const [removed, added] = [hunk.removed.slice(from, to), hunk.added.slice(from, to)];
    const [oldLine, line] = [
      hunk.oldLine + Math.min(from, hunk.removed.length),
      hunk.line + Math.min(from, hunk.added.length),
    ];
    return { id: contentId(hunk.id, 'part', index), oldLine, removed, line, added };
  });
}
