import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { decodeLeniently } from '../../core/decode.js';
import { statOf } from './repository.js';
import { gitBytes } from './run.js';
import type { Opaque } from './types.js';

/** A file on one side of a change. */
export interface Content {
  digest: string;
  text?: string;
  opaque?: Opaque;
  /** Unknown on disk, where git may have been told to ignore it. */
  executable?: boolean;
}

export interface TreeEntry {
  mode: string;
  blob: string;
}

const MAX_BYTES = 2_000_000;
const OPAQUE_MODES: Record<string, Opaque> = { '120000': 'link', '160000': 'submodule' };
const EXECUTABLE_MODE = '100755';

/** Reads committed files in two calls to git, however many they are. */
export async function readCommitted(workspace: string, entries: TreeEntry[]): Promise<Map<TreeEntry, Content>> {
  const batch = (flag: string, blobs: string[]) =>
    gitBytes(workspace, ['cat-file', flag], blobs.map((blob) => `${blob}\n`).join(''));
  const wanted = new Set(entries.filter(({ mode }) => !OPAQUE_MODES[mode]).map(({ blob }) => blob));
  const small = (await batch('--batch-check', [...wanted]))
    .toString()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([blob = '', , size]) => ({ blob, size: Number(size) }))
    .filter(({ size }) => size <= MAX_BYTES);
  const output = await batch(
    '--batch',
    small.map(({ blob }) => blob),
  );
  const contents = new Map<string, Content>();
  let at = 0;
  for (const { blob, size } of small) {
    const start = output.indexOf('\n', at) + 1;
    contents.set(blob, fromBytes(output.subarray(start, start + size)));
    at = start + size + 1;
  }
  return new Map(
    entries.map((entry) => {
      const opaque = OPAQUE_MODES[entry.mode];
      const content = (!opaque && contents.get(entry.blob)) || { digest: entry.blob, opaque: opaque ?? 'large' };
      return [entry, { ...content, executable: entry.mode === EXECUTABLE_MODE }];
    }),
  );
}

/** A link is not followed, since it may lead out of the workspace. */
export function readFromDisk(path: string): Content | undefined {
  const stat = statOf(path);
  if (stat?.isSymbolicLink()) return { digest: blobHash(readlinkSync(path, 'buffer')), opaque: 'link' };
  if (!stat?.isFile()) return undefined;
  if (stat.size > MAX_BYTES) return { digest: `${stat.size}@${stat.mtimeMs}`, opaque: 'large' };
  return fromBytes(readFileSync(path));
}

// Source in an old encoding is still worth a plan, so bytes that do not decode are not refused here.
function fromBytes(bytes: Buffer): Content {
  const text = decodeLeniently(bytes).replaceAll('\r\n', '\n');
  if (text.includes('\0')) return { digest: blobHash(bytes), opaque: 'binary' };
  return { digest: blobHash(Buffer.from(text)), text };
}

function blobHash(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
