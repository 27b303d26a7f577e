import { createRequire } from 'node:module';
import { posix } from 'node:path';
import type { Parser, Tree } from 'web-tree-sitter';
import type { Dialect, Language } from './types.js';

const EXTENSIONS = {
  typescript: ['.ts', '.mts', '.cts'],
  tsx: ['.tsx'],
  javascript: ['.js', '.jsx', '.mjs', '.cjs'],
  python: ['.py'],
  go: ['.go'],
  java: ['.java'],
  'c-sharp': ['.cs'],
  cpp: ['.c', '.h', '.cc', '.cpp', '.cxx', '.hpp', '.hh'],
  ruby: ['.rb', '.rake'],
  rust: ['.rs'],
  php: ['.php'],
  bash: ['.sh', '.bash'],
  powershell: ['.ps1', '.psm1'],
  css: ['.css'],
};

export type Grammar = keyof typeof EXTENSIONS;

const GRAMMARS = new Map(
  Object.entries(EXTENSIONS).flatMap(([grammar, list]) => list.map((ending) => [ending, grammar as Grammar] as const)),
);
const LANGUAGES: Partial<Record<Grammar, Language>> = {
  typescript: 'typescript',
  tsx: 'typescript',
  javascript: 'javascript',
  python: 'python',
  go: 'go',
  java: 'java',
};
const SCRIPT_TAG = /<script\b((?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,500})>/g;
const JSX_SCRIPT = /\blang=["']?[jt]sx/;

/** A Vue or Svelte file, of which only the scripts are parsed. */
export function isComponentFile(path: string): boolean {
  return /\.(vue|svelte)$/i.test(path);
}

/** The grammar that can parse the file. There are more grammars than analysed languages. */
export function grammarOf(path: string): Grammar | undefined {
  return isComponentFile(path) ? 'typescript' : GRAMMARS.get(posix.extname(path).toLowerCase());
}

/** The file's language, if its symbols are read. */
export function languageOf(path: string): Language | undefined {
  const grammar = grammarOf(path);
  return grammar && LANGUAGES[grammar];
}

export function dialectOf(language: Language): Dialect {
  return language === 'typescript' ? 'javascript' : language;
}

/**
 * Parses `text` and hands the tree to `use`, which must keep no node: the tree is freed when it returns. Offsets and
 * lines are those of `text`, in a component file too. Gives `undefined` where no grammar fits the path.
 */
export async function withTree<Result>(
  path: string,
  text: string,
  use: (tree: Tree) => Result,
): Promise<Result | undefined> {
  const { grammar, source } = isComponentFile(path) ? scriptsOf(text) : { grammar: grammarOf(path), source: text };
  if (!grammar) return undefined;
  const tree = (await parserFor(grammar)).parse(source);
  if (!tree) return undefined;
  try {
    return use(tree);
  } finally {
    tree.delete();
  }
}

/** Blanks everything but the scripts, so that they stay where they are. */
function scriptsOf(text: string): { grammar: Grammar; source: string } {
  let grammar: Grammar = 'typescript';
  let source = '';
  for (const tag of text.matchAll(SCRIPT_TAG)) {
    if (tag.index < source.length) continue;
    const start = tag.index + tag[0].length;
    const end = text.indexOf('</script', start);
    if (end === -1) break;
    if (JSX_SCRIPT.test(tag[0])) grammar = 'tsx';
    source += text.slice(source.length, start).replace(/[^\n]/g, ' ') + text.slice(start, end);
  }
  return { grammar, source };
}

const parsers = new Map<Grammar, Promise<Parser>>();
let runtime: Promise<typeof import('web-tree-sitter')> | undefined;

function parserFor(grammar: Grammar): Promise<Parser> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  runtime ??= import('web-tree-sitter').then((library) => library.Parser.init().then(() => library));
  const library = await runtime;
  const file = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new library.Parser().setLanguage(await library.Language.load(file));
}
