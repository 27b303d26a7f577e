import { posix } from 'node:path';
import { memoise } from '../../../core/memoise.js';
import { FILE_ROUTE_PACKAGES } from '../frameworks/file-routes.js';
import { isMigration } from '../frameworks/programs.js';
import { joinPaths } from '../frameworks/routers.js';
import { REST_FRAMEWORK } from '../frameworks/viewsets.js';
import type { CodeFiles } from '../modules/types.js';
import { foldersAbove, isTestPath } from '../paths.js';
import type { Codebase, EntryPoint, EntryReach, Use } from '../types.js';
import { holding } from './lines.js';
import { Mounts } from './mounts.js';

/** A path starts with a slash, or with a prefix that only a run would give. */
const NO_START = /^(?!\/|\$\{[^}]*\}\/)/;

/** The entry points that files declare, with the prefixes and constants that other files give them. */
export function declaredEntryPoints(project: CodeFiles, resolve: Codebase['resolve']): EntryPoint[] {
  const files = [...project.files.values()];
  const mounts = new Mounts(project.files, resolve);
  // A line that only hands a subtree to another router is no route of its own.
  const handOvers = new Set(
    files.flatMap((facts) => [
      ...facts.entryPoints.flatMap((entry) => mounts.placesOf(entry, entry.router)),
      ...facts.mounts.flatMap(({ line, parent }) => mounts.placesOf({ file: facts.file, line }, parent)),
    ]),
  );
  const manifestsAbove = memoise((file: string) =>
    foldersAbove(file)
      .map((folder) => project.read(posix.join(folder, 'package.json')))
      .join(),
  );
  return files
    .flatMap(({ entryPoints }) => entryPoints)
    .filter(({ framework, file }) => FILE_ROUTE_PACKAGES[framework]?.test(manifestsAbove(file)) ?? true)
    .filter(({ kind, file, line }) => kind !== 'route' || !handOvers.has(`${file}:${line}`))
    .filter((entry) => entry.framework !== REST_FRAMEWORK || mounts.placesOf(entry, entry.router).length > 0)
    .flatMap(({ router, ...entry }) => {
      const variants = mounts.prefixesOf(entry, router).map((prefixes): EntryPoint => {
        if (entry.path === undefined) return { ...entry, name: [...prefixes, entry.name].join(' ') };
        const path = [...prefixes, mounts.fill(entry.path, entry)].reduce(joinPaths).replace(NO_START, '/');
        return { ...entry, path, name: entry.method ? `${entry.method} ${path}` : path };
      });
      return [...new Map(variants.map((one) => [one.name, one])).values()];
    });
}

/** SQL files count too. */
export function migrations({ paths, files, read }: CodeFiles): EntryPoint[] {
  return paths
    .filter((file) => isMigration(file) && !isTestPath(file) && (files.has(file) || file.endsWith('.sql')))
    .map((file) => ({
      file,
      line: 1,
      endLine: read(file).split('\n').length,
      kind: 'migration',
      name: posix.basename(file),
      framework: 'migration',
    }));
}

/** The entry points that hold one of the uses, in their order. */
export function entriesAbove(byFile: Map<string, EntryPoint[]>, uses: Use[]): EntryReach[] {
  const found = new Map<EntryPoint, EntryReach>();
  const seen = new Set<EntryPoint[]>();
  for (const use of uses) {
    const entries = holding(byFile.get(use.symbol.file), use.line);
    if (seen.has(entries)) continue;
    seen.add(entries);
    for (const entry of ownFirst(entries))
      if (!found.has(entry)) found.set(entry, { entry, depth: use.depth, widened: use.widened, path: use.path() });
  }
  return [...found.values()];
}

/** A view set's routes span its whole class, but an action is reached by its own route only. */
function ownFirst(entries: EntryPoint[]): EntryPoint[] {
  const actions = entries.filter(({ framework, method }) => framework === REST_FRAMEWORK && method !== 'ANY');
  return actions.length > 0 ? actions : entries;
}
