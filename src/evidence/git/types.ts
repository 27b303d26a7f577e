import type { Base } from './base.js';
import type { Commit } from './history.js';

/** A run of changed lines, without context. */
export interface Hunk {
  /** From the file's path and the changed lines, so it survives a commit, a rebase and edits elsewhere. */
  id: string;
  /** The first removed line, 1-based. With none removed, the line before which the new ones go. */
  oldLine: number;
  removed: string[];
  /** The first added line, 1-based. With none added, the line that now follows the gap. */
  line: number;
  added: string[];
}

/** Why a file's text was not read. */
export type Opaque = 'binary' | 'large' | 'link' | 'submodule';

export interface ChangedFile {
  /** Relative to the workspace. A deleted file keeps its last path. */
  path: string;
  /** Set when it was renamed. */
  oldPath?: string;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** Some of its change is only in the working tree. */
  uncommitted: boolean;
  /** Nobody has added it to git. */
  untracked?: boolean;
  /** The whole text with `\n` line ends and secrets masked. Absent on a side where the file does not exist, and when it is opaque. */
  before?: string;
  after?: string;
  opaque?: Opaque;
  /** Tells one content from another, also where there is no text. Equal on both sides of a pure rename. */
  digests: { before?: string; after?: string };
  /** Set when the executable bit changed: whether it is on now. */
  executable?: boolean;
  hunks: Hunk[];
}

/** Everything between the base and the working tree. */
export interface Change {
  base: Base;
  head: string;
  /** Absent in a detached checkout, unless a CI service names it. */
  branch?: string;
  commits: Commit[];
  files: ChangedFile[];
}
