import { statSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../core/cache.js';
import { languageOf } from './parser.js';
import { readBytes } from './source.js';
import { workspaceFiles } from './workspace-files.js';

/**
 * Changes whenever `loadCodebase` or `readInventory` could give another result: that is, with any file of the workspace.
 * Code counts by its content. Other files may be large, and count by their size and time of change.
 */
export async function workspaceDigest(workspace: string): Promise<string> {
  const stateOf = (file: string) => {
    const path = join(workspace, file);
    if (languageOf(file)) return hashOf(file, readBytes(path));
    const stats = statSync(path, { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  };
  return hashOf((await workspaceFiles(workspace)).map(stateOf).join('\0'));
}
