import { posix } from 'node:path';
import type { Content } from './contents.js';

/** A path with what it held at the base and what it holds now. */
export interface Sides {
  path: string;
  oldPath?: string;
  before?: Content;
  after?: Content;
  uncommitted: boolean;
  untracked?: boolean;
}

// Git's own threshold for a rename.
const MIN_SIMILARITY = 0.5;
const MAX_COMPARISONS = 2500;

/** Git sees a move that is not committed as a deleted file and an untracked one. This joins the two. */
export function joinMoves(files: Sides[]): Sides[] {
  const gone = files.filter(({ before, after }) => before && !after);
  const fresh = new Set(files.filter(({ before, after }) => after && !before));
  const isSmall = gone.length * fresh.size <= MAX_COMPARISONS;
  const joined = new Map<Sides, Sides>();
  const tests = [
    (from: Sides, to: Sides) => isSame(from, to) && hasSameName(from, to),
    isSame,
    (from: Sides, to: Sides) => (isSmall || hasSameName(from, to)) && isSimilar(from, to),
  ];
  for (const isMove of tests) {
    for (const from of gone.filter((file) => !joined.has(file))) {
      const to = [...fresh].find((file) => (from.uncommitted || file.uncommitted) && isMove(from, file));
      if (!to) continue;
      fresh.delete(to);
      joined.set(from, to);
    }
  }
  const targets = new Set(joined.values());
  return files
    .filter((file) => !targets.has(file))
    .map((file) => {
      const to = joined.get(file);
      return to ? { ...to, oldPath: file.oldPath ?? file.path, before: file.before, uncommitted: true } : file;
    });
}

function isSame(from: Sides, to: Sides): boolean {
  return from.before?.digest === to.after?.digest;
}

function hasSameName(from: Sides, to: Sides): boolean {
  return posix.basename(from.path) === posix.basename(to.path);
}

function isSimilar(from: Sides, to: Sides): boolean {
  const linesOf = (content?: Content) => new Set(content?.text?.split('\n').filter((line) => line.trim()));
  const [before, after] = [linesOf(from.before), linesOf(to.after)];
  const shared = [...before].filter((line) => after.has(line)).length;
  return shared / Math.max(before.size, after.size) >= MIN_SIMILARITY;
}
