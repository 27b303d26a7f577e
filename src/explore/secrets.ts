import { maskSecrets } from '../core/secrets.js';

const PREFIX = 'PROOFPLAN_SECRET_';
/** A cookie such as `lang=en` is no secret, and masking it would garble every page. */
const SHORTEST_CREDENTIAL = 6;

/** The values that must reach no brief, script or finding. */
export class Secrets {
  /** From the environment, by the name that stands for each in a case or a move. */
  private readonly byName = Object.entries(process.env).flatMap(([key, value]) =>
    key.startsWith(PREFIX) && value ? [{ name: key.slice(PREFIX.length), value }] : [],
  );
  private readonly credentials: string[];

  constructor(credentials: string[]) {
    // A page may show a token without its scheme, one cookie of a header, or one field of a stored object.
    const pieces = credentials.flatMap((value) => [
      value,
      value.replace(/^\S+ /, ''),
      ...value.split(/; ?/).map((cookie) => cookie.replace(/^[^=]+=/, '')),
      ...(value.match(/[\w.~+/-]{20,}/g) ?? []),
    ]);
    this.credentials = pieces.filter(({ length }) => length >= SHORTEST_CREDENTIAL);
  }

  get names(): string[] {
    return this.byName.map(({ name }) => `{{${name}}}`);
  }

  get values(): string[] {
    return [...this.byName.map(({ value }) => value), ...this.credentials];
  }

  /** Puts `{{NAME}}` in the place of each secret of the environment, so that a run can fill it in again. */
  named(text: string): string {
    return replaced(text, new Map(this.byName.map(({ name, value }) => [value, `{{${name}}}`])));
  }

  /** For text that came from the application. */
  masked(text: string): string {
    const masks = [
      ...this.credentials.map((value) => [value, '[secret]'] as const),
      ...this.byName.map(({ name, value }) => [value, `{{${name}}}`] as const),
    ];
    const spelt = masks.flatMap(([value, mask]) => spellings(value).map((each) => [each, mask] as const));
    return maskSecrets(replaced(text, new Map(spelt)));
  }

  isIn(text: string): boolean {
    return this.values.some((value) => spellings(value).some((each) => text.includes(each)));
  }
}

/** As it stands in text, in JSON and in an address. */
function spellings(value: string): string[] {
  const inForm = String(new URLSearchParams({ '': value })).slice(1);
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), inForm];
}

function replaced(text: string, masks: Map<string, string>): string {
  if (masks.size === 0) return text;
  const longestFirst = [...masks.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.replace(new RegExp(`\\{\\{\\w+\\}\\}|${escaped.join('|')}`, 'g'), (value) => masks.get(value) ?? value);
}
