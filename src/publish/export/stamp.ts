// People finish exported code by hand. Its first line has a hash of the rest, so that an export can tell.
import { existsSync, readFileSync } from 'node:fs';
import { digest } from '../../core/digest.js';

export function stamped(code: string, comment: string): string {
  return `${comment} Exported by proofplan (${digest(code)}). Once edited, it is replaced only with --force.\n${code}`;
}

/** Whether a file is there that is not as an export left it. Line endings do not count. */
export function isEdited(path: string): boolean {
  if (!existsSync(path)) return false;
  const [first = '', ...rest] = readFileSync(path, 'utf8').split(/\r?\n/);
  return !first.includes(`(${digest(rest.join('\n'))})`);
}
