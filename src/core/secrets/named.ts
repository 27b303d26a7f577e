// Secrets that are known by the name that they stand under.
import { HINT, isPlainName, mayBeSecret, type SecretName, secretName } from './names.js';
import type { Source, Span } from './source.js';

/** A secret's name, where it stands. */
interface Mention extends SecretName {
  source: Source;
  start: number;
  end: number;
  /** What stands before it on its line. */
  before: string;
}

/** A file for one language, such as `locales/fr/forms.json`. */
const TRANSLATIONS =
  /(?:^|\/)(?:locales?|i18n|intl|l10n|lang|messages|translations?)\/(?:.*[/.])?(?:[a-z]{2}|[a-z]{3}(?=_))(?:[-_][A-Za-z_]{2,20})?(?:\/[^/]+)?\.\w+$|(?:^|\/)messages[\w-]*\.properties$|\.pot?$/;
const NAME_CHARACTER = /[\w.-]/;
const NAME_END = /(?:\w|[.-](?=\w)){0,80}/y;
const LONGEST_VALUE = 20_000;

const sticky = (source: string) => new RegExp(source, 'y');
const CLOSE = String.raw`(?:\\?["'\`])?\]?`;
const GAP = String.raw`\s{0,80}`;
const TYPE = String.raw`(?:\??: ?[\w.&'<>[\]|? ]{1,40}?|(?<=\w) (?:string|String)|\[\d{0,4}\])?`;
const WRAPPERS = String.raw`(?:(?:new |await )?[\w.:[\]]{0,30}(?:Secret(?:Str|Bytes)?|String|[bB]ytes?|from|of|Some|[eE]ncode|decode|atob|[hH]ash\w{0,10})\(|\(${GAP}){0,2}`;

