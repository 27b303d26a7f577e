// A ledger of version 1 holds no text, so git is asked what was written since the ledger was committed.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Source } from '../../core/source.js';
import { isInside, workspacePath } from '../../core/workspace.js';
import { findHunks } from '../../evidence/git/hunks.js';
import { isRepository, resolveCommit } from '../../evidence/git/repository.js';
import { git, gitAnswer, gitBytes } from '../../evidence/git/run.js';

/** Tells whether a place is known to be new. Where git has no earlier text of a document, none of it is. */
export async function writtenSince(
  ledgerFile: string,
  documents: string[],
  workspace: string,
): Promise<(source: Source) => boolean> {
  const commit = await lastCommitOf(ledgerFile, workspace);
  const tests = new Map<string, (source: Source) => boolean>();
  for (const file of documents) {
    const path = resolve(workspace, file);
    const isKept = commit && isInside(workspace, path) && existsSync(path);
    const blob = isKept && (await gitAnswer(workspace, ['rev-parse', '--verify', '--quiet', `${commit}:./${file}`]));
    if (!blob) continue;
    const [before, after] = [await gitBytes(workspace, ['cat-file', 'blob', blob]), readFileSync(path)];
    const hunks = findHunks(file, textOf(before), textOf(after)).filter(({ added }) => added.length > 0);
    tests.set(file, ({ line, endLine = line }) =>
      hunks.some((hunk) => !line || !endLine || (hunk.line <= endLine && line < hunk.line + hunk.added.length)),
    );
  }
  return (source) => tests.get(source.file)?.(source) ?? !documents.includes(source.file);
}

async function lastCommitOf(path: string, workspace: string): Promise<string | undefined> {
  const hasHistory =
    isInside(workspace, path) && (await isRepository(workspace)) && (await resolveCommit(workspace, 'HEAD'));
  const args = ['rev-list', '--max-count=1', 'HEAD', '--', workspacePath(workspace, path)];
  return hasHistory ? (await git(workspace, args)).trim() : undefined;
}

function textOf(bytes: Buffer): string {
  return bytes.toString('latin1').replaceAll('\r', '');
}
