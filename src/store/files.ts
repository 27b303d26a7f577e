import { readFileSync } from 'node:fs';
import { decodeText } from '../core/decode.js';
import { ProofplanError } from '../core/errors.js';
import { replaceFile } from '../core/whole-files.js';

export const CONFLICT_MARKER = /^(?:<{7}|>{7})(?:\s|$)/m;

// The wait outlasts `stale`, so the lock of a killed process is taken over and not reported.
const LOCK = {
  stale: 20_000,
  retries: { retries: 400, factor: 1.3, minTimeout: 5, maxTimeout: 100, randomize: true },
};

/**
 * Replaces a file's text with `edit(text)`, atomically and under its lock. The encoding, the byte-order mark and the
 * mode stay. Returns whether the file changed.
 */
export async function patchFile(path: string, edit: (text: string) => string): Promise<boolean> {
  return withLock(path, () => {
    const bytes = readFileSync(path);
    const before = decodeText(bytes, path);
    const after = edit(before);
    if (after === before) return false;
    replaceFile(path, encodeLike(bytes, after));
    return true;
  });
}

/** Runs `work` while no other process holds the lock of `path`, a file or folder that exists. It is not re-entrant. */
export async function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  const { lock } = await import('proper-lockfile');
  let lost = false;
  const onCompromised = () => {
    lost = true;
  };
  const release = await lock(path, { ...LOCK, onCompromised }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new ProofplanError(
      'FILE_LOCKED',
      `Another process keeps ${path} locked.`,
      `Try again when it has finished. If none is running, remove ${path}.lock.`,
    );
  });
  try {
    return await work();
  } finally {
    if (!lost) await release();
  }
}

export function withEndingsOf(original: string, text: string): string {
  return original.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
}

function encodeLike(original: Buffer, text: string): Buffer {
  const mark = original.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return Buffer.from(`\uFEFF${text}`, 'utf16le');
  if (mark.startsWith('feff')) return Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  return Buffer.from(mark === 'efbbbf' ? `\uFEFF${text}` : text);
}
