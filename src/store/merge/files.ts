// What becomes of each file of a feature in a merge.
import { CONFLICT_MARKER } from '../files.js';
import { REPORT_FILES, withEmptySections } from '../plan-file.js';
import { isUntouched } from '../state/case-text.js';
import { mergeLines, withoutReruns } from './lines.js';
import { entryOf, fileOf } from './renumber.js';
import { numberOf, type Side, type Three } from './sides.js';

interface Outcome {
  /** Absent where the file goes, and in a conflict. */
  text?: string;
  isConflict?: boolean;
}

/**
 * The files to write, then those to remove. One that a person has edited since git stopped is theirs, and is left out.
 * `committed` has the files of the base and of each side, from before any was renumbered.
 */
export function fileOutcomes(
  sides: Three<Side>,
  committed: Map<string, string>[],
  onDisk: (path: string) => string | undefined,
  isLedgerDone: boolean,
): (Outcome & { path: string })[] {
  const { ours, theirs } = sides;
  const isDue = (path: string): boolean => {
    const [now, versions] = [onDisk(path), committed.map((files) => files.get(path))];
    const isGitsOwn = CONFLICT_MARKER.test(now ?? '') || versions.includes(now);
    if (!isLedgerDone) return isGitsOwn || (!ours.files.has(path) && !theirs.files.has(path));
    return (
      isGitsOwn && now !== undefined && ours.files.has(path) && theirs.files.has(path) && new Set(versions).size === 3
    );
  };
  const paths = new Set([ours.files, theirs.files, ...committed].flatMap((files) => [...files.keys()]));
  return [...paths]
    .filter(isDue)
    .map((path) => ({ path, ...mergeFile(path, sides) }))
    .sort((a, b) => Number(a.text === undefined) - Number(b.text === undefined));
}

function mergeFile(path: string, sides: Three<Side>): Outcome {
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(({ files }) => files.get(path));
  if (ours === undefined || theirs === undefined) {
    const text = ours ?? theirs;
    const isKept = base === undefined || withoutReruns(text?.split('\n') ?? []) !== withoutReruns(base.split('\n'));
    return { text: isKept ? text : undefined };
  }
  if (ours === base || theirs === base) return { text: ours === base ? theirs : ours };
  const isAsWritten = (side: Side, text: string) => {
    const entry = entryOf(side, numberOf(path) ?? 0);
    return entry !== undefined && isUntouched(entry, text);
  };
  const generated = isAsWritten(sides.theirs, theirs) ? ours : isAsWritten(sides.ours, ours) ? theirs : undefined;
  const own = REPORT_FILES.includes(path) ? withEmptySections : (text: string) => text;
  const start = base ?? (REPORT_FILES.includes(path) ? sharedLines(own(ours), own(theirs)) : undefined);
  const text = (start === undefined ? undefined : mergeLines(own(start), own(ours), own(theirs))) ?? generated;
  return { text, isConflict: text === undefined };
}

function sharedLines(one: string, other: string): string {
  const lines = new Set(other.split('\n'));
  return one
    .split('\n')
    .filter((line) => lines.has(line))
    .join('\n');
}

/** Someone may have kept one of two cases with a number, and edited it since. The edits go with that case. */
export function takeLaterEdits(
  { ours, theirs }: Three<Side>,
  number: number,
  onDisk: (path: string) => string | undefined,
): void {
  const versions = [ours, theirs].flatMap((side) => {
    const [path, text] = fileOf(side, number) ?? [];
    const now = path === undefined ? undefined : onDisk(path);
    if (path === undefined || now === undefined || CONFLICT_MARKER.test(now)) return [];
    const lines = new Set(text?.split('\n'));
    return { side, path, now, differing: now.split('\n').filter((line) => !lines.has(line)).length };
  });
  for (const version of versions) {
    const rival = versions.find((other) => other !== version && other.path === version.path);
    if (!rival || version.differing < rival.differing) version.side.files.set(version.path, version.now);
  }
}
