import { FILE_ROUTE_PACKAGES } from '../../../evidence/code/frameworks/file-routes.js';
import { joinPaths } from '../../../evidence/code/frameworks/routers.js';
import { without } from './identifiers.js';
import { readableName } from './places.js';
import type { Versions } from './sites.js';
import type { EntryChange, Graph, Site } from './types.js';
import type { Version } from './version.js';

/** The routes, pages, commands, flags and jobs that the files start or stop declaring. */
export function entryChanges(files: Versions[], sites: Site[], graph: Graph): EntryChange[] {
  // A route whose parameter has another pattern is the same route.
  const nameOf = ({ name }: EntryChange) => readableName(name);
  return files
    .flatMap(({ old, now }) => {
      const [before, after] = [declaredIn(old, now.path, false), declaredIn(now, now.path, true)];
      return [...without(after, before, nameOf), ...without(before, after, nameOf)];
    })
    .filter((entry) => !isRestated(entry, sites))
    .flatMap((entry) => confirmed(entry, graph));
}

function declaredIn({ facts }: Version, file: string, isNew: boolean): EntryChange[] {
  return (facts?.entryPoints ?? [])
    .filter(({ kind, path }) => kind !== 'component' && path !== '')
    .map((entry) => {
      const name = entry.path === undefined ? entry.name : [entry.method ?? [], entry.path].flat().join(' ');
      return { ...entry, file, name, isNew };
    });
}

/** The other side's changed lines spell its name too, so it may only be declared in another way or place. */
function isRestated({ name, isNew }: EntryChange, sites: Site[]): boolean {
  const last = name.split(/[ /]/).findLast((part) => /^[\w.-]+$/.test(part)) ?? name.replace(/[^/]/g, '');
  const spelt = new RegExp(`["'\`/]${last.replaceAll('.', '\\.')}["'\`/]`);
  return sites.some((site) => site[isNew ? 'old' : 'now'].lines.some((line) => spelt.test(line)));
}

/** An entry point as one file declares it, with the prefixes that other files give it. Empty if the workspace belies it. */
function confirmed(entry: EntryChange, graph: Graph): EntryChange[] {
  const all = graph.code.entryPoints();
  const [, method = '', address = ''] = /^([A-Z]+ )?(.*)$/.exec(entry.name) ?? [];
  const same = all.filter(({ kind, name }) => kind === entry.kind && name.startsWith(method) && name.endsWith(address));
  if (entry.isNew) {
    const full = same.find(({ file, line }) => file === entry.file && line === entry.line);
    return full ? [{ ...entry, name: readableName(full.name) }] : [];
  }
  // A folder called `pages` makes routes only under a framework that reads it.
  const isRouted =
    !(entry.framework in FILE_ROUTE_PACKAGES) || all.some(({ framework }) => framework === entry.framework);
  if (same.length > 0 || !isRouted) return [];
  const prefix = entry.path === undefined ? undefined : prefixOf(entry, graph);
  const name = readableName(prefix ? method + joinPaths(prefix, address) : entry.name);
  return [{ ...entry, name }];
}

/** What a route that remains on the same router has before its own path. */
function prefixOf({ file, router }: EntryChange, { code, entries }: Graph): string | undefined {
  const sibling = code.files.get(file)?.entryPoints.find((one) => one.router === router && (one.path?.length ?? 0) > 1);
  const full = sibling && entries.get(file)?.find(({ line }) => line === sibling.line)?.path;
  return sibling?.path && full?.endsWith(sibling.path) ? full.slice(0, -sibling.path.length) : undefined;
}
