// People finish exported code by hand. Its first line has a hash of the rest, so that an export can tell.
import { digest } from '../../core/digest.js';

export function stamped(code: string, comment: string): string {
  return `${comment} Exported by proofplan (${digest(code)}). Once edited, it is replaced only with --force.\n${code}`;
}

/** Whether code is as an export left it. A byte-order mark and line endings do not count. */
export function isAsStamped(saved: string, comment: string): boolean {
  const text = saved.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return text === stamped(text.slice(text.indexOf('\n') + 1), comment);
}
