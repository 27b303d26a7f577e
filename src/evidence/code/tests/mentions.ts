import { spaceHumps } from '../../../core/identifiers.js';
import type { Test } from './types.js';

const PART = /\p{L}+|\d+(?:\.\d+)*/gu;
const NUMBERED = /\breq(?:uirement)?s?[\s:#*_-]{0,5}((?:\d+(?:\.\d+)*[,\s]{0,3}(?:and )?){1,20})/gi;
const COMMENT = /^\s*(?:\/\/|\/?\*|#|"""|''')/;
const ABOVE = /^\s*(?:\/\/|\/?\*|#|@)/;
const MOST_PARTS = 12;

/** Words and numbers, so that `FR-001`, `fr_1` and `TestFR001` meet. */
function partsOf(text: string): string[] {
  return (spaceHumps(text).match(PART) ?? []).map((part) => part.toLowerCase().replace(/^0+(?=\d)/, ''));
}

/** Returns a function that gives those of `names` which a text holds whole. A bare number needs "Requirement" before it. */
export function nameFinder(names: string[]): (text: string) => string[] {
  const byParts = new Map(names.map((name) => [partsOf(name).join(' '), name]));
  const longest = Math.min(MOST_PARTS, Math.max(0, ...names.map((name) => partsOf(name).length)));
  return (text) => {
    const parts = partsOf(text);
    const runs = parts.flatMap((part, start) =>
      Array.from({ length: longest }, (_, more) => parts.slice(start, start + more + 1).join(' ')).filter(
        (run) => run !== part || /\p{L}/u.test(part),
      ),
    );
    const numbers = [...text.matchAll(NUMBERED)].flatMap(([, list = '']) => partsOf(list));
    return [...new Set([...runs, ...numbers].flatMap((run) => byParts.get(run) ?? []))];
  };
}

/** What a test says of itself: its titles and tags, the comments just above it, and those in it. */
export function wordsOf({ labels, line, endLine }: Test, lines: string[]): string[] {
  let first = line - 1;
  while (ABOVE.test(lines[first - 1] ?? '')) first--;
  let inDocstring = false;
  const comments = lines.slice(first, endLine).filter((text) => {
    const isProse = inDocstring || COMMENT.test(text);
    if (text.split('"""').length === 2) inDocstring = !inDocstring;
    return isProse;
  });
  return [...labels, ...comments];
}
