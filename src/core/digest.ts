import { createHash } from 'node:crypto';

/** A short hash. Stored files hold these, so it never changes. */
export function digest(text: string, length = 10): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
