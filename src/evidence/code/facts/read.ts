import { posix } from 'node:path';
import type { Tree } from 'web-tree-sitter';
import { readEntryPoints } from '../frameworks/index.js';
import { go } from '../languages/go.js';
import { java } from '../languages/java.js';
import { javascript } from '../languages/javascript.js';
import { readLoading } from '../languages/javascript-loading.js';
import { python } from '../languages/python.js';
import { isComponentFile, languageOf, withTree } from '../parser.js';
import { isTestPath } from '../paths.js';
import { readTests } from '../tests/read.js';
import type { FileFacts, Language } from '../types.js';
import { readAliases } from './aliases.js';
import { readHandOvers, readNamesInStrings } from './dynamic.js';
import { readGuards } from './guards.js';
import { type Packed, pack } from './packed.js';
import { copyTree, type Syntax } from './syntax.js';
import { readTemplate } from './template.js';
import { isString, operatorOf, stringOf } from './values.js';
import { type Visitors, Walker } from './walker.js';

export interface Job {
  file: string;
  text: string;
  withTests: boolean;
}

export type Result = [file: string, packed: Packed];

const VISITORS: Record<Language, Visitors> = { typescript: javascript, javascript, python, go, java };
/** Django's, Flask's and Starlette's ways to make a URL from a route's name. */
const MAKES_URL = /^(?:reverse(?:_lazy)?|url_for|resolve_url|url_path_for)$/;
const PATH_OR_FILE = /^(?:https?:\/\/[^/\s]+|\$?\{[^}]*\})?\/\S*$|^[\w./*-]*[\w*]\.[a-z]\w{0,7}$/;

/**
 * Everything that one file says, or `undefined` if its language is not analysed. It reads nothing but `text`.
 * `alsoRead` is lent the tree, to save a second parse.
 */
export async function readFacts(
  file: string,
  text: string,
  alsoRead?: (root: Syntax) => void,
): Promise<FileFacts | undefined> {
  const language = languageOf(file);
  if (!language) return undefined;
  return withTree(file, text, (tree) => {
    const root = copyTree(tree, text, false);
    alsoRead?.(root);
    return factsIn(root, file, language, tree);
  });
}

export async function readBatch(jobs: Job[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const { file, text: saved, withTests } of jobs) {
    const text = saved.replace(saved.includes('\n') ? /\r\n/g : /\r/g, '\n');
    await withTree(file, text, (tree) => {
      const root = copyTree(tree, text, withTests);
      const facts = factsIn(root, file, languageOf(file) as Language, tree);
      results.push([file, pack(facts, withTests ? readTests(root, facts) : undefined)]);
    });
  }
  return results;
}

function factsIn(root: Syntax, file: string, language: Language, tree: Tree): FileFacts {
  const module = { file, line: 1, endLine: root.endLine, name: posix.basename(file), exported: false, complexity: 1 };
  const facts: FileFacts = {
    file,
    language,
    hasSyntaxErrors: tree.rootNode.hasError,
    symbols: [{ ...module, kind: 'module' }],
    references: [],
    imports: [],
    exports: [],
    conditions: [],
    guards: [],
    throws: [],
    catches: [],
    constants: [],
    literals: [],
    routeNames: [],
    entryPoints: [],
    mounts: [],
  };
  const walk = new Walker(facts, VISITORS[language]);
  walk.useAll(root.children);
  if (VISITORS[language] === javascript) readLoading(walk);
  if (language !== 'java' && !isTestPath(file)) readHandOvers(walk);
  if (walk.picksByName) readNamesInStrings(walk);
  if (isComponentFile(file)) readTemplate(facts, root.text, root);
  markExports(facts);
  readEntryPoints(walk, root);
  return Object.assign(facts, readGuards(walk), {
    literals: literalsOf(walk),
    routeNames: routeNamesOf(walk),
    aliases: readAliases(file, root),
  });
}

function markExports({ symbols, exports, language }: FileFacts): void {
  if (exports.length === 0) return;
  const names = new Set(exports.filter(({ module }) => module === undefined).map(({ local }) => local));
  for (const symbol of symbols)
    if (symbol.parent === 0 && (language === 'python' || !symbol.owner)) symbol.exported = names.has(symbol.name);
}

/** Where a call is handed the name in a variable, any string of the file may be it. */
function routeNamesOf({ calls, strings, facts }: Walker): FileFacts['routeNames'] {
  if (facts.language !== 'python') return [];
  const given = calls.flatMap(({ name, args }) => (MAKES_URL.test(name) ? (args[0] ?? []) : []));
  return (given.every(isString) ? given : strings).flatMap((node) => {
    const text = stringOf(node) ?? '';
    return /^[\w:.-]{1,100}$/.test(text) ? { text, line: node.line } : [];
  });
}

function literalsOf({ strings }: Walker): FileFacts['literals'] {
  return strings.flatMap((node) => {
    const text = node.end - node.start < 300 && node.role !== 'source' ? (stringOf(node) ?? '') : '';
    if (!PATH_OR_FILE.test(text)) return [];
    let whole = node;
    while (whole.parent?.type.startsWith('binary_') && operatorOf(whole.parent) === '+') whole = whole.parent;
    const joined =
      whole === node ? undefined : stringOf(whole, (part) => `{${part.excerpt(40).replace(/[^\w$.]/g, '')}}`);
    return { text, line: node.line, joined };
  });
}
