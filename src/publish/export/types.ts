import type { Priority } from '../../core/priority.js';
import type { Section } from '../../store/cases/types.js';
import type { Role } from '../import/sheet/columns.js';
import type { FullCase } from '../plans/cases.js';

/** The cases of one file. */
export interface Suite {
  /** The feature's title, where the file holds one feature. */
  title: string;
  cases: ExportedCase[];
}

export interface ExportedCase extends FullCase {
  featureTitle: string;
  /** The ids of its requirements, and any others that its file lists. */
  references: string[];
  /** Postconditions, the other systems' ids, and every field or section that a person or an import added. */
  details: Section[];
  /** The digests of its parts as this export has them, by which an import tells which side changed one. */
  revision?: string;
}

/** How a system lays out its sheets, for both directions. */
export interface SheetLayout {
  /** Its own columns, in their order. */
  columns: string[];
  /** A sheet is this system's if it has all the columns of one of these lists. */
  marks: string[][];
  /** The field of a case file that holds the case's id in this system. */
  idField?: string;
  priorities?: Record<Priority, string>;
  /** Columns that the system wants filled, with the value for a case that has no field of that name. */
  defaults?: Record<string, string>;
  /** In place of the usual names of these roles. */
  roles?: Partial<Record<Role, string[]>>;
  /** Columns that an export works out, and that are therefore not read from its rows. */
  derived?: string[];
  /** Sections that an export writes as paragraphs, so that a row without the paragraph has them empty. */
  noted?: string[];
  /** Whether its editor may save a cell as HTML. */
  hasHtml?: boolean;
}

export interface ExportFormat extends Partial<SheetLayout> {
  name: string;
  /** How its default file names end. */
  suffix: string;
  /** Set for source code: it gets a file a feature, and a stamp in such a comment that shows later edits. */
  comment?: string;
  /** The most cases that its importer takes from one file. */
  casesPerFile?: number;
  /** Set where `import` cannot read the format. */
  isOneWay?: boolean;
  render(suite: Suite): string | Promise<Buffer>;
  /** What the user should know of the result. */
  notices?(cases: ExportedCase[]): string[];
}
