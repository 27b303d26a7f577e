// No format holds a case exactly: each cuts titles, rewords steps or merges priorities. So a row is never compared with
// its case file, but with what that file gives when it is exported in the row's format and read again.
import { csvRows } from '../../core/sheets/csv.js';
import { trimmed } from '../../core/sheets/read.js';
import type { Section } from '../../store/cases/types.js';
import { csv } from '../export/formats/csv.js';
import type { ExportedCase, ExportFormat } from '../export/types.js';
import { gherkinCases } from './gherkin.js';
import { digestsOf } from './parts.js';
import { sheetCases } from './sheet/index.js';

/** The parts of each case, by its id. */
export function readBack(format: ExportFormat, cases: ExportedCase[]): Map<string | undefined, Section[]> {
  if (cases.length === 0) return new Map();
  const { render } = format.name === 'xlsx' ? csv : format;
  const text = String(render({ title: 'Cases', cases: cases.map((each) => ({ ...each, revision: 'r' })) })).replace(
    /^\uFEFF/,
    '',
  );
  const read = format.comment
    ? gherkinCases(text, 'The export')
    : sheetCases([{ rows: csvRows(text, 'The export', -1).flatMap(trimmed) }], 'The export');
  return new Map(read.cases.map(({ ownId, parts }) => [ownId, parts]));
}

export function withRevisions(format: ExportFormat, cases: ExportedCase[]): ExportedCase[] {
  const parts = readBack(format, cases);
  return cases.map((each) => ({ ...each, revision: `r${digestsOf(parts.get(each.id) ?? [])}` }));
}
