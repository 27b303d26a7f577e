import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { cacheEntry, hashOf } from '../../core/cache.js';
import { readConfig } from '../../core/config/index.js';
import { MEGABYTE } from '../../core/limits.js';
import type { ReadOptions } from '../documents/types.js';
import type { Evidence } from './evidence.js';
import type { ExtractOptions } from './extract.js';

const LARGEST = 20 * MEGABYTE;

/**
 * As `readEvidence`, without parsing or extracting files that have not changed. Folders and OpenAPI documents are always
 * read, since what they give depends on files that `paths` does not name.
 */
export async function cachedEvidence(
  paths: string[],
  workspace: string,
  options: ExtractOptions & ReadOptions,
): Promise<Evidence> {
  const read = async () => (await import('./evidence.js')).readEvidence(paths, workspace, options);
  const inputs = inputsOf(paths, workspace);
  if (!inputs) return read();
  const { ask, columns, firstRelease = false } = options;
  const name = JSON.stringify([workspace, paths.map((path) => resolve(path)), columns, firstRelease]);
  const entry = cacheEntry('evidence', name, inputs);
  const stored = entry.read();
  const kept: { asked: boolean; evidence: Evidence } | undefined = stored && deserialize(stored);
  if (kept && !ask) return { ...kept.evidence, questions: [] };
  if (kept?.asked) return kept.evidence;
  const evidence = await read();
  // An editor may have saved while they were read.
  if (!evidence.documents.some(({ api }) => api) && inputs === inputsOf(paths, workspace))
    entry.write(serialize({ asked: ask, evidence }));
  return evidence;
}

/** Undefined unless all are files of a modest size. The reader says what is wrong with a path. */
function inputsOf(paths: string[], workspace: string): string | undefined {
  try {
    if (!paths.map((path) => statSync(path)).every((stats) => stats.isFile() && stats.size <= LARGEST))
      return undefined;
    return hashOf(process.version, JSON.stringify(readConfig(workspace)), ...paths.map((path) => readFileSync(path)));
  } catch {
    return undefined;
  }
}
