import { columnKey } from '../../core/sheets/table.js';
import type { Section } from '../../store/cases/types.js';
import { type Cells, labelled, lines, paragraphs } from './cells.js';
import type { ExportedCase } from './types.js';

/** Opens the name of an imported column that a case file has another use for, such as Status. */
export const IMPORTED = 'Imported ';

/** A case's details, each given out once: first to the columns that a format has for them, then all the rest. */
export class Details {
  private left: Section[];

  constructor({ details }: ExportedCase) {
    this.left = details;
  }

  take(column: string): string {
    const keys = [column, IMPORTED + column].map(columnKey);
    const found = this.left.find(({ name }) => keys.includes(columnKey(name)));
    this.left = this.left.filter((each) => each !== found);
    return lines(found?.items ?? []);
  }

  /** The same, as a labelled paragraph. */
  note(label: string): string {
    return labelled(label, this.take(label));
  }

  /** For an importer that lets its user map any column. `taken` are the format's own. */
  asColumns(taken: string[]): Cells {
    const isTaken = (name: string) => taken.some((column) => columnKey(column) === columnKey(name));
    return Object.fromEntries(
      this.left.map(({ name, items }) => [isTaken(name) ? `${name} (field)` : name, lines(items)]),
    );
  }

  /** For an importer whose columns are fixed. */
  asNotes(): string {
    return paragraphs(...this.left.map(({ name, items }) => labelled(name, lines(items))));
  }
}

/** The last paragraph of a case's notes. It holds the id too, since a team may take that out of the title. */
export function revisionNote({ id, revision = '' }: ExportedCase): string {
  return `proofplan revision: ${id} ${revision}`;
}
