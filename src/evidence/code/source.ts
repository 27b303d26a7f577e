import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeLeniently } from '../../core/decode.js';
import { isSystemError } from '../../core/errors.js';
import { maskSecrets } from '../../core/secrets.js';

const MAX_BYTES = 2_000_000;

export function readBytes(path: string): Buffer | 'too large' | 'unreadable' {
  try {
    return statSync(path).size > MAX_BYTES ? 'too large' : readFileSync(path);
  } catch (error) {
    if (isSystemError(error)) return 'unreadable';
    throw error;
  }
}

/** Whatever is read from code may be quoted, so its secrets are masked before anything parses or caches it. */
export function decode(bytes: Buffer, file: string): string {
  return maskSecrets(decodeLeniently(bytes), file);
}

/** A file's text with its secrets masked. Empty where it cannot be read. */
export function readMasked(workspace: string, file: string): string {
  const bytes = readBytes(resolve(workspace, file));
  return typeof bytes === 'string' ? '' : decode(bytes, file);
}
