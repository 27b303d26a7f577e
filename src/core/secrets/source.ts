import { countLeading } from '../lists.js';

export type Span = [start: number, end: number];

/** A string or a comment. */
export interface Region {
  start: number;
  end: number;
  /** Without the quotes. */
  inner: Span;
  isComment: boolean;
}

const endings = (list: string) => new RegExp(`\\.(?:${list.replaceAll(' ', '|')})$`, 'i');
const SLASH_CODE = endings(
  '[cm]?[jt]s [jt]sx json[c5]? go java kts? scala groovy gradle cs fs vb [ch] cc [ch]pp cxx hh mm? rs swift dart zig php sol proto prisma s?css less',
);
const HASH_CODE = endings(
  'py[iw]? rb rake gemspec exs? erl hs clj lua p[lm] r jl ps1 psm1 tf hcl toml sql graphql gql',
);
const MARKUP = endings(
  'x?html? xml svg vue svelte astro njk twig liquid hbs mustache erb ejs gohtml jsp cshtml razor plist csproj xaml config resx',
);
const PROSE = /^$|\.(?:mdx?|markdown|rst|adoc|txt)$/i;
/** `settings.yml.erb` and `config.py.example` are read as what they become. */
const WRAPPER = /(?<=\.\w{1,10})\.(?:example|sample|dist|template|tmpl|j2|erb|bak)$/i;
const LOOK_BACK = 200;

// What never closes runs to the end of its line or text, so that no pattern is tried twice over the same text.
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/;
const TRIPLE = /"""[\s\S]*?(?:"""|$(?![\s\S]))|'''[\s\S]*?(?:'''|$(?![\s\S]))/;
const BACKTICKS = /`[^`]*`?/;
/** After a word, a quote is an apostrophe, unless the word is a prefix as in `b'…'`. */
const QUOTES =
  /"(?:[^"\\\n]|\\[\s\S]){0,20000}"?|(?<!&|\w{3}|\b(?![bfrueBFRUEN]|[rR][bf]|[bf]r)\w{1,2})'(?:[^'\\\n]|\\[\s\S]){0,20000}'?/;
/** A regular expression may hold a lone quote. */
const PATTERN = /(?<=[(=,:!&|] ?)\/(?![/*>])(?:[^/\\\n]|\\.){1,200}\//;
const lexer = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join('|'), 'gm');
const LEXERS = {
  slash: lexer(/\/\/.*/, BLOCK_COMMENT, PATTERN, TRIPLE, BACKTICKS, QUOTES),
  hash: lexer(/(?<!\S)#.*/, TRIPLE, QUOTES),
  plain: lexer(QUOTES),
};

/** A text, with just enough of its syntax to tell a literal from the code around it. */
export class Source {
  /** A value without quotes is a literal in `settings`, an expression in `code`, and may be either in `prose`. */
  readonly kind: 'code' | 'settings' | 'prose';
  readonly isMarkup: boolean;
  readonly isYaml: boolean;
  /** A number can only give way to a quoted mask. */
  readonly hasTypedValues: boolean;
  private readonly lexer: RegExp;
  private lexed?: Region[];

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    const name = file.replace(WRAPPER, '');
    const family = SLASH_CODE.test(name) ? 'slash' : HASH_CODE.test(name) ? 'hash' : 'plain';
    this.lexer = LEXERS[family];
    this.isMarkup = MARKUP.test(name);
    this.isYaml = /\.ya?ml$/i.test(name);
    this.hasTypedValues = family !== 'plain';
    this.kind = this.hasTypedValues || this.isMarkup ? 'code' : PROSE.test(name) ? 'prose' : 'settings';
  }

  get regions(): Region[] {
    this.lexed ??= [...this.text.matchAll(this.lexer)].flatMap(({ 0: found, index: start }): Region[] => {
      const end = start + found.length;
      if (/^(?:#|\/[/*])/.test(found)) {
        return [{ start, end, inner: [start, found.endsWith('*/') ? end - 2 : end], isComment: true }];
      }
      const [quote] = /^(?:"""|'''|["'`])/.exec(found) ?? [];
      if (!quote || found.length < 2 * quote.length || !found.endsWith(quote)) return [];
      return [{ start, end, inner: [start + quote.length, end - quote.length], isComment: false }];
    });
    return this.lexed;
  }

  regionAt(offset: number): Region | undefined {
    const region = this.regions[countLeading(this.regions, ({ end }) => end <= offset)];
    return region && region.start <= offset ? region : undefined;
  }

  /** What stands on the line before `offset`, or the last of it on a very long line. */
  lineBefore(offset: number): string {
    const before = this.text.slice(Math.max(0, offset - LOOK_BACK), offset);
    return before.slice(before.lastIndexOf('\n') + 1);
  }

  /** The match of a sticky pattern at `offset`. */
  match(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0];
  }
}
