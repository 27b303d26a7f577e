import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { cacheEntry, hashOf } from '../../../core/cache.js';
import { Project } from '../../project/project.js';
import { readBytes } from '../source.js';
import type { Codebase } from '../types.js';
import type { Survey } from './survey.js';
import type { Inventory, Test } from './types.js';

export type Files = Pick<Codebase, 'workspace' | 'paths'>;

/** The tests of a workspace, or of the files and folders in `scope`. It parses only config files, tests and helpers. */
export async function readInventory(files: Files, scope: string[] = []): Promise<Inventory> {
  return (await cachedSurvey(files, scope)).inventory;
}

/** Every test that a report could name, since a run may have had other settings. `folders` are where runners run. */
export async function outlineEveryTest(files: Files): Promise<{ tests: Test[]; folders: string[] }> {
  const { inventory, every } = await cachedSurvey(files, []);
  return { tests: every, folders: inventory.runners.map(({ folder }) => folder) };
}

function digestOf(workspace: string, file: string): string {
  return hashOf(readBytes(join(workspace, file)));
}

/** Notes the digest of each file before it is read. */
class WatchedProject extends Project {
  readonly digests = new Map<string, string>();

  override text(file: string): string | undefined {
    if (this.has(file) && !this.digests.has(file)) this.digests.set(file, digestOf(this.workspace, file));
    return super.text(file);
  }
}

/** A survey holds for as long as no file comes or goes, and none changes that it read. */
async function cachedSurvey({ workspace, paths }: Files, scope: string[]): Promise<Survey> {
  const name = scope.length === 0 ? workspace : `${workspace} in part`;
  const entry = cacheEntry('tests', name, hashOf(process.version, JSON.stringify([scope, paths])));
  const bytes = entry.read();
  const cached: Survey | undefined = bytes && deserialize(bytes);
  if (cached && [...cached.digests].every(([file, digest]) => digestOf(workspace, file) === digest)) return cached;
  const project = new WatchedProject(workspace, paths);
  const found = await (await import('./survey.js')).survey(project, scope);
  entry.write(serialize({ ...found, digests: new Map([...found.digests, ...project.digests]) }));
  return found;
}
