// Secrets that are known by their own look, wherever they stand.
import type { Source, Span } from './source.js';

/** The first group of each is the secret, and ends the match. */
const SHAPES: Record<string, RegExp> = {
  vendorKey:
    /\b((?:AKIA|ASIA)[A-Z0-9]{16}|(?:npm_|hf_|gsk_|shp(?:at|ss|ca)_|do[opr]_v1_|lin_api_)[A-Za-z\d]{16,}|SG\.[\w-]{16,200}(?:\.[\w-]+)?(?![\w(])|(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|whsec_|[sr]k_(?:live|test)_|sk-|AIza|GOCSPX-|ya29\.|hvs\.|dckr_pat_|pypi-)(?=[\w.-]{0,60}[A-Z\d])[\w.-]{16,})/g,
  jsonWebToken: /(?<![\w-])(eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]*)/g,
  urlPassword: /:\/\/[^\s:/@"'`]{0,100}:(?!\$\w+@|%[sv]@)([^\s/{}"'`\\]{1,200})(?=@[\w[${%])/g,
  webhook: /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{16,})/g,
  authorization: /\b(?:Bearer|Basic) (?=[\w.+/=-]{0,60}[\d=])([\w.+/=-]{16,})/g,
  header: /\bAuthorization: (?:Bearer|Basic|[Tt]oken) ([\w.+/=-]{6,2000})(?=["'\\]|$)/gm,
  urlToken: /:\/\/([\w-]{16,200})(?=@)/g,
  mysqlFlag: /\bmysql\w{0,10} [^\n]{0,200}? -p([^\s"'`$\\{]{1,200})/g,
  signingCall: /\bjwt\.(?:sign|verify|encode|decode)\([^\n]{1,200}?, ?["']([^\s"'\\]{1,200})(?=["'][,)])/g,
  // The last of two strings, in a call that takes a user's name and password.
  userAndPassword:
    /(?:\bauth=|BasicAuth|Credentials?|(?:log_?in|sign_?in|authenticate)(?:_?(?:as|user|with\w{0,30}))?)\((?:[\w.]{1,40}, ?)?["'][^\n"']{1,80}["'], ?["']([^\n"'\\]{1,200})(?=["']\))/gi,
  curlUser: /\bcurl [^\n]{0,200}?(?:-u|--user) ["']?[\w.@-]{1,80}:([^\s"'`$\\{]{1,200})/g,
  sqlUser: /\bIDENTIFIED (?:WITH \w{1,40} )?BY '([^\s'"$%{\\]{1,200})(?=')/g,
  passwordHash: /(\$(?:2[aby]|argon2(?:id?|d))\$[\w$./+=,]{20,200})/g,
};
const RANDOM = /["'`=]([A-Za-z\d+/]{32,500}={0,2})(?=["'`]|$)/gm;
const KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----/g;
/** A line of a key, which code may have put in quotes or between escaped line breaks. */
const KEY_LINE =
  /(?<=^[ \t]{0,80}|["'`]|\\n)[A-Za-z\d+/=]{2,}(?=\r?$|["'`]|\\[rn]|-----)|(?<![\w\\])[A-Za-z\d+/=]{40,}/gm;
const LONGEST_KEY = 13_000;

export function shapedValues({ text }: Source): Span[] {
  const spansOf = (pattern: RegExp) =>
    [...text.matchAll(pattern)].map(({ 0: found, 1: value = '', index }): Span => {
      const end = index + found.length;
      return [end - value.length, end];
    });
  return [
    ...Object.values(SHAPES).flatMap(spansOf),
    ...spansOf(RANDOM).filter((span) => isRandom(text.slice(...span))),
    ...privateKeys(text),
  ];
}

/** A long path or name is mostly words. */
function isRandom(value: string): boolean {
  const inWords = (value.match(/[A-Z]?[a-z]{4,}/g) ?? []).join('').length;
  return /\d/.test(value) && /[a-z]/.test(value) && /[A-Z]{2}/.test(value) && inWords < value.length * 0.6;
}

function privateKeys(text: string): Span[] {
  const starts = [...text.matchAll(KEY_START)];
  return starts.flatMap(({ 0: opening, index }, at) => {
    const start = index + opening.length;
    const limit = Math.min(starts[at + 1]?.index ?? Infinity, start + LONGEST_KEY);
    const [body = ''] = text.slice(start, limit).split(/(?<=-----)END/, 1);
    const lines = [...body.matchAll(KEY_LINE)];
    // Code that only looks for the opening line has no key after it.
    const first = lines.findIndex(([line]) => line.length >= 40);
    if (first === -1) return [];
    const own = body.endsWith('-----')
      ? lines
      : lines.slice(first, lines.findLastIndex(([line]) => line.length >= 40) + 2);
    return own.map(({ 0: line, index: offset }): Span => [start + offset, start + offset + line.length]);
  });
}
