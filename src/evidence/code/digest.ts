import { join } from 'node:path';
import { hashOf } from '../../core/cache.js';
import { statOf } from '../git/repository.js';
import { languageOf } from './parser.js';
import { readBytes } from './source.js';
import { workspaceFiles } from './workspace-files.js';

/** Changes whenever `loadCodebase` or `readInventory` could give another result: with any file of the workspace. */
export async function workspaceDigest(workspace: string): Promise<string> {
  return hashOf((await workspaceFiles(workspace)).map((file) => `${file} ${stateOf(workspace, file)}`).join('\0'));
}

/** Code counts by its content. Other files may be large, and count by their size and time of change. */
export function stateOf(workspace: string, file: string): string {
  const path = join(workspace, file);
  if (languageOf(file)) return hashOf(readBytes(path));
  const stats = statOf(path);
  return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}
