import { unpack } from './facts/packed.js';
import { type Source, Sources } from './facts/sources.js';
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

  const linked = new Map<string, FileFacts>();
  const files = new Map<string, FileFacts>();
  const notAnalysed: NotAnalysed[] = [];
  for (const file of paths.filter((path) => languageOf(path) || isOtherLanguage(path))) {
    const { facts, reason }: Partial<Source> = found.get(file) ?? {
      reason: languageOf(file) ? 'generated' : 'language',
    };
    if (facts) linked.set(file, unpack(facts));
    if (facts && !reason) files.set(file, linked.get(file) as FileFacts);
    else notAnalysed.push({ file, reason: reason ?? 'unreadable' });
  }
  const read = (path: string) => (listed.has(path) ? readMasked(workspace, path) : '');
  return { ...linkCodebase({ workspace, paths, files: linked, read }, files), notAnalysed };
}
