import { unpack } from './facts/packed.js';
import { Sources } from './facts/sources.js';
import { linkCodebase } from './graph/link.js';
import { languageOf } from './parser.js';
import { buildFolderOf, isOtherLanguage } from './paths.js';
import { readMasked } from './source.js';
import type { Codebase, FileFacts, NotAnalysed } from './types.js';
import { workspaceFiles } from './workspace-files.js';

/** Reads the workspace's code, parsing only the files that changed since the last run. It writes nothing but its cache. */
export async function loadCodebase(workspace: string): Promise<Codebase> {
  const paths = await workspaceFiles(workspace);
  const listed = new Set(paths);
  const isWritten = (file: string) => buildFolderOf(file, (path) => listed.has(path)) === undefined;
  const sources = new Sources(workspace);
  const found = await sources.read(paths.filter((file) => languageOf(file) && isWritten(file)));
  sources.save(paths);

  const files = new Map<string, FileFacts>();
  const notAnalysed: NotAnalysed[] = [];
  for (const file of paths) {
    const { facts, reason = 'generated' } = found.get(file) ?? {};
    if (facts) files.set(file, unpack(facts));
    else if (languageOf(file)) notAnalysed.push({ file, reason });
    else if (isOtherLanguage(file)) notAnalysed.push({ file, reason: 'language' });
  }
  const read = (path: string) => (listed.has(path) ? readMasked(workspace, path) : '');
  return linkCodebase({ workspace, paths, files, read }, notAnalysed);
}
