import { parse } from 'yaml';
import { oneLine } from '../../../core/text.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import { HOLDS_TAGS, MARKUP_FILE } from '../syntax/markup.js';
import { stringsIn, unique } from './identifiers.js';

const ENGLISH_CATALOGUE =
  /(?:^|\/)(?:locales?|i18n|l10n|translations?|lang|languages|messages)\/(?:.*[/._-])?en(?:[_-](?:US|GB))?(?:\/[^/]+)?\.(?:json|ya?ml|properties)$|(?:^|\/)messages(?:_en)?\.properties$/i;
const TRANSLATED = /(?:\b_|\bgettext|\bt|\$t|\btr)\(\s*(["'])([A-Z].*?)\1/g;
const ATTRIBUTE = /(?<![:\w-])(?:label|title|placeholder|aria-label|alt|tooltip)(?:=|: ?)(["'])([^"'{}<>]+)\1/g;
const BETWEEN_TAGS = /(?<![=-])>([^<>{}]+)(?=<[/A-Za-z]|\{)/g;
const PROSE = /^[\p{Lu}][\p{L}\p{N} ,.'’:!?%/&…()+-]*[\p{L}\p{N}.?!:…)]$/u;
const MAX_LABEL = 80;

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
    // What the screen shows for a key that no catalogue has is not known.
    ...[...code.matchAll(TRANSLATED)].flatMap(([, , key = '']) => catalogue.get(key) ?? []),
  ];
  const translated = [...keys, ...[...code.matchAll(/\bt\(? ?["']([\w.-]+)["']/g)].map(([, key = '']) => key)].flatMap(
    (key) => (/[._]/.test(key) ? (catalogue.get(key) ?? []) : []),
  );
  return unique([...translated.map(oneLine), ...written.filter((text) => PROSE.test(text))]).filter(
    (label) => label !== '' && label.length <= MAX_LABEL,
  );
}

export function hasMarkup({ path, before = '', after = '' }: ChangedFile): boolean {
  return (MARKUP_FILE.test(path) || /\.[jt]sx?$/.test(path)) && HOLDS_TAGS.test(before + after);
}
