import { parse } from 'yaml';
import { oneLine } from '../../../core/text.js';
import { stringsIn, unique } from './identifiers.js';

const ENGLISH_CATALOGUE =
  /(?:^|\/)(?:locales?|i18n|l10n|translations?|lang|languages|messages)\/(?:.*[/._-])?en(?:[_-](?:US|GB))?(?:\/[^/]+)?\.(?:json|ya?ml|properties)$|(?:^|\/)messages(?:_en)?\.properties$/i;
const TRANSLATED = /(?:\b_|\bgettext|\bt|\$t|\btr)\(\s*(["'])([A-Z].*?)\1/g;
const ATTRIBUTE = /(?<![:\w-])(?:label|title|placeholder|aria-label|alt|tooltip)(?:=|: ?)(["'])([^"'{}<>]+)\1/g;
const BETWEEN_TAGS = /(?<![=-])>([^<>{}]+)(?=<[/A-Za-z]|\{)/g;
export const PROSE = /^[\p{Lu}][\p{L}\p{N} ,.'’:!?%/&…()+-]*[\p{L}\p{N}.?!:…)]$/u;
const OPENS_TAG = /<[A-Za-z]/;
const MAX_LABEL = 80;
const MAX_ELEMENT_LINES = 12;

export function isEnglishCatalogue(path: string): boolean {
  return ENGLISH_CATALOGUE.test(path);
}

/** Text by dotted key. A catalogue that does not parse has none. */
export function readCatalogue(path: string, text: string): Map<string, string> {
  if (path.endsWith('.properties'))
    return new Map([...text.matchAll(/^([\w.-]+) *[=:] *(.+)$/gm)].map(([, key = '', value = '']) => [key, value]));
  const flat = (value: unknown, key: string): [string, string][] => {
    if (typeof value === 'string') return [[key.replace(/^en\./, ''), value]];
    if (Array.isArray(value)) return flat(value.at(-1), key);
    return Object.entries(value ?? {}).flatMap(([name, inner]) => flat(inner, key ? `${key}.${name}` : name));
  };
  try {
    return new Map(flat(path.endsWith('.json') ? JSON.parse(text) : parse(text, { logLevel: 'error' }), ''));
  } catch {
    return new Map();
  }
}

/** The words that a piece of code or markup puts on the screen. */
export function labelsIn(code: string, catalogue: Map<string, string>): string[] {
  // A key in a Vue attribute is a string inside a string.
  const keys = stringsIn(code).flatMap((text) => [text, ...stringsIn(text)]);
  const written = [
    ...[...code.matchAll(BETWEEN_TAGS)].map(([, text = '']) => oneLine(text)),
    ...[...code.matchAll(ATTRIBUTE)].map(([, , text = '']) => text),
    ...[...code.matchAll(TRANSLATED)].map(([, , key = '']) => catalogue.get(key) ?? key),
  ];
  const translated = [...keys, ...[...code.matchAll(/\bt\(? ?["']([\w.-]+)["']/g)].map(([, key = '']) => key)].flatMap(
    (key) => (/[._]/.test(key) ? (catalogue.get(key) ?? []) : []),
  );
  return unique([...translated.map(oneLine), ...written.filter((text) => PROSE.test(text))]).filter(
    (label) => label !== '' && label.length <= MAX_LABEL,
  );
}

/** The label of the element that a line belongs to, which ends where the indentation returns. */
export function labelAt(lines: string[], line: number, catalogue: Map<string, string>): string | undefined {
  const start = lines
    .slice(Math.max(line - MAX_ELEMENT_LINES, 0), line)
    .reverse()
    .findIndex((text) => OPENS_TAG.test(text));
  if (start === -1) return undefined;
  const [first = '', ...rest] = lines.slice(line - 1 - start, line + MAX_ELEMENT_LINES);
  const end = rest.findIndex((text) => text.search(/\S/) <= first.search(/\S/) && /^\s*(?:<|\/>)/.test(text));
  if (end !== -1 && end + 1 < start) return undefined;
  const inner = end === -1 ? rest : rest.slice(0, end);
  return labelsIn(`${[first, ...inner].join('\n')}</`, catalogue)[0];
}