/** What may stand between a name and a quoted value. */
const LEADS = {
  assignment: sticky(String.raw`${CLOSE}${TYPE}[ \t]{0,40}(?:=>|[:?+]?=|(?:\?\?|\|\|)=|<-)${GAP}${WRAPPERS}`),
  property: sticky(String.raw`${CLOSE} ?:(?:${GAP}(?!"""|''')|[ \t]{0,40})${WRAPPERS}`),
  comparison: sticky(String.raw`${CLOSE}\)? ?(?:[=!]==?|\)?\.(?:equals|toBe|toEqual|isEqualTo)\() ?`),
  fallback: sticky(String.raw`${CLOSE}\)?${GAP}(?:\|\||\?\?|\?:|or\b|\.(?:orElse|unwrap_or|default)\()${GAP}`),
  default: sticky(String.raw`${CLOSE}(?:,| ?[:=])(?:[^\n;]{0,80}?[(,. ])??${GAP}default(?:Value)?(?: ?[=:] ?|\()`),
  alternative: sticky(String.raw`${CLOSE}${TYPE} ?[:=]=? ?[^\n;,{}"'\`]{1,100}?(?:\|\||\?\?| or | \? )${GAP}`),
  lookUp: sticky(String.raw`${CLOSE}${TYPE} ?[:=] ?[\w.]{0,40}(?:env|ENV|config)[\w.]{0,20}\(["'][\w.]{1,80}["'], ?`),
  typing: sticky(String.raw`["'\]]{1,3}\){1,2}\.(?:fill|type|sendKeys|send_keys)\(`),
};
/** `name: DB_PASSWORD` and then `value:`, in any of the notations that have such pairs. */
const PAIR = sticky(
  String.raw`["']?(?:</\w{1,20}>|:(?=\r?\n)|[ :]{0,2}\{|,)?\s{0,80}(?:(?:type|description|sensitive) {0,20}[:=].{0,200}\s{1,80}){0,3}["'<]?(?:[vV]alue|default|string(?=>))["']? {0,20}[:=>] {0,20}`,
);
const NEXT_ARGUMENT = sticky(`${CLOSE}\\)?,${GAP}`);
const SETTER = /(?:^|\.)(?:(?:[sS]et|[wW]ith|check|verify|hash)[A-Z_]\w*|passw(?:or)?d|secret|api_?[kK]ey)$/;
const STRING_PREFIX = /(?:[bruBRUNE@]{1,2}|[fF$](?=["'][^{\n]{0,200}["']))(?=["'])/y;
const INNER_STRING = /(\\?["'`])(?:(?!\1).){0,500}\1/y;
const BARE_WORD = /[^\s"'`\\;&]{1,500}/y;
/** Where a query, a template or a script puts a value in. */
const SLOT = /^(?:[{<?#]|[:@$][A-Za-z_][\w.]*(?:$|[,:/[])|%[a-z(]|\$\d{0,3}$)|\{|\(/;
const FLAT_MAP = /\{[^{}]{1,5000}\}/y;
const REST_OF_LINE = /.{0,2000}/y;
const STRUCTURE = /^(?:[[{*|>"'`]|![A-Za-z!]\w* )/;
const EXPRESSION =
  /^(?:(?:await |new )?[A-Za-z_][\w.]*[([].*[)\]][,;]?$|(?:var|local|self|this|process|secrets|env)\.)/;
/** Files in which no value is an expression. */
const DATA = /\.(?:ya?ml|properties|ini)$|(?:^|[/.])env(?:\.\w+)?$/;

export function namedValues(source: Source): Span[] {
  const isTranslation = TRANSLATIONS.test(source.file);
  const isManifest = /(?:^|\/)package\.json$/.test(source.file);
  // A translation's values are labels, and a manifest's are commands, as under `test:token`.
  const isText = (value: string) =>
    isTranslation ? !/^(?=.*\d)[!-~]+$/.test(value) : isManifest && value.includes(' ');
  return mentionsIn(source).flatMap((mention) =>
    [quoted, argument, compared, paired, element, expansion, inline, setting, entries, directive, numeric]
      .flatMap((find) => find(mention))
      .filter((span) => mayBeSecret(source.text.slice(...span), mention) && !isText(source.text.slice(...span))),
  );
}

function mentionsIn(source: Source): Mention[] {
  const mentions: Mention[] = [];
  let end = 0;
  for (const { index } of source.text.matchAll(HINT)) {
    if (index < end) continue;
    let start = index;
    while (index - start < 80 && NAME_CHARACTER.test(source.text[start - 1] ?? '')) start--;
    end = index + (source.match(NAME_END, index)?.length ?? 0);
    // In `password.equals(…)` the name ends before the method.
    end -= /\.(?:equals|default)$/.exec(source.text.slice(index, end))?.[0].length ?? 0;
    const name = secretName(source.text.slice(start, end));
    if (name) mentions.push({ ...name, source, start, end, before: source.lineBefore(start) });
  }
  return mentions;
}

/** `password = "…"` and its like. */
function quoted(mention: Mention): Span[] {
  const { source, start, end, before } = mention;
  const isOperand = /(?:\btypeof |\btype |\bcase ["']?| \? (?:["'][^"']{0,80})?)$/.test(before);
  // A framework's binding, as in `:token="session.token"`, holds code.
  const isBinding = source.isMarkup && /(?:\s|^|v-[\w-]{1,10})[:@#[(]$/.test(before);
  const isAddress = /["'`][\w/:-]*\/$/.test(before);
  if (isOperand || isBinding || isAddress) return [];
  const leads = [
    ...Object.values(LEADS),
    ...(SETTER.test(source.text.slice(start, end)) ? [/\(/y] : []),
    // `PASSWORD 'x'` in SQL, Gradle and C's macros.
    ...(/^\s*(?:#define |ENV )?$|\b(?:WITH|ENCRYPTED|LOGIN) $/i.test(before) ? [/[ \t]{1,40}/y] : []),
  ];
  return leads.flatMap((lead) => after(mention, lead, (at) => literalsAt(mention, at)));
}

/** `getenv("PASSWORD", "…")`. In a longer list the next string is more often another name. */
function argument(mention: Mention): Span[] {
  const { source, start, end, before } = mention;
  const name = source.text.slice(start, end);
  const isSetting = /(?:env\w*|get\w*|fetch|set\w*|put\w*|add|config|define|fill|type)\(["'][#.]?$/i.test(before);
  return after(mention, NEXT_ARGUMENT, (at) => literalsAt(mention, at)).filter((span) => {
    const value = source.text.slice(...span);
    if (name.startsWith('--')) return !value.startsWith('-');
    // As in `assertEquals(user.password, "…")` and `("API_KEY", "…")`.
    const isPair = /\([\w.]*$/.test(before) || (/\(["']$/.test(before) && name === name.toUpperCase());
    if (isPair && /^[^\s/]+$/.test(value) && source.text[span[1] + 1] === ')') return true;
    return isSetting || (/^[^\s/]{6,}$/.test(value) && !isPlainName(value) && !/@\w+\.|^[.#:]/.test(value));
  });
}

/** `"…" === password`. */
function compared({ source, start, before }: Mention): Span[] {
  const [operator] = /["'](?: ?[=!]==? ?|\.equals\()$/.exec(before) ?? [];
  const region = operator && source.regionAt(start - operator.length);
  return region && region.end <= start ? [region.inner] : [];
}

function paired(mention: Mention): Span[] {
  const { source } = mention;
  return after(mention, PAIR, (at) => {
    if (source.text[at - 1] === '>') return textOfElement(source, at);
    return [...literalsAt(mention, at), ...(source.kind === 'code' ? [] : restOfLine(mention, at))];
  });
}

/** `<password>…</password>` and `<entry key="password">…</entry>`. */
function element(mention: Mention): Span[] {
  const lead = /<(?:\w+:)?$/.test(mention.before)
    ? /(?: [^<>\n]{0,100})?>/y
    : /<(?!button|textarea|a )\w+ (?:name|key)="$/.test(mention.before) && /"[^<>\n]{0,100}>/y;
  return lead ? after(mention, lead, (at) => textOfElement(mention.source, at)) : [];
}

/** The default in `${DB_PASSWORD:-…}`, or in `password: ${OTHER:…}`. */
function expansion(mention: Mention): Span[] {
  const lead = mention.before.endsWith('${') ? /:[-=]?(?![?+])/y : /["']? ?[:=] ?["']?\$\{[\w.-]{1,80}:[-=]?(?![?+])/y;
  return after(mention, lead, (at) => spanOf(mention.source, /[^\s{}"'`$]{1,500}(?=\})/y, at));
}

/** `Password=…;` in a connection string, an address or a command, and `--password …`. */
function inline(mention: Mention): Span[] {
  const { source, start, before } = mention;
  if (source.kind === 'code' && !source.regionAt(start)) return [];
  const isFlag = source.text.startsWith('--', start) && /\S +$|^\s+$/.test(before) && source.kind === 'settings';
  const lead = isFlag ? /=| (?![-<>|[])/y : /\bENV $/.test(before) ? /[= ]/y : /=(?![=>])/y;
  return after(mention, lead, (at) => spanOf(source, BARE_WORD, at))
    .map(
      ([from, to]): Span => [
        from,
        from + source.text.slice(from, to).replace(/(?:[,)\]}]{1,3}|\*\/|<\/.*)$/, '').length,
      ],
    )
    .filter((span) => !SLOT.test(source.text.slice(...span)));
}

/** `password: …` without quotes. */
function setting(mention: Mention): Span[] {
  const { source, start, before, isExact } = mention;
  const region = source.regionAt(start);
  const isKey = !region || region.inner[1] === mention.end;
  const isTarget = /(?:makefile|justfile|\.mk)$/i.test(source.file) && source.match(/:(?!=)/y, mention.end);
  if ((source.kind === 'code' && isKey) || isTarget) return [];
  const opensLine = /^[\s#;*/-]*(?:export |set )?["']?$/.test(before);
  return after(mention, /["']?[ \t]{0,40}(?:[:?]?=(?![=>])|:(?!:))[ \t]{0,40}(?:&\w{1,40} )?/y, (at) => {
    if (source.kind === 'settings' && opensLine && isKey) return [...restOfLine(mention, at), ...nested(mention, at)];
    if (source.isYaml && isKey && /[{,] ?["']?$/.test(before))
      return spanOf(source, /[^\s"'[\]{},$]{1,500}(?= ?[,}])/y, at);
    // In a sentence, only a last word or one that is no word is taken for the value.
    const isLast = (end: number) => end === region?.inner[1] || source.match(/[ \t]*(?:\r?\n|$)/y, end) !== undefined;
    return spanOf(source, /[^\s"'`\\;&]{0,500}[^\s"'`\\;&,.)}]/y, at).filter(([from, to]) => {
      const value = source.text.slice(from, to);
      if (!isExact || /^[$%{<:?@#*[]|[({]/.test(value) || to > (region?.inner[1] ?? to)) return false;
      const isSentence = region && !region.isComment && !opensLine;
      return isPlainName(value) ? isLast(to) && !isSentence && !/[_.]/.test(value) : /\d/.test(value) || isLast(to);
    });
  });
}

/** `passwords = {"sam": "…"}`, and the same as YAML. A map under a singular name describes a field, and holds no secret. */
function entries(mention: Mention): Span[] {
  const { source, word, words } = mention;
  if (!/(?:password|secret|key)s$/.test(word) || word !== words.at(-1)) return [];
  const inBraces = [LEADS.assignment, LEADS.property].flatMap((lead) =>
    after(mention, lead, (at) => {
      const body = source.match(FLAT_MAP, at) ?? '';
      return [...body.matchAll(/(?::|=>?) ?(?=["'`])/g)].flatMap((sign) =>
        literalsAt(mention, at + sign.index + sign[0].length),
      );
    }),
  );
  const lines = source.isYaml ? after(mention, /:[ \t]{0,40}\r?\n/y, (at) => linesUnder(mention, at)) : [];
  const depths = lines.map(([start]) => source.lineBefore(start).length);
  const inYaml = lines.flatMap(([start], index) => {
    const key = source.match(/\w[\w.@-]{0,80}: {1,40}/y, start);
    if (!key || depths[index] !== depths[0]) return [];
    return [...literalsAt(mention, start + key.length), ...restOfLine(mention, start + key.length)];
  });
  return [...inBraces, ...inYaml];
}

/** `requirepass …` in a server's settings. */
function directive(mention: Mention): Span[] {
  const { source, before, isExact } = mention;
  if (!isExact || before.trim() || !/\.(?:conf|cfg|cnf)$/.test(source.file)) return [];
  return after(mention, /[ \t]{1,40}/y, (at) => spanOf(source, /[^\s"'=:;][^\s;]{0,500}(?=;?[ \t]{0,40}$)/my, at));
}

/** `pin = 4821`. */
function numeric(mention: Mention): Span[] {
  const { source, isExact, word } = mention;
  if (!isExact || !source.hasTypedValues) return [];
  const digits = /passw|pin|code/.test(word) ? /\d{4,}(?![\w.])/y : /\d{6,}(?![\w.])/y;
  return [LEADS.assignment, LEADS.property, LEADS.comparison].flatMap((lead) =>
    after(mention, lead, (at) => spanOf(source, digits, at)),
  );
}

function after({ source, end }: Mention, lead: RegExp, read: (at: number) => Span[]): Span[] {
  const found = source.match(lead, end);
  return found === undefined ? [] : read(end + found.length);
}

function spanOf(source: Source, pattern: RegExp, at: number): Span[] {
  const found = source.match(pattern, at);
  return found ? [[at, at + found.length]] : [];
}

/** The string at `offset` with those that are joined to it, or the strings of the list that opens there. */
function literalsAt(mention: Mention, offset: number): Span[] {
  const { source, isExact } = mention;
  const list = source.match(/\[\s{0,80}/y, offset) ?? '';
  const joint = list ? /\s{0,80},\s{0,80}/y : /\s{0,80}\+\s{0,80}| : |\s{1,80}(?=["'][^\n:]{0,200}\n)/y;
  const spans: Span[] = [];
  for (let at = offset + list.length; at - offset < LONGEST_VALUE; ) {
    const literal = literalAt(mention, at + (source.match(STRING_PREFIX, at)?.length ?? 0));
    if (!literal) break;
    spans.push(literal.inner);
    const gap = source.kind === 'code' || list ? source.match(joint, literal.end) : undefined;
    if (gap === undefined) break;
    at = literal.end + gap.length;
  }
  // A list under `password` holds its rules, and one under `tokens` a parser's words.
  const areWords = list && (isExact || mention.word === 'tokens');
  return spans.filter((span) => !areWords || /^(?=.*\d)[^\s:]{6,}$/.test(source.text.slice(...span)));
}

function literalAt({ source, start }: Mention, at: number): { inner: Span; end: number } | undefined {
  const region = source.regionAt(at);
  if (region?.start === at) return region.isComment ? undefined : region;
  // Quotes inside a string or a comment count, but not the one that closes it, as in `"password=" + typed`.
  if (region ? region.start > start : source.hasTypedValues) return undefined;
  const found = source.match(INNER_STRING, at);
  if (!found || at + found.length > (region?.inner[1] ?? Infinity)) return undefined;
  const quote = found.startsWith('\\') ? 2 : 1;
  return { inner: [at + quote, at + found.length - quote], end: at + found.length };
}

function restOfLine({ source }: Mention, at: number): Span[] {
  const [line = ''] = (source.match(REST_OF_LINE, at) ?? '').split(/(?:^|\s)#\s|\s#|\s\\$/, 1);
  // After `NAME=value` in a script, a command may follow.
  const isScript = source.text[at - 1] === '=' && !/\.(?:properties|ini|cfg|conf)$/.test(source.file);
  const value = isScript ? line.replace(/;?(?:\s.*)?$/, '') : line.trimEnd();
  const isExpression = !DATA.test(source.file) && EXPRESSION.test(value);
  return isExpression || STRUCTURE.test(value) ? [] : [[at, at + value.length]];
}

/** The lines of a YAML block, or the items of a list, under the name. */
function nested(mention: Mention, at: number): Span[] {
  const { source, isExact } = mention;
  const opening = source.isYaml ? source.match(/(?:[|>][+-]?\d?)?[ \t]{0,40}\r?\n/y, at) : undefined;
  if (opening === undefined) return [];
  const lines = linesUnder(mention, at + opening.length);
  if (/^[|>]/.test(opening)) return lines;
  const mapping = lines.findIndex((line) => /:(?: |$)|^(?:- +)?[[{*&!]/.test(source.text.slice(...line)));
  return lines.slice(0, mapping === -1 ? undefined : mapping).flatMap(([from, to]): Span[] => {
    const [, lead = '', value = ''] = /^((?:- +)?["']?)([^\s"'#]*)/.exec(source.text.slice(from, to)) ?? [];
    // A list of plain names refers to secrets that are kept elsewhere.
    const isReference = isPlainName(value) && (lead.startsWith('-') || !isExact);
    return isReference ? [] : [[from + lead.length, from + lead.length + value.length]];
  });
}

/** The lines from `at` that are indented further than the name, without that indentation. */
function linesUnder({ source, before }: Mention, at: number): Span[] {
  const lines: Span[] = [];
  for (let next = at; next < Math.min(source.text.length, at + LONGEST_VALUE); ) {
    const line = source.match(/.{0,5000}\r?\n?/y, next) || '\n';
    const indent = line.search(/\S/);
    if (indent !== -1) {
      if (indent + (line[indent] === '-' ? 1 : 0) <= before.length) break;
      lines.push([next + indent, next + line.trimEnd().length]);
    }
    next += line.length;
  }
  return lines;
}

function textOfElement(source: Source, offset: number): Span[] {
  const lead = source.match(/\s{0,80}(?:<!\[CDATA\[)?/y, offset) ?? '';
  const value = lead.endsWith('[') ? /.{1,500}?(?=\]\]>)/y : /[^<\s{][^<\n]{0,500}?(?=\s{0,80}<\/)/y;
  return spanOf(source, value, offset + lead.length);
}
