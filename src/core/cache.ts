import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const HASH_LENGTH = 40;
const UNUSED_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** One file of the cache. No function throws, since a cache that fails only costs time. */
export interface CacheEntry {
  /** Undefined if the file is missing or damaged, or was written for other inputs or by another build of proofplan. */
  read(): Buffer | undefined;
  /** Also removes the entries of this kind that nothing has written for a month. */
  write(body: Uint8Array): void;
  remove(): void;
}

/** Where proofplan keeps what it can compute again. The folder may not exist yet, and may be deleted at any time. */
export function cacheFolder(): string {
  const { PROOFPLAN_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (PROOFPLAN_CACHE_DIR) return resolve(PROOFPLAN_CACHE_DIR);
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'proofplan', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'proofplan');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'proofplan');
}

/** `kind` is a folder of the cache, `name` picks a file in it, and `inputs` is whatever else the content depends on. */
export function cacheEntry(kind: string, name: string, inputs = ''): CacheEntry {
  const file = join(cacheFolder(), kind, hashOf(name));
  const checksum = (body: Uint8Array) => hashOf(buildName(), inputs, body);
  return {
    read() {
      try {
        const bytes = readFileSync(file);
        const body = bytes.subarray(HASH_LENGTH);
        return bytes.toString('latin1', 0, HASH_LENGTH) === checksum(body) ? body : undefined;
      } catch {
        return undefined;
      }
    },
    write(body) {
      try {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        // A write that is cut short, or that another run's crosses, fails the checksum.
        writeFileSync(file, Buffer.concat([Buffer.from(checksum(body)), body]), { mode: 0o600 });
        for (const other of readdirSync(dirname(file)).map((each) => join(dirname(file), each))) {
          if (Date.now() - statSync(other).mtimeMs > UNUSED_FOR_MS) rmSync(other);
        }
      } catch {}
    },
    remove() {
      try {
        rmSync(file);
      } catch {}
    },
  };
}

/** 40 hexadecimal digits, for the keys of a cache. */
export function hashOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha1')).digest('hex');
}

let chunkNames: string | undefined;

/** The names in the built program's folder hold hashes of its code and data, so no version number has to be remembered. */
function buildName(): string {
  chunkNames ??= readdirSync(dirname(fileURLToPath(import.meta.url)))
    .sort()
    .join();
  return chunkNames;
}
