import { memoise } from '../../../core/memoise.js';
import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import { identifiersIn, unique } from './identifiers.js';
import { constantsIn, numberAssignedIn, withBounds } from './numbers.js';
import type { Condition, ConstantUse, Graph, Site } from './types.js';
import { NO_USERS, usersOf } from './users.js';
import { declarationsAt, MAX_LINE, readVersion, type Version } from './version.js';

/** Gives a condition of `version` the numbers that its constants have on one side of the change. */
export type Bounder = (condition: Condition, version: Version, side: 'old' | 'now') => Condition;

const MAX_USES = 4;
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
  return (condition, { path, facts }, side) =>
    withBounds(condition, (written) => {
      const chain = written.replace(OWN_CLASS, '');
      const [root = '', name = root] = [identifiersIn(chain)[0], identifiersIn(chain).at(-1)];
      // The graph is that of the new code, which may no longer have the import.
      const imported = facts?.imports.find(({ local }) => local === root);
      const homes = [
        ...(chain === name ? [path] : []),
        ...(graph?.code.resolve(path, condition.line, chain).map(({ file }) => file) ?? []),
        ...(imported && graph && chain === name ? graph.code.resolveImport(path, imported.module) : []),
      ];
      return homes.map((home) => constants[side](home).get(name)).find((value) => value !== undefined);
    });
}

/** The conditions, in the site's file and in those that use it, whose bounds move with a constant that it changes. */
export async function constantUses(site: Site, bound: Bounder, graph: Graph | undefined): Promise<ConstantUse[]> {
  const before = site.old.lines.map(numberAssignedIn);
  const names = site.now.lines.map(numberAssignedIn).filter((name) => name && before.includes(name));
  if (names.length === 0) return [];
  const found: ConstantUse[] = [];
  for (const path of unique([site.path, ...site.callers.map(({ file }) => file)])) {
    const version = await readVersion(path, path === site.path ? site.file.after : graph?.linesOf(path).join('\n'));
    for (const condition of version.conditions) {
      if (found.length === MAX_USES || !identifiersIn(condition.text).some((one) => names.includes(one))) continue;
      const [old, now] = [bound(condition, version, 'old'), bound(condition, version, 'now')];
      if (JSON.stringify(old) === JSON.stringify(now)) continue;
      const users = graph?.code.files.has(path) ? usersOf(graph, [lineSpan(path, now.line)]) : NO_USERS;
      found.push({ ...users, path, symbol: declarationsAt(version, now.line).at(-1)?.name, old, now });
    }
  }
  return found;
}
