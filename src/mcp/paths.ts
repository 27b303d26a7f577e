import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { z } from 'zod';
import { ProofplanError } from '../core/errors.js';
import { isInside } from '../core/workspace.js';

export const PATH = z
  .string()
  .min(1)
  .refine((path) => !path.includes('\0'), 'A path cannot hold a null byte');

export const DOCUMENTS = z.array(PATH).min(1).describe('Documents, or folders of them, relative to the workspace');

/** A path from a client, made absolute. Every one must pass through here. */
export function inside(root: string, path: string, allow: string[] = []): string {
  const whole = resolve(root, path);
  if ([root, ...allow].some((folder) => isInside(folder, whole))) return whole;
  throw new ProofplanError(
    'OUTSIDE_WORKSPACE',
    `${path} lies outside the workspace ${root}, or a link takes it there.`,
    'Copy it into the workspace, or ask the user to start the server with another --root, or with --allow for a document.',
  );
}

/** As `inside`, and the documents that a folder holds must not be links that lead out either. */
export async function documentsInside(root: string, paths: string[], allow: string[]): Promise<string[]> {
  const { formatOf } = await import('../evidence/documents/formats/index.js');
  for (const path of paths) {
    const cwd = inside(root, path, allow);
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) continue;
    const names = await glob('**/*', { cwd, ignore: ['**/node_modules/**'] });
    for (const name of names.filter((name) => formatOf(name))) inside(root, join(path, name), allow);
  }
  return paths.map((path) => inside(root, path, allow));
}
