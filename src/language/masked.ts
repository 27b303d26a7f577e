const LITERAL = /`[^`]{0,400}`|"[^"]{0,400}"|“[^”]{0,400}”|(?<!\w)'[^']{1,200}'(?!\w)/g;
const ENCLOSED = new RegExp(String.raw`${LITERAL.source}|\([^()]{0,400}\)|\[[^[\]]{0,400}\]`, 'g');
const INNER_MARK = /(?<=\d)[,:](?=\d)/g;

/** The text at its own length, with code, quotations and asides blanked, so that no keyword or comma in them counts. */
export function masked(text: string): string {
  return text.replace(ENCLOSED, (part) => '_'.repeat(part.length)).replace(INNER_MARK, '_');
}

/** As `masked`, but asides and numbers stay. */
export function withoutLiterals(text: string): string {
  return text.replace(LITERAL, (part) => '_'.repeat(part.length));
}

/** Splits at the matches that lie outside code, quotations and asides. The pattern must be global. */
export function splitOutside(text: string, pattern: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of masked(text).matchAll(pattern)) {
    pieces.push(text.slice(start, index));
    start = index + joint.length;
  }
  return [...pieces, text.slice(start)];
}

export function wordsOutside(text: string): string[] {
  return masked(text).match(/[\p{L}\p{N}_][\p{L}\p{N}_'’-]*/gu) ?? [];
}
