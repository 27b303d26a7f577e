import { readFileSync, statSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { cacheEntry, hashOf } from '../../core/cache.js';
import { readConfig } from '../../core/config/index.js';
import { MEGABYTE } from '../../core/limits.js';
import type { ReadOptions } from '../../evidence/documents/types.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { ExtractOptions } from '../../evidence/requirements/extract.js';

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
  const read = async () =>
    (await import('../../evidence/requirements/evidence.js')).readEvidence(paths, workspace, options);
  if (!paths.map((path) => statSync(path)).every((stats) => stats.isFile() && stats.size <= LARGEST)) return read();
  const inputsNow = () =>
    hashOf(process.version, JSON.stringify(readConfig(workspace)), ...paths.map((path) => readFileSync(path)));
  const inputs = inputsNow();
  const entry = cacheEntry('evidence', JSON.stringify([workspace, paths, options]), inputs);
  const cached = entry.read();
  if (cached) return deserialize(cached);
  const evidence = await read();
  // An editor may have saved while they were read.
  if (!evidence.documents.some(({ api }) => api) && inputs === inputsNow()) entry.write(serialize(evidence));
  return evidence;
}
