/** A stretch of a line: a whole code span with its backticks, or what lies between two. */
interface Span {
  text: string;
  code: boolean;
}

const BACKTICKS = /`+/g;
const LINE_BREAKS = /[\r\n]+/g;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/;
const WORD = /[\p{L}\p{N}]/u;
const MAYBE_MARKUP = /_+|[\\`*~<&[]/g;
const ENTITY = /^&#?\w+;/;
const TAG_OR_AUTOLINK = /^<[^\s=<>]/;
const LINK_OR_NOTE = /\][(:]|\[\^|^\[[ xX]\]/;
const BLOCK_OPENER = /^(?:#{1,6}(?=\s|$)|>|[+*](?=\s|$)|-(?=[\s-]|$))/;
const LIST_NUMBER = /^(\d{1,9})([.)](?:\s|$))/;
const HEADING_CLOSER = /(?<=\s)#(?=#*$)/;

/**
 * Makes text safe as a line, a list item or a heading. Code spans stay code. Elsewhere a character gets a backslash
 * only where it could be read as markup, so `max_size` and `a < b` are written as they are.
 */
export function escapeText(text: string): string {
  const line = text.replace(LINE_BREAKS, ' ').trim();
  const context = {
    links: LINK_OR_NOTE.test(line),
    tildes: line.indexOf('~') !== line.lastIndexOf('~'),
    tags: line.includes('>'),
  };
  return splitCode(line, { escapes: false })
    .map((span) => (span.code ? span.text : escapeProse(span.text, context)))
    .join('')
    .replace(BLOCK_OPENER, '\\$&')
    .replace(LIST_NUMBER, '$1\\$2')
    .replace(HEADING_CLOSER, '\\#');
}

/** The inverse of `escapeText`. */
export function unescapeText(markdown: string): string {
  if (!markdown.includes('\\')) return markdown;
  return splitCode(markdown, { escapes: true })
    .map((span) => (span.code ? span.text : span.text.replace(ESCAPE, '$1')))
    .join('');
}

/** Text as a table cell. */
export function escapeCell(text: string): string {
  return escapePipes(escapeText(text));
}

/** Finished Markdown, such as a link or a code span, as a table cell. A pipe ends a cell even inside code. */
export function escapePipes(markdown: string): string {
  return markdown.replaceAll('|', '\\|');
}

/** The lines of a table whose cells are escaped already. */
export function tableLines(header: string[], rows: string[][]): string[] {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)];
}

/** A code span that shows exactly `value`, whatever backticks or edge spaces it has. Line breaks become spaces. */
export function codeSpan(value: string): string {
  const line = value.replace(LINE_BREAKS, ' ') || ' ';
  const longest = (line.match(BACKTICKS) ?? []).reduce((most: number, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  const pad = line.startsWith('`') || line.endsWith('`') || isPadded(line) ? ' ' : '';
  return `${fence}${pad}${line}${pad}${fence}`;
}

/** The inverse of `codeSpan`. */
export function codeValue(span: string): string {
  const fence = span.search(/[^`]/);
  const inner = span.slice(fence, -fence);
  return isPadded(inner) ? inner.slice(1, -1) : inner;
}

/** Splits a line by CommonMark's rule. `escapes` is for Markdown, where a backtick after a backslash opens nothing. */
export function splitCode(line: string, { escapes }: { escapes: boolean }): Span[] {
  if (!line.includes('`')) return [{ text: line, code: false }];
  const runs = [...line.matchAll(BACKTICKS)];
  // The runs of each length, last first, so that finding every closer takes one pass in all.
  const closers = new Map<number, number[]>(runs.map((run) => [run[0].length, []]));
  for (const run of runs.toReversed()) closers.get(run[0].length)?.push(run.index);

  const spans: Span[] = [];
  let done = 0;
  for (const run of runs) {
    if (run.index < done) continue;
    const start = run.index + (escapes && isEscaped(line, run.index) ? 1 : 0);
    const length = run.index + run[0].length - start;
    const waiting = closers.get(length) ?? [];
    while ((waiting.at(-1) ?? Infinity) <= run.index) waiting.pop();
    const closer = waiting.at(-1);
    if (closer === undefined) continue;
    spans.push(
      { text: line.slice(done, start), code: false },
      { text: line.slice(start, closer + length), code: true },
    );
    done = closer + length;
  }
  return [...spans, { text: line.slice(done), code: false }].filter((span) => span.text);
}

function escapeProse(prose: string, context: { links: boolean; tildes: boolean; tags: boolean }): string {
  const isMarkup = (mark: string, at: number): boolean => {
    const before = prose.charAt(at - 1);
    const after = prose.charAt(at + mark.length);
    const spaced = before === ' ' && after === ' ';
    switch (mark[0]) {
      case '\\':
        return after === '' || PUNCTUATION.test(after);
      case '*':
        return !spaced;
      case '_':
        return !spaced && !(WORD.test(before) && WORD.test(after));
      case '~':
        return context.tildes;
      case '[':
        return context.links;
      case '&':
        return ENTITY.test(prose.slice(at, at + 40));
      case '<':
        // What follows on the line or the page may supply the `>` of a tag.
        return context.tags ? TAG_OR_AUTOLINK.test(`<${after}`) : /[a-z/!?]/i.test(after);
      default:
        return true;
    }
  };
  return prose.replace(MAYBE_MARKUP, (mark, at) => (isMarkup(mark, at) ? mark.replace(/./g, '\\$&') : mark));
}

function isPadded(code: string): boolean {
  return code.startsWith(' ') && code.endsWith(' ') && /[^ ]/.test(code);
}

function isEscaped(line: string, at: number): boolean {
  let start = at;
  while (line[start - 1] === '\\') start--;
  return (at - start) % 2 === 1;
}
