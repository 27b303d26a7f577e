import { FILE_ROUTE_PACKAGES } from '../../../evidence/code/frameworks/file-routes.js';
import { joinPaths } from '../../../evidence/code/frameworks/routers.js';
import { readableName } from './places.js';
import type { EntryChange, Graph } from './types.js';

/** An entry point as one file declares it, with the prefixes that other files give it. Empty if the workspace belies it. */
export function confirmed(entry: EntryChange, graph: Graph): EntryChange[] {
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
