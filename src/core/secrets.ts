import { namedValues } from './secrets/named.js';
import { shapedValues } from './secrets/shapes.js';
import { Source, type Span } from './secrets/source.js';

const MASK = /[[(]secret(?:-\d+)?[\])]/;
const IS_MASK = /^[[(]secret(?:-\d+)?[\])]?$/;

/**
 * Masks keys, tokens and passwords. Every line keeps its number, and code still parses. `file` tells code from
 * settings; without it the text is prose.
 */
export function maskSecrets(text: string, file = ''): string {
  return secretMasker()(text, file);
}

/**
 * `maskSecrets` for texts that will be compared, such as two versions of a file. Equal values get equal masks, and
 * others `[secret-2]`, `[secret-3]` and so on. They are counted, since even a short hash would give a weak one away.
 */
export function secretMasker(): (text: string, file: string) => string {
  const numbers = new Map<string, number>();
  return (text, file) => {
    const source = new Source(text, file);
    let masked = '';
    let done = 0;
    for (const [start, end] of secretsIn(source)) {
      const mask = (value: string) => {
        const number = numbers.get(value) ?? numbers.size + 1;
        numbers.set(value, number);
        return spelt(number === 1 ? 'secret' : `secret-${number}`, source, [start, end]);
      };
      // Indentation stays, and so does a backslash that joins two lines.
      masked += text.slice(done, start) + text.slice(start, end).replace(/\S.*/g, (line) => maskLine(line, mask));
      done = end;
    }
    return masked + text.slice(done);
  };
}

/** Masks of two files do not tell whether their values are equal. */
export function holdsMask(text: string): boolean {
  return MASK.test(text);
}

function maskLine(line: string, mask: (value: string) => string): string {
  return /[^\\]\\$/.test(line) ? `${mask(line.slice(0, -1))}\\` : mask(line);
}

/** In order, with those that overlap joined. */
function secretsIn(source: Source): Span[] {
  const found = [...shapedValues(source), ...namedValues(source)];
  const joined: Span[] = [];
  for (const [start, end] of [...found, ...repeats(source, found)].sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined.filter((span) => !IS_MASK.test(source.text.slice(...span)));
}

/** Other strings that hold the same value. A mere word, such as `admin`, may well mean something else there. */
function repeats(source: Source, found: Span[]): Span[] {
  const values = new Set(
    found.map((span) => source.text.slice(...span)).filter((value) => /^(?=.*[^a-z_. /-]).{6}/i.test(value)),
  );
  if (values.size === 0) return [];
  return source.regions.map(({ inner }) => inner).filter((span) => values.has(source.text.slice(...span)));
}

function spelt(name: string, source: Source, [start, end]: Span): string {
  if (source.regionAt(start)) return `[${name}]`;
  const { text, isYaml } = source;
  if (/^\d+$/.test(text.slice(start, end)) && source.hasTypedValues) return `"[${name}]"`;
  if (!isYaml) return `[${name}]`;
  // To YAML a bracket opens a list, so it can only stand for a whole value, or inside a value outside any list.
  const before = source.lineBefore(start);
  const isWhole = /^[ \t]*(?:#|\r?\n|$)/.test(text.slice(end, end + 80));
  const breaks =
    /[[{]/.test(before) || /^\s*,/.test(text.slice(end, end + 2)) || (!isWhole && /(?:^|[:-] ) *$/.test(before));
  return breaks ? `(${name})` : `[${name}]`;
}
