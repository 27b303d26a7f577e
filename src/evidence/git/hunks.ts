import { diffArrays } from 'diff';
import { digest } from '../../core/digest.js';
import type { Hunk } from './types.js';

// Past this many changed lines the search costs seconds, and the file is taken as rewritten.
const MAX_EDITS = 4000;

export function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function contentId(...parts: unknown[]): string {
  return digest(JSON.stringify(parts));
}

/**
 * Hunks are found in the real text, so that a changed secret is a change. Their lines and ids come from the `masked`
 * text, which has the same number of lines, so that no id confirms a guess at a secret.
 */
export function findHunks(path: string, before: string, after: string, masked = { before, after }): Hunk[] {
  const [oldLines, lines] = [splitLines(masked.before), splitLines(masked.after)];
  const seen = new Map<string, number>();
  return changedRuns(splitLines(before), splitLines(after)).map(({ oldLine, line, ...run }) => {
    const removed = oldLines.slice(oldLine - 1, oldLine - 1 + run.removed.length);
    const added = lines.slice(line - 1, line - 1 + run.added.length);
    const id = contentId(path, removed, added);
    const twins = seen.get(id) ?? 0;
    seen.set(id, twins + 1);
    return { id: twins === 0 ? id : contentId(id, twins), oldLine, removed, line, added };
  });
}

function changedRuns(before: string[], after: string[]): Omit<Hunk, 'id'>[] {
  const parts = before.length > 0 && after.length > 0 && diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return before.length + after.length > 0 ? [{ oldLine: 1, removed: before, line: 1, added: after }] : [];
  const runs: Omit<Hunk, 'id'>[] = [];
  let open: Omit<Hunk, 'id'> | undefined;
  let oldLine = 1;
  let line = 1;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (!open) {
        open = { oldLine, removed: [], line, added: [] };
        runs.push(open);
      }
      const side = added ? 'added' : 'removed';
      open[side] = open[side].concat(value);
    } else open = undefined;
    if (!added) oldLine += value.length;
    if (!removed) line += value.length;
  }
  return runs;
}
