import { existsSync, realpathSync } from 'node:fs';
import { ProofplanError } from '../../core/errors.js';
import { isInside, workspacePath } from '../../core/workspace.js';

/** Paths as typed, made relative to the workspace. */
export function scopeOf(paths: string[], workspace: string): string[] {
  return paths.map((path) => {
    if (!existsSync(path)) {
      throw new ProofplanError(
        'PATH_NOT_FOUND',
        `${path} does not exist.`,
        'Name a file or a folder, from the current directory.',
      );
    }
    if (isInside(workspace, path)) return workspacePath(realpathSync(workspace), realpathSync(path));
    throw new ProofplanError(
      'OUTSIDE_WORKSPACE',
      `${path} lies outside the workspace ${workspace}.`,
      'Pass the top folder of its project to --root.',
    );
  });
}
