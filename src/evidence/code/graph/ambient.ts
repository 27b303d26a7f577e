import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import { pascalCase } from '../facts/template.js';
import { isFixture } from '../languages/python-declarations.js';
import { isComponentFile } from '../parser.js';
import { exampleFolderOf, foldersAbove, isTestPath, isUnder } from '../paths.js';
import type { CodeSymbol, FileFacts } from '../types.js';
import { isModule, type Names } from './names.js';
import type { Symbols } from './symbols.js';

const FIXTURE_NAME = /\bname\s*=\s*["'](\w+)/;
const NAMED_AS_A_TEST = /\.(test|spec)\.\w+$/;
const AUTO_IMPORTED_FOLDER = /(^|\/)(composables?|utils|stores)\//;

const isProgram = (file: string) => /(^|\/)(__main__|setup|manage|noxfile)\.py$/.test(file) || exampleFolderOf(file);

/** Code that a framework supplies without an import: pytest's fixtures, Vue's global components, plugins. */
export class Ambient {
  constructor(
    private readonly symbols: Symbols,
    private readonly names: Names,
  ) {}

  conftestsAbove(file: string): FileFacts[] {
    return foldersAbove(file).flatMap((folder) => this.symbols.files.get(posix.join(folder, 'conftest.py')) ?? []);
  }

  /** All of that name that could be in force, since a fixture may be overridden, and may use the one it overrides. */
  fixtures(scope: CodeSymbol, name: string): CodeSymbol[] {
    const all = name === '*' ? [...this.fixturesByName().values()].flat() : (this.fixturesByName().get(name) ?? []);
    const others = all.filter((one) => one !== scope);
    const near = others.filter(
      ({ file }) => file === scope.file || (file.endsWith('conftest.py') && isUnder(posix.dirname(file), scope.file)),
    );
    return near.length > 0 ? near : others;
  }

  /** Registered components, and what Nuxt and its like import by themselves. */
  autoImported(facts: FileFacts, name: string): CodeSymbol[] {
    return isComponentFile(facts.file) ? (this.autoImports().get(name) ?? []) : [];
  }

  /** The Python code that a name built at run time, such as `plugins.*`, may load. Shared between equal patterns. */
  readonly loadedByName = memoise((pattern: string): CodeSymbol[] => {
    const folder = pattern.slice(0, pattern.indexOf('*')).replace(/^\.+/, '').replaceAll('.', '/');
    const fits = ({ file }: FileFacts) =>
      folder ? `/${file}`.includes(`/${folder}`) : !this.imported().has(file) && !isProgram(file);
    return [...this.symbols.files.values()]
      .filter((facts) => facts.language === 'python' && !isTestPath(facts.file) && fits(facts))
      .flatMap(({ symbols }) => symbols.filter(({ parent = 0, name }) => parent === 0 && name !== '__main__'));
  });

  /** The exports and top-level code of the scripts whose path starts so. A leading `*` stands for any folders. */
  readonly loadedByPath = memoise((start: string): CodeSymbol[] => {
    const fits = (file: string) => (start[0] === '*' ? `/${file}`.includes(start.slice(1)) : file.startsWith(start));
    return [...this.symbols.files.values()]
      .filter(({ file, language }) => language.endsWith('script') && fits(file) && !NAMED_AS_A_TEST.test(file))
      .flatMap(({ file, symbols }) => {
        const module = { files: [file] };
        const exported = this.names.exportedNames(module).flatMap((name) => this.names.exported(module, name));
        return [...symbols.slice(0, 1), ...exported.filter((one): one is CodeSymbol => !isModule(one))];
      });
  });

  private readonly imported = once(() => {
    const sources = [...this.symbols.files.values()].filter(({ file }) => file.endsWith('.py') && !isTestPath(file));
    return new Set(sources.flatMap((facts) => facts.imports.flatMap((entry) => this.names.loaded(facts, entry))));
  });

  private readonly fixturesByName = once(() =>
    groupBy(
      [...this.symbols.files.values()].flatMap(({ symbols }) => symbols.filter(isFixture)),
      ({ name, decorators = [] }) => FIXTURE_NAME.exec(decorators.join())?.[1] ?? name,
    ),
  );

  private readonly autoImports = once(() =>
    groupBy(
      [...this.symbols.files.values()].flatMap(({ file, symbols }) => {
        if (isComponentFile(file)) return symbols.slice(0, 1);
        return AUTO_IMPORTED_FOLDER.test(file) ? symbols.filter(({ exported, owner }) => exported && !owner) : [];
      }),
      ({ kind, name }) => (kind === 'module' ? pascalCase(posix.parse(name).name) : name),
    ),
  );
}
