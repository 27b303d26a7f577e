import type { Priority } from '../../core/priority.js';
import type { CaseRole } from '../../core/sheets/roles.js';
import type { Section } from '../../store/cases/types.js';
import type { LikelyLink } from '../../store/state/likely-links.js';
import type { ExportFormat } from '../export/types.js';
import type { PlanSelection } from '../plans/read.js';

export interface ImportOptions extends Omit<PlanSelection, 'feature'> {
  /** The feature that takes the cases. It need not have been planned. */
  feature: string;
  /** The columns that have none of the usual names, such as `{ title: 'Titel' }`. */
  columns?: Partial<Record<CaseRole, string>>;
  /** Of a workbook, only the sheets of these names. */
  sheets?: string[];
  /** Settles each part that both sides changed: for the imported file (`theirs`), or for the case file (`ours`). */
  prefer?: 'theirs' | 'ours';
  /** Writes the suggested links into `Traces to`: all of them, or those of these cases. */
  accept?: boolean | string[];
  /** Work everything out and write nothing. */
  dryRun?: boolean;
}

export interface ImportResult {
  feature: string;
  /** Case ids. */
  created: string[];
  updated: string[];
  unchanged: string[];
  /** Both sides changed these parts. The case file keeps its own, and holds the other under `Import conflict`. */
  conflicts: { caseId: string; file: string; parts: string[] }[];
  /** Every row that is neither a header nor part of an imported case. */
  skipped: Skipped[];
  /** Likely links for the imported cases that trace to no requirement. They count only once accepted. */
  suggestions: LikelyLink[];
  accepted: LikelyLink[];
  notices: string[];
}

export interface Place {
  file: string;
  sheet?: string;
  /** As a spreadsheet program numbers it. In Gherkin, the line. */
  row: number;
}

export interface Skipped extends Place {
  reason: string;
}

/** A case as another file has it. */
export interface IncomingCase {
  place: Place;
  /** The export that is laid out as its file is. */
  format: ExportFormat;
  /** By the labels of a case file. A part that the file has no column for is absent, and an empty cell has no items. */
  parts: Section[];
  /** `Priority` holds the level, where that is known. This is the file's own word for it. */
  priority?: { word: string; level?: Priority };
  /** The other system's id, which is also among the parts. */
  theirId?: string;
  /** Whether a system gave that id, so that it is never given again. */
  isSystemId?: boolean;
  /** Where it came from an export of ours: the case's id, and the digests of its parts as they were exported. */
  ownId?: string;
  revision?: string;
}

export interface Incoming {
  cases: IncomingCase[];
  skipped: Skipped[];
  notices: string[];
}
