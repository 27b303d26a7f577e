import { readFacts } from '../../../evidence/code/facts/read.js';
import { copyTree, type Syntax } from '../../../evidence/code/facts/syntax.js';
import { FILE_ROUTE_PACKAGES } from '../../../evidence/code/frameworks/file-routes.js';
import { qualifiedName } from '../../../evidence/code/graph/symbols.js';
import { withTree } from '../../../evidence/code/parser.js';
import type { CodeSymbol, FileFacts } from '../../../evidence/code/types.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import { conditionsIn, withRefusal } from './conditions.js';
import type { Condition } from './types.js';

export interface Declaration extends Pick<CodeSymbol, 'kind' | 'line' | 'endLine'> {
  /** `Cart.total`, or `POST /items` for a route's handler that has no name. */
  name: string;
}

/** A file before or after the change. */
export interface Version {
  path: string;
  lines: string[];
  /** An outer one comes before those inside it. */
  declarations: Declaration[];
  conditions: Condition[];
  facts?: FileFacts;
}

/** Longer lines are cut, which bounds the time that any pattern takes on one. */
export const MAX_LINE = 500;
const FUNCTIONS = 'method singleton_method function_item function_definition method_declaration'.split(' ');
const TYPES = /^(?:class|module|impl_item|class_declaration)$/;

export async function readVersion(path: string, text = ''): Promise<Version> {
  const lines = splitLines(text).map((line) => line.slice(0, MAX_LINE));
  if (!text) return { path, lines, declarations: [], conditions: [] };
  let found: Condition[] = [];
  const facts = await readFacts(path, text, (root) => {
    found = conditionsIn(root);
  });
  const root = facts ? undefined : await withTree(path, text, (tree) => copyTree(tree, text, false));
  if (root) found = conditionsIn(root);
  const declarations = facts ? declarationsOf(facts) : root ? functionsIn(root) : [];
  return { path, lines, facts, declarations, conditions: found.map((one) => withRefusal(one, found, facts)) };
}

export function declarationsAt({ declarations }: Version, line: number): Declaration[] {
  return declarations.filter((one) => one.line <= line && line <= one.endLine);
}

function declarationsOf({ symbols, entryPoints }: FileFacts): Declaration[] {
  // A class inside a class, such as Django's `Meta`, is told from its namesakes by the outer one.
  const nameOf = (symbol: CodeSymbol): string => {
    const parent = symbols[symbol.parent ?? 0];
    return parent?.kind === 'class' ? `${nameOf(parent)}.${symbol.name}` : qualifiedName(symbol);
  };
  // A destructuring has no name by which to find it in the other version.
  const named = symbols.slice(1).filter(({ name }) => !/^[{[]/.test(name));
  const handlers = entryPoints
    .filter(({ path, framework }) => path !== undefined && !(framework in FILE_ROUTE_PACKAGES))
    .filter(({ line, endLine }) => line < endLine && !named.some((one) => one.line <= line && one.endLine === endLine))
    .map(({ method, path, line, endLine }) => ({ name: [method ?? [], path].flat().join(' '), line, endLine }));
  return [
    ...named.map((symbol) => ({ ...symbol, name: nameOf(symbol) })),
    ...handlers.map((handler) => ({ ...handler, kind: 'function' as const })),
  ].sort((a, b) => a.line - b.line);
}

/** The named functions of a language whose symbols are not read. */
function functionsIn(root: Syntax): Declaration[] {
  return root.ofType(FUNCTIONS).flatMap((node) => {
    const name = (node.field('name') ?? node.field('declarator')?.field('declarator'))?.text;
    if (!name || /[\s(]/.test(name)) return [];
    const holder = node.parent?.parent;
    const owner = holder && TYPES.test(holder.type) ? (holder.field('name') ?? holder.field('type')) : undefined;
    return { name: owner ? `${owner.text}.${name}` : name, kind: 'function', line: node.line, endLine: node.endLine };
  });
}
