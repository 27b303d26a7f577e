import { join } from 'node:path';
import { digestOf, readCache, writeCache } from './facts/cache.js';
import { unpack, unpackTests } from './facts/packed.js';
import { type Job, readAll } from './facts/pool.js';
import { linkCodebase } from './graph/link.js';
import { languageOf } from './parser.js';
import { buildFolderOf, isGenerated, isOtherLanguage, isTestPath } from './paths.js';
import { decode, readBytes, readMasked } from './source.js';
import type { Codebase, FileFacts, NotAnalysed } from './types.js';
import { workspaceFiles } from './workspace-files.js';

/** The test inventory reads such a file in its own way, or refuses it. */
const ODD_TEXT = /^$|[\0\r\uFFFD]/;

/** Reads the workspace's code, parsing only the files that changed since the last run. It writes nothing but its cache. */
export async function loadCodebase(workspace: string): Promise<Codebase> {
  const paths = await workspaceFiles(workspace);
  const cached = await readCache(workspace);
  const notAnalysed: NotAnalysed[] = [];
  const digests = new Map<string, string>();
  const jobs: Job[] = [];
  const listed = new Set(paths);
  const sourceOf = (file: string) => {
    if (buildFolderOf(file, (path) => listed.has(path)) !== undefined) return 'generated';
    return languageOf(file) ? readBytes(join(workspace, file)) : 'language';
  };
  for (const file of paths.filter((path) => languageOf(path) || isOtherLanguage(path))) {
    const bytes = sourceOf(file);
    if (typeof bytes === 'string') {
      notAnalysed.push({ file, reason: bytes });
      continue;
    }
    const digest = digestOf(file, bytes);
    const text = cached.has(digest) ? undefined : decode(bytes, file);
    if (text !== undefined && isGenerated(file, text)) notAnalysed.push({ file, reason: 'generated' });
    else {
      digests.set(file, digest);
      if (text !== undefined) jobs.push(jobFor(file, text));
    }
  }

  const fresh = await readAll(jobs);
  const files = new Map<string, FileFacts>();
  const kept = new Map<string, Buffer>();
  for (const [file, digest] of digests) {
    const packed = cached.get(digest) ?? fresh.get(file);
    if (packed === undefined) notAnalysed.push({ file, reason: 'unreadable' });
    else {
      kept.set(digest, packed);
      files.set(file, unpack(packed, file));
    }
  }
  if (fresh.size > 0) await writeCache(workspace, kept);
  const read = (path: string) => (listed.has(path) ? readMasked(workspace, path) : '');
  const testFactsOf = (file: string) => {
    const packed = kept.get(digests.get(file) ?? '');
    return packed && unpackTests(packed);
  };
  return { ...linkCodebase({ workspace, paths, files, read }, notAnalysed), testFactsOf };
}

function jobFor(file: string, saved: string): Job {
  const text = saved.replaceAll('\r\n', '\n');
  return { file, text, withTests: isTestPath(file) && !ODD_TEXT.test(text) };
}
