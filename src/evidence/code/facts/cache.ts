import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { cacheFolder } from '../../../core/cache.js';
import { replaceFile } from '../../../core/whole-files.js';
import { once } from '../memoise.js';

const DIGEST_LENGTH = 40;
const UNUSED_FOR = 30 * 24 * 60 * 60 * 1000;

export function digestOf(...parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha1')).digest('hex');
}

/** Facts depend on the code that reads them, so that no version number has to be remembered. */
export const programDigest = once(() => {
  const folder = fileURLToPath(new URL('..', import.meta.url));
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(?<!\.d)\.[jt]s$/.test(name),
  );
  return digestOf(process.version, ...sources.sort().map((name) => readFileSync(join(folder, name))));
});

function fileFor(name: string): string {
  return join(cacheFolder(), 'code', digestOf(name));
}

/** What was last written under this name. A damaged or outdated cache is an empty one. */
export async function readCache(name: string): Promise<Map<string, Buffer>> {
  const bytes = await readFile(fileFor(name)).catch(() => Buffer.alloc(0));
  const body = bytes.subarray(DIGEST_LENGTH);
  const isSound = bytes.toString('utf8', 0, DIGEST_LENGTH) === digestOf(programDigest(), body);
  return isSound ? deserialize(body) : new Map();
}

/** Also drops the caches that nothing has written for a month. A cache that cannot be written only costs time. */
export async function writeCache(name: string, entries: Map<string, Buffer>): Promise<void> {
  const file = fileFor(name);
  const body = serialize(entries);
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, Buffer.concat([Buffer.from(digestOf(programDigest(), body)), body]));
    for (const entry of await readdir(dirname(file))) {
      const other = join(dirname(file), entry);
      if (Date.now() - (await stat(other)).mtimeMs > UNUSED_FOR) await rm(other);
    }
  } catch {}
}
