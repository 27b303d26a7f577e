// The numbers that only count a document's parts. Where a number may mean more, it stays, and an edit to it is seen.
import { sectionNumber } from '../../evidence/documents/markers.js';
import type { TextEntry } from '../ledger/schema.js';

const COUNTED_PART =
  /^((?:(?:non-)?functional |user |acceptance )?(?:requirement|story|use case|scenario|criterion|property|feature|epic|section|chapter|step))\s?#?\d{1,4}(?:\.\d{1,3}){0,4}(?=\s?(?:[:：.)(–—-](?!\d)|$))/iu;
const COUNT = /^\d{1,4}(?:\.\d{1,3}){0,4}\.?(?= \| |$)/;

/** `Requirement 3: Loans` becomes `Requirement: Loans`. */
export function withoutCount(text: string): string {
  return text.replace(COUNTED_PART, '$1');
}

/** Whether a heading is only a count, as `Requirement 3` is, and so tells its section from no other. */
export function isNameless(heading: string): boolean {
  return COUNTED_PART.exec(heading)?.[0] === heading.replace(/[:.]$/, '');
}

/**
 * Returns a function that drops a heading's section number. `30 Day Trial` keeps its number unless the headings of its
 * level count from 1, and `2.4 GHz` keeps its own where no other heading has one.
 */
export function headingTitles(entries: TextEntry[]): (heading: string, level?: number) => string {
  const numbered = entries.filter(({ kind, text }) => kind === 'heading' && sectionNumber(text));
  const countedLevels = new Set(numbered.filter(({ text }) => /^[01](?:\.0?)? /.test(text)).map(({ level }) => level));
  return (heading, level) => {
    const title = sectionNumber(heading)?.title ?? heading;
    const isNumber = /^\d+ /.test(heading) ? countedLevels.has(level) : /^\w+\. /.test(heading) || numbered.length > 1;
    return withoutCount(isNumber && !/^\p{Ll}/u.test(title) ? title : heading);
  };
}

/** Whether a table's first column only counts its rows. Under `No.` there may as well be sizes. */
export function countsRows(firstColumn: string, firstRow: string): boolean {
  return /^(?:#|id|step)$/i.test(firstColumn) || (/^n[or]\.?$/i.test(firstColumn) && /^1\b/.test(firstRow));
}

export function withoutRowNumber(row: string): string {
  return row.replace(COUNT, '').replace(/^ \| /, '');
}

const ID_LABEL = /^([A-Z]{1,8}(?:-[A-Z]{1,8})?)-(\d{1,6})\s?[:：]\s*/;

/** Returns a function that drops a label such as `SC-002:`. Only a series with leading zeros surely counts; `HTTP-404:` does not. */
export function idLabelDropper(entries: TextEntry[]): (text: string) => string {
  const labels = entries.map(({ text }) => ID_LABEL.exec(text));
  const series = new Set(labels.flatMap((label) => (label?.[2]?.startsWith('0') ? label[1] : [])));
  return (text) => text.replace(ID_LABEL, (label, prefix) => (series.has(prefix) ? '' : label));
}
