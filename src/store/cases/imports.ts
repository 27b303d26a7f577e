// What `import` remembers of a feature, so that the next one can tell which side changed a case.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { jsonIn } from '../../core/json.js';
import { readText } from '../../core/read-text.js';
import { replaceFile } from '../../core/whole-files.js';
import { keptInside } from '../features.js';
import type { ParsedCase } from './types.js';

/** The field of an imported case that names its file and sheet. */
export const IMPORTED_FROM = 'Imported from';
/** The section that holds the other side's words, where both sides changed the same part. */
export const IMPORT_CONFLICT = 'Import conflict';

export interface ImportRecord {
  number: number;
  /** The file's name, and the sheet's. */
  from: string;
  /** The other system's id. */
  id?: string;
  /** Where the row came from an export: a digest of its revision and of where it was edited. */
  copy?: string;
  /** The digests of the parts, as the row had them and as the case file had them. */
  theirs: string;
  ours: string;
}

export function isImported({ lines }: ParsedCase): boolean {
  return lines.has(IMPORTED_FROM.toLowerCase());
}

/** A line that is no record, such as the mark of a merge conflict, is passed over. */
export function readImports(folder: string): ImportRecord[] {
  const path = importsFile(folder);
  return (existsSync(path) ? readText(path).split('\n') : []).flatMap((line) => {
    const record = jsonIn(line) as ImportRecord | undefined;
    const isWhole = record && [record.from, record.theirs, record.ours].every((value) => typeof value === 'string');
    return isWhole && Number.isSafeInteger(record.number) ? [record] : [];
  });
}

/** The caller holds the feature's lock. */
export function writeImports(folder: string, records: ImportRecord[]): void {
  const lines = records.toSorted((a, b) => a.number - b.number).map((record) => `${JSON.stringify(record)}\n`);
  replaceFile(importsFile(folder), lines.join(''));
}

/** A deleted case's number is never used again. */
export function highestImported(folder: string): number {
  return readImports(folder).reduce((most, { number }) => Math.max(most, number), 0);
}

function importsFile(folder: string): string {
  return keptInside(folder, join(folder, 'imports.jsonl'));
}
