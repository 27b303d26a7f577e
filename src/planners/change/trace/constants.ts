import { qualifiedName } from '../../../evidence/code/graph/symbols.js';
import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { memoise } from '../../../evidence/code/memoise.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import { identifiersIn, unique } from './identifiers.js';
import { constantsIn, numberAssignedIn, withBounds } from './numbers.js';
import type { Branch, Comparer, Graph, Site } from './types.js';
import { usersOf } from './users.js';
import { MAX_LINE, readVersion, type Version } from './version.js';

/** Gives a branch of `version` the numbers that its constants have on one side of the change. */
export type Bounder = (branch: Branch, version: Version, side: 'old' | 'now') => Branch;

const MAX_COMPARERS = 4;
const OWN_CLASS = /^(?:self|this|cls|Self|static)(?:\.|::)/;

/** Without a graph, only a file's own constants are known. */
export function bounderOf(files: ChangedFile[], graph: Graph | undefined): Bounder {
  const changed = new Map(files.map((file) => [file.path, file]));
  const constantsOn = (side: 'before' | 'after') =>
    memoise((path: string) => {
      const file = changed.get(path);
      const lines = file ? splitLines(file[side] ?? '') : (graph?.linesOf(path) ?? []);
      return constantsIn(lines.map((line) => line.slice(0, MAX_LINE)));
    });
  const constants = { old: constantsOn('before'), now: constantsOn('after') };
  return (branch, { path, facts }, side) =>
    withBounds(branch, (written) => {
      const chain = written.replace(OWN_CLASS, '');
      const [root = '', name = root] = [identifiersIn(chain)[0], identifiersIn(chain).at(-1)];
      // The graph is that of the new code, which may no longer have the import.
      const imported = facts?.imports.find(({ local }) => local === root);
      const homes = [
        ...(chain === name ? [path] : []),
        ...(graph?.code.resolve(path, branch.line, chain).map(({ file }) => file) ?? []),
        ...(imported && graph && chain === name ? graph.code.resolveImport(path, imported.module) : []),
      ];
      return homes.map((home) => constants[side](home).get(name)).find((value) => value !== undefined);
    });
}

/** The conditions, in the site's file and in those that use it, whose bounds move with a constant that it changes. */
export async function comparersOf(site: Site, bound: Bounder, graph: Graph | undefined): Promise<Comparer[]> {
  const before = site.old.lines.map(numberAssignedIn);
  const names = site.now.lines.map(numberAssignedIn).filter((name) => name && before.includes(name));
  if (names.length === 0) return [];
  const found: Comparer[] = [];
  for (const path of unique([site.path, ...site.callers.map(({ file }) => file)])) {
    const text = path === site.path ? site.file.after : graph?.linesOf(path).join('\n');
    const version = await readVersion(path, text, [1, splitLines(text ?? '').length]);
    for (const branch of version.branches) {
      if (found.length === MAX_COMPARERS || !identifiersIn(branch.condition).some((one) => names.includes(one)))
        continue;
      const [old, now] = [bound(branch, version, 'old'), bound(branch, version, 'now')];
      if (JSON.stringify(old) === JSON.stringify(now)) continue;
      const owner = version.declarations.findLast(({ line, endLine }) => line <= now.line && now.line <= endLine);
      const users = graph?.code.files.has(path) ? usersOf(graph, [lineSpan(path, now.line)]) : undefined;
      const { places = [], testLines } = users ?? {};
      found.push({ path, symbol: owner && qualifiedName(owner), places, testLines, old, now });
    }
  }
  return found;
}
