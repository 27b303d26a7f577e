import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import type { Module, ModuleResolver } from '../modules/types.js';
import { isComponentFile } from '../parser.js';
import type { CodeSymbol, FileFacts, Import } from '../types.js';
import { isType, type Symbols } from './symbols.js';

const MAX_BARRELS = 50;

/** What a name can be bound to. */
export type Binding = CodeSymbol | Module;

export function isModule(binding: object): binding is Module {
  return 'files' in binding;
}

/** The names at the top of each file, followed through imports and re-exports. */
export class Names {
  constructor(
    private readonly symbols: Symbols,
    readonly moduleOf: ModuleResolver,
  ) {}

  /** What the name means at the top of the file. Empty if it comes from outside the workspace. */
  global(facts: FileFacts, name: string): Binding[] {
    return this.globalsOf(facts)(name);
  }

  isImported(facts: FileFacts, name: string): boolean {
    return this.importsOf(facts).has(name);
  }

  exported(module: Module, name: string): Binding[] {
    return this.exportsOf(module)(name);
  }

  /** Each name that the module exports. */
  exportedNames(module: Module, seen = new Set<Module>(), depth = 0): string[] {
    if (seen.has(module) || depth > MAX_BARRELS) return [];
    seen.add(module);
    return this.factsIn(module).flatMap((facts) => {
      const behind = (specifier: string) => {
        const source = this.moduleOf(facts.file, specifier);
        return source ? this.exportedNames(source, seen, depth + 1).filter((name) => name !== 'default') : [];
      };
      if (isComponentFile(facts.file)) return ['default'];
      if (facts.exports.length > 0)
        return facts.exports.flatMap(({ name, module }) => (name === '*' ? behind(module ?? '') : name));
      const own = facts.symbols.filter(({ parent, owner, exported }) => parent === 0 && !owner && exported);
      const imported = facts.file.endsWith('__init__.py') ? facts.imports.filter(({ name }) => name) : [];
      return [...own.map(({ name }) => name), ...imported.flatMap(({ local, module }) => local ?? behind(module))];
    });
  }

  /** The files whose top-level code an import runs. */
  loaded(facts: FileFacts, entry: Import): string[] {
    if (entry.typeOnly || facts.language === 'java') return [];
    const module = this.moduleOf(facts.file, entry.module);
    const submodule = module && entry.name ? this.submodule(module, entry.name) : undefined;
    return [...(module?.files ?? []), ...(submodule?.files ?? [])];
  }

  private factsIn({ files }: Module): FileFacts[] {
    return files.flatMap((file) => this.symbols.files.get(file) ?? []);
  }

  private readonly importsOf = memoise((facts: FileFacts) =>
    groupBy(facts.imports, (entry) => this.localName(facts, entry)),
  );

  private readonly globalsOf = memoise((facts: FileFacts) => {
    const imports = this.importsOf(facts);
    const shared = this.symbols.topLevel(this.symbols.packageOf(facts));
    return memoise((name: string): Binding[] => {
      const imported = imports.get(name)?.flatMap((entry) => this.imported(facts, entry.module, entry.name));
      const declared = shared.get(name) ?? [];
      const own = declared.filter(({ file }) => file === facts.file);
      // Python may bind one name twice, as in an import with a fallback.
      if (imported) return [...new Set([...own, ...imported])];
      if (declared.length > 0) return facts.language === 'java' && own.length > 0 ? own : declared;
      return (imports.get('*') ?? []).flatMap((entry) => this.imported(facts, entry.module, name));
    }, []);
  });

  private localName(facts: FileFacts, { local, name, module }: Import): string | undefined {
    if (local || name || facts.language !== 'go') return local ?? name;
    const [file] = this.moduleOf(facts.file, module)?.files ?? [];
    return file && this.symbols.files.get(file)?.package;
  }

  private imported(facts: FileFacts, specifier: string, name: string | undefined): Binding[] {
    const module = this.moduleOf(facts.file, specifier);
    if (!module) return facts.language === 'java' && name ? this.staticImport(facts, specifier, name) : [];
    if (name === undefined) return [module];
    const found = this.exported(module, name);
    if (found.length > 0 || facts.language === 'java') return found;
    // `from . import b`, written in the package's own `__init__.py`, asks for the name that it is binding.
    const submodule = this.submodule(module, name);
    return submodule ? [submodule] : name === 'default' ? [module] : [];
  }

  private staticImport(facts: FileFacts, owner: string, name: string): Binding[] {
    const dot = owner.lastIndexOf('.');
    const classes = dot === -1 ? [] : this.imported(facts, owner.slice(0, dot), owner.slice(dot + 1));
    return classes.flatMap((one) =>
      !isModule(one) && isType(one) ? (this.symbols.membersOf(one).get(name) ?? []) : [],
    );
  }

  private readonly exportsOf = memoise((module: Module) => {
    const files = this.factsIn(module);
    const [facts] = files;
    if (facts?.language === 'go' || facts?.language === 'java') {
      const shared = this.symbols.topLevel(files);
      return (name: string): Binding[] => shared.get(name) ?? [];
    }
    return memoise((name: string): Binding[] => {
      if (facts && facts.language !== 'python') return this.scriptExport(facts, name);
      const found = facts ? this.global(facts, name) : [];
      const submodule = found.length === 0 && this.submodule(module, name);
      return submodule ? [submodule] : found;
    }, []);
  });

  private submodule({ folder }: Module, name: string): Module | undefined {
    return folder === undefined ? undefined : this.moduleOf(posix.join(folder, '__init__.py'), `.${name}`);
  }

  private scriptExport(facts: FileFacts, wanted: string): Binding[] {
    if (wanted === 'default' && isComponentFile(facts.file)) return facts.symbols.slice(0, 1);
    const named = facts.exports.filter(({ name }) => name === wanted);
    if (named.length > 0) {
      return named.flatMap(({ local, module }) =>
        module === undefined ? this.global(facts, local ?? '') : this.imported(facts, module, local),
      );
    }
    const stars = wanted === 'default' ? [] : facts.exports.filter(({ name }) => name === '*');
    return stars.flatMap(({ module }) => this.imported(facts, module ?? '', wanted));
  }
}
