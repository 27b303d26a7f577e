import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { type CacheEntry, cacheEntry, hashOf } from '../../../core/cache.js';
import { isBundle, isGenerated, isNamedAsTest, isTestPath } from '../paths.js';
import { decode, readBytes } from '../source.js';
import type { NotAnalysed } from '../types.js';
import type { Packed } from './packed.js';
import { readAll } from './pool.js';
import type { Job } from './read.js';

/** A source file as it was read. Generated code has a `reason` and facts too, since links pass through it. */
export type Source = { digest: string } & Partial<Packed & Pick<NotAnalysed, 'reason'>>;

/** The facts of a workspace's files. Only those that changed since the last run are parsed. */
export class Sources {
  private readonly entry: CacheEntry;
  private readonly known: Map<string, Source>;
  private hasChanged = false;

  constructor(private readonly workspace: string) {
    this.entry = cacheEntry('code', workspace, process.version);
    const bytes = this.entry.read();
    this.known = bytes ? deserialize(bytes) : new Map();
  }

  /** What the files say about tests is read if `withTests` is set, and for any file that is named like a test. */
  async read(files: string[], withTests = false): Promise<Map<string, Source>> {
    const jobs: Job[] = [];
    for (const file of files) {
      const bytes = readBytes(join(this.workspace, file));
      const [digest, known] = [hashOf(bytes), this.known.get(file)];
      if (known?.digest === digest && (!known.facts || known.tests || !withTests)) continue;
      this.hasChanged = true;
      const text = typeof bytes === 'string' ? '' : decode(bytes, file);
      const isOwn = isNamedAsTest(file) || !isGenerated(file, text);
      this.known.set(file, { digest, reason: typeof bytes === 'string' ? bytes : isOwn ? undefined : 'generated' });
      if (typeof bytes !== 'string' && (isOwn || !isBundle(file, text)))
        jobs.push({ file, text, withTests: withTests || isTestPath(file) });
    }
    for (const [file, packed] of await readAll(jobs)) Object.assign(this.known.get(file) as Source, packed);
    return new Map(files.map((file) => [file, this.known.get(file) as Source]));
  }

  /** Keeps the facts of those files that the workspace still has. */
  save(paths: string[]): void {
    const listed = new Set(paths);
    if (this.hasChanged) this.entry.write(serialize(new Map([...this.known].filter(([file]) => listed.has(file)))));
  }
}
