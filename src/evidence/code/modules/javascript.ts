import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { memoise } from '../../../core/memoise.js';
import { workspacePath } from '../../../core/workspace.js';
import { isUnder } from '../paths.js';
import { type Manifest, readManifests, readTsconfigAliases } from './manifests.js';
import type { CodeFiles, ModuleResolver } from './types.js';

const OPTIONS = {
  extensions: ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.vue', '.svelte', '.json'],
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.js'],
    '.jsx': ['.tsx', '.jsx'],
    '.mjs': ['.mts', '.mjs'],
    '.cjs': ['.cts', '.cjs'],
  },
  conditionNames: ['source', 'import', 'require', 'node', 'default'],
  modules: [],
};
const BUILD_FOLDER = /(^|\/)(?:dist|lib|build|out)(?:\/(?:esm?|cjs|types|src|prod|dev))*(?=\/|$)/;
/** What Nuxt, SvelteKit and the usual templates define in files that are generated or not committed. */
const CONVENTIONS = [
  ...['@/*', '~/*'].flatMap((from) => ['src/*', 'app/*', '*'].map((to) => ({ from, to }))),
  { from: '$lib/*', to: 'src/lib/*' },
  { from: '$lib', to: 'src/lib' },
];

/** A pattern has at most one `*`. Gives `to` with what the `*` of `from` matched. */
function substitute(from: string, to: string, specifier: string): string[] {
  const [head = '', tail] = from.split('*');
  if (tail === undefined) return specifier === head ? [to] : [];
  if (!specifier.startsWith(head) || !specifier.endsWith(tail)) return [];
  return [to.replace('*', () => specifier.slice(head.length, specifier.length - tail.length))];
}

function packageCandidates({ folder, name, entries }: Manifest, specifier: string): string[] {
  if (!name || !`${specifier}/`.startsWith(`${name}/`)) return [];
  const subpath = `.${specifier.slice(name.length)}`;
  const declared = [...entries].flatMap(([from, targets]) => targets.flatMap((to) => substitute(from, to, subpath)));
  const code = declared.filter((path) => !/\.d\.[cm]?ts$/.test(path));
  return [...code, `src/${subpath}`, subpath].map((path) => posix.join(folder, path));
}

/** Finds workspace files only, whether or not dependencies are installed, and takes build output back to its source. */
export function javascriptModules(project: CodeFiles): ModuleResolver {
  const { ResolverFactory }: typeof import('oxc-resolver') = createRequire(import.meta.url)('oxc-resolver');
  const resolver = new ResolverFactory(OPTIONS);
  const root = realpathSync(project.workspace);
  const known = new Set(project.paths);
  const manifests = readManifests(project);
  const aliases = [
    ...[...project.files.values()].flatMap(({ file, aliases = [] }) =>
      aliases.map((alias) => ({ ...alias, folder: posix.dirname(file) })),
    ),
    ...readTsconfigAliases(project),
    ...manifests.flatMap(({ folder }) => CONVENTIONS.map((alias) => ({ ...alias, folder }))),
  ].sort((one, other) => other.folder.length - one.folder.length || other.from.length - one.from.length);

  const ask = (folder: string, request: string) => {
    const { path } = resolver.sync(join(root, folder), request);
    const found = path && workspacePath(root, path.replace(/\?.*/, ''));
    return found && known.has(found) ? found : undefined;
  };
  const fileAt = memoise((path: string) => {
    const stem = path.replace(/\.[cm]?js$/, '');
    const sources = BUILD_FOLDER.test(path)
      ? ['$1src', '$1lib', '$1.'].map((folder) => stem.replace(BUILD_FOLDER, folder))
      : [];
    const found = [path, ...sources].flatMap((one) => ask('.', `./${one}`) ?? []);
    // Build output that is committed is not analysed.
    return found.find((file) => project.files.has(file)) ?? found[0];
  });
  const aliased = (specifier: string, applies: (folder: string) => boolean) =>
    aliases.flatMap(({ folder, from, to }) =>
      applies(folder) ? substitute(from, to, specifier).map((path) => posix.join(folder, path)) : [],
    );

  return (file, specifier) => {
    const folder = posix.dirname(file);
    const relative = posix.join(folder, specifier);
    const candidates = specifier.startsWith('.')
      ? [relative, posix.join(relative, 'src')]
      : [
          ...aliased(specifier, (scope) => isUnder(scope, file)),
          ...manifests.flatMap((manifest) => packageCandidates(manifest, specifier)),
          ...(/^\w/.test(specifier) ? [] : aliased(specifier, (scope) => !isUnder(scope, file))),
        ];
    const found = firstOf(candidates, fileAt) ?? (specifier.startsWith('#') ? ask(folder, specifier) : undefined);
    return found === undefined ? undefined : { files: [found] };
  };
}

function firstOf(candidates: string[], find: (candidate: string) => string | undefined): string | undefined {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found) return found;
  }
  return undefined;
}
