import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { reportProgress } from '../../core/progress.js';
import { readText } from '../../core/read-text.js';
import { createFile } from '../../core/whole-files.js';
import { patchFile, withLock } from '../files.js';
import { writeLedger } from '../ledger/index.js';
import type { CaseEntry, Ledger } from '../ledger/schema.js';

/** One case's entry before and after its file is written. */
export interface CaseWrite {
  before: CaseEntry;
  after: CaseEntry;
  create?: { path: string; text: string };
  /** `edit` gets the file as it is under its lock, and may decline. */
  patch?: { path: string; edit: (text: string) => string | undefined; isRewrite?: boolean };
  /** `isSafe` gets the file as it is under its lock. */
  remove?: { path: string; isSafe: (text: string) => boolean };
}

/**
 * Writes the case files between two states of the ledger. The first reserves the numbers and announces each patch, so
 * that the run after a kill can tell from a file which side of its write it is on. The caller holds the feature's lock.
 */
export async function commitCases(folder: string, ledger: Ledger, writes: CaseWrite[]): Promise<void> {
  if (writes.some(({ create, patch, remove }) => create || patch || remove)) {
    writeLedger(folder, { ...ledger, cases: writes.map(announced) });
  }
  const cases: CaseEntry[] = [];
  for (const write of writes) {
    reportProgress('Writing case files', cases.length, writes.length);
    cases.push((await perform(write)) ? write.after : write.before);
  }
  writeLedger(folder, { ...ledger, cases });
}

function announced({ before, after, create, patch, remove }: CaseWrite): CaseEntry {
  if (create) return { ...before, hash: after.hash };
  return patch || remove ? { ...before, becoming: after } : after;
}

async function perform({ create, patch, remove }: CaseWrite): Promise<boolean> {
  if (remove) {
    return withLock(remove.path, () => {
      const isSafe = remove.isSafe(readText(remove.path));
      if (isSafe) rmSync(remove.path);
      return isSafe;
    });
  }
  if (create) {
    // The lock is kept alive by a timer, which thousands of writes in a row would starve.
    await setImmediate();
    return createFile(create.path, create.text);
  }
  if (!patch) return true;
  let edited: string | undefined;
  await patchFile(patch.path, (text) => {
    edited = patch.edit(text);
    return edited ?? text;
  });
  return edited !== undefined;
}
