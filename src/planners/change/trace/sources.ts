import { resolve } from 'node:path';
import { isInside, workspacePath } from '../../../core/workspace.js';
import { readMasked } from '../../../evidence/code/source.js';
import { statOf } from '../../../evidence/git/repository.js';
import { kindByPath } from '../triage/kinds.js';

/** The text of a file that may be quoted: one that lies in the workspace and is not made to hold secrets. */
export function readSource(workspace: string, file: string): string | undefined {
  const path = resolve(workspace, file);
  const isQuotable =
    statOf(path)?.isFile() && isInside(workspace, path) && kindByPath(workspacePath(workspace, path)) !== 'secret';
  return isQuotable ? readMasked(workspace, file) : undefined;
}
