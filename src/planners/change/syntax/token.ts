import { countLeading } from '../../../core/lists.js';

/** A piece of a file that has meaning. Two texts with the same tokens differ only in comments or layout. */
export interface Token {
  text: string;
  line: number;
  endLine: number;
}

/** Gives the 1-based line of an offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return (offset) => countLeading(breaks, (at) => at < offset) + 1;
}

export function sameTokens(a: Token[], b: Token[]): boolean {
  return a.length === b.length && a.every(({ text }, index) => text === b[index]?.text);
}
