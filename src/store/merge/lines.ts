// Git sees a conflict in edits to neighbouring lines and in the places that a rerun patches. This merge sees neither.
import { diffArrays } from 'diff';
import { isRerunsLine, withoutPlace } from '../state/case-text.js';

/** Lines that take the place of the base's from `start` to before `end`. */
interface Edit {
  start: number;
  end: number;
  lines: string[];
}

/** Nothing where both sides changed the same line. The lines that a rerun adds are left for it to add again. */
export function mergeLines(base: string, ours: string, theirs: string): string | undefined {
  const linesOf = (text: string) => text.split('\n').filter((line) => !isRerunsLine(line));
  const old = linesOf(base);
  const edits = [...editsOf(old, linesOf(ours)), ...editsOf(old, linesOf(theirs))];
  const merged: string[] = [];
  let last: Edit = { start: 0, end: 0, lines: [] };
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start === last.start && edit.end === last.end && withoutReruns(edit.lines) === withoutReruns(last.lines))
      continue;
    if (edit.start < last.end) return undefined;
    merged.push(...old.slice(last.end, edit.start), ...edit.lines);
    last = edit;
  }
  return [...merged, ...old.slice(last.end)].join('\n');
}

/** Equal for two versions of a case file between which only a rerun has been at work. */
export function withoutReruns(lines: string[]): string {
  return lines
    .filter((line) => !isRerunsLine(line))
    .map(withoutPlace)
    .join('\n');
}

function editsOf(old: string[], now: string[]): Edit[] {
  const edits: Edit[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(old, now, {
    comparator: (a, b) => withoutPlace(a) === withoutPlace(b),
  })) {
    const open = edits.at(-1)?.end === at ? edits.at(-1) : undefined;
    const edit = open ?? { start: at, end: at, lines: [] };
    if (added) edit.lines.push(...value);
    else at += value.length;
    if (removed) edit.end = at;
    if (!open && (added || removed)) edits.push(edit);
  }
  return edits;
}
