import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { readManifests } from '../modules/manifests.js';
import type { CodeFiles, Module } from '../modules/types.js';
import { exampleFolderOf, isTestPath, isUnder } from '../paths.js';
import type { CodeSymbol, EntryPoint } from '../types.js';
import { isModule, type Names } from './names.js';
import { qualifiedName, type Symbols } from './symbols.js';

const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/;

interface PublicSymbol {
  symbol: CodeSymbol;
  name: string;
  library: string;
  kind?: 'command';
}

type Context = { project: CodeFiles; symbols: Symbols; names: Names };

/** What each library in the workspace offers its users, and the commands of its packages. */
export function publicApi(context: Context, declared: EntryPoint[]): EntryPoint[] {
  const offered = [
    ...npmPackages(context),
    ...pythonPackages(context, declared),
    ...publicNames(context, declared, '.go'),
    ...publicNames(context, declared, '.java'),
  ];
  return [...groupBy(offered, ({ symbol }) => symbol).values()].flatMap((same) =>
    same.slice(0, 1).map(({ symbol: { file, line, endLine }, name, library, kind }) => ({
      file,
      line,
      endLine,
      kind: kind ?? 'api',
      name,
      framework: library,
    })),
  );
}

function isForUsers(file: string): boolean {
  return !isTestPath(file) && !exampleFolderOf(file) && !`/${file}`.includes('/internal/');
}

function exportsOf(context: Context, module: Module | undefined, library: string): PublicSymbol[] {
  const { symbols, names } = context;
  if (!module) return [];
  return names.exportedNames(module).flatMap((name) =>
    names.exported(module, name).flatMap((binding) => {
      const [symbol] = isModule(binding) ? defaultOf(names, binding) : [binding];
      if (!symbol || symbol.kind === 'interface') return [];
      const methods = [symbol, ...prototypesOf(context, symbol)]
        .flatMap((one) => symbols.allMembersOf(one))
        .filter((one) => one.kind === 'method' && one.exported && !one.name.startsWith('_') && !isInBody(one, symbol));
      const own = name === 'default' ? symbol.name.replace(/^default$/, library) : name;
      return [
        ...methods.map((one) => ({ symbol: one, name: qualifiedName(one), library })),
        { symbol, name: own, library },
      ];
    }),
  );
}

/** The method of an object that a function builds may be a callback, which no user can name. */
function isInBody({ file, line }: CodeSymbol, outer: CodeSymbol): boolean {
  return outer.kind === 'function' && file === outer.file && outer.line <= line && line <= outer.endLine;
}

function defaultOf(names: Names, module: Module): CodeSymbol[] {
  return names.exported(module, 'default').filter((one): one is CodeSymbol => !isModule(one));
}

/** The objects that a CommonJS factory builds on: it takes another module's `exports` whole, as in `Object.create(methods)`. */
function prototypesOf({ symbols, names }: Context, factory: CodeSymbol): CodeSymbol[] {
  const facts = symbols.factsOf(factory);
  if (facts.language !== 'javascript' || factory.kind !== 'function') return [];
  return facts.references
    .filter(({ from }) => facts.symbols[from] === factory)
    .flatMap(({ target }) => names.global(facts, target).filter(isModule))
    .flatMap((module) => defaultOf(names, module));
}

function npmPackages(context: Context): PublicSymbol[] {
  const { project, names } = context;
  return readManifests(project).flatMap(({ folder, name, entries, commands, private: hidden }) => {
    const importer = posix.join(folder, 'index.js');
    const programs = commands.flatMap(([command, path]): PublicSymbol[] => {
      const symbol = project.files.get(names.moduleOf(importer, `./${path}`)?.files[0] ?? '')?.symbols[0];
      return symbol ? [{ symbol, name: command, library: 'bin', kind: 'command' }] : [];
    });
    if (!name || hidden || !isForUsers(importer)) return programs;
    const modules = [...entries.keys()].map((subpath) => names.moduleOf(importer, name + subpath.slice(1)));
    return [...programs, ...modules.flatMap((module) => exportsOf(context, module, name))];
  });
}

/** A package that serves routes is an application, unless `__all__` says that it is a library too. */
function pythonPackages(context: Context, declared: EntryPoint[]): PublicSymbol[] {
  const { project, names } = context;
  const projects = new Set(project.paths.filter((path) => PYTHON_PROJECT.test(path)).map(posix.dirname));
  return [...project.files.keys()].filter(isForUsers).flatMap((file) => {
    const [, outer = '', name] = /^(.*?)(?:src\/)?([^/]+)\/__init__\.py$/.exec(file) ?? [];
    const isApplication = () =>
      declared.some((entry) => entry.kind === 'route' && isUnder(posix.dirname(file), entry.file));
    if (name && project.files.get(file)?.exports.length === 0 && isApplication()) return [];
    return name && projects.has(posix.normalize(`${outer}.`))
      ? exportsOf(context, names.moduleOf(file, '.'), name)
      : [];
  });
}

/** Go and Java have no list of exports: their public names are an API where the workspace is no application. */
function publicNames({ project, symbols }: Context, declared: EntryPoint[], extension: string): PublicSymbol[] {
  const counts = (file: string) => file.endsWith(extension) && isForUsers(file);
  const marksApplication = ({ file, kind }: EntryPoint) =>
    kind === 'route' || (kind === 'command' && !file.includes('/'));
  if (declared.some((entry) => counts(entry.file) && marksApplication(entry))) return [];
  const isOffered = (one: CodeSymbol) =>
    one.exported && /^(function|method)$/.test(one.kind) && symbols.ownerOf(one)?.exported !== false;
  return [...project.files.values()]
    .filter((facts) => counts(facts.file) && facts.package !== 'main')
    .flatMap((facts) =>
      facts.symbols
        .filter(isOffered)
        .map((symbol) => ({ symbol, name: qualifiedName(symbol), library: facts.package ?? '' })),
    );
}
