import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import type { Project } from '../../project/project.js';
import { unpack, unpackTests } from '../facts/packed.js';
import { Sources } from '../facts/sources.js';
import { Names } from '../graph/names.js';
import { Resolver } from '../graph/resolver.js';
import { Symbols } from '../graph/symbols.js';
import { moduleResolver } from '../modules/index.js';
import { languageOf } from '../parser.js';
import { foldersAbove, isTestPath } from '../paths.js';
import type { CodeSymbol, FileFacts } from '../types.js';
import type { Call, Routine, Scope, TestFacts } from './facts.js';

const SUPPORT =
  /(?:^|[/._-])(?:test(?:ing|lib|kit)|tests?[-_]?(?:util|helper|support|fixture|suite|case|base)s?|specs?|playwright)(?:[/._-])|\/\w+test\/[^/]+\.go$/i;
const SELF = /^(?:self|cls|this)\.\w+$/;

/** Tests, and the code that exists for their sake. The product's own checks are no test's assertions. */
function isSupport(file: string): boolean {
  return languageOf(file) !== undefined && (isTestPath(file) || SUPPORT.test(file));
}

/** Test files and their helpers, linked without the product's code. */
export class Library {
  /** The digest of each file that was read. */
  readonly digests = new Map<string, string>();
  private readonly files = new Map<string, FileFacts>();
  private readonly tests = new Map<string, TestFacts>();
  private readonly symbols = new Symbols(this.files);
  private readonly names: Names;
  private readonly resolver: Resolver;

  constructor(private readonly project: Project) {
    const { workspace, paths } = project;
    const read = (path: string) => project.text(path) ?? '';
    this.names = new Names(this.symbols, moduleResolver({ workspace, paths, files: this.files, read }));
    this.resolver = new Resolver(this.symbols, this.names);
  }

  /** Reads the files, and all the helpers that they may use. Nothing may be asked before that. */
  async load(testFiles: string[]): Promise<void> {
    const { project } = this;
    const sources = new Sources(project.workspace);
    // Go and Java use the rest of a package without importing it, and a runner's config has the aliases of imports.
    const compiled = new Set(testFiles.map(posix.extname).filter((ending) => /^\.(?:go|java)$/.test(ending)));
    let wanted = [
      ...testFiles,
      ...project.paths.filter((path) => compiled.has(posix.extname(path)) && isSupport(path)),
      ...testFiles.flatMap((file) => (file.endsWith('.py') ? this.conftestsAbove(file) : [])),
      ...project.named(/^(?:vite|vitest|jest)\.config\./).filter(languageOf),
    ];
    while (wanted.length > 0) {
      for (const [file, { digest, facts, tests, reason }] of await sources.read([...new Set(wanted)], true)) {
        this.digests.set(file, digest);
        if (facts) this.files.set(file, unpack(facts));
        if (tests && !reason) this.tests.set(file, unpackTests(tests));
        else if (reason !== 'generated') project.notices.add(`${file} was left out, as it is ${reason}.`);
      }
      wanted = wanted
        .flatMap((file) => this.files.get(file) ?? [])
        .flatMap((facts) => facts.imports.flatMap((entry) => this.names.loaded(facts, entry)))
        .filter((file) => !this.digests.has(file) && isSupport(file));
    }
    sources.save(project.paths);
  }

  facts(file: string): TestFacts | undefined {
    return this.tests.get(file);
  }

  /** Nearest first. */
  conftestsAbove(file: string): string[] {
    return foldersAbove(file)
      .map((folder) => posix.join(folder, 'conftest.py'))
      .filter((path) => this.project.has(path));
  }

  /** The tests and helpers of a Go package. */
  siblings(file: string): TestFacts[] {
    return this.byFolder().get(posix.dirname(file)) ?? [];
  }

  /** The helper files that an import loads. */
  helpersOf(file: string, module: string): TestFacts[] {
    return this.names.moduleOf(file, module)?.files.flatMap((one) => this.tests.get(one) ?? []) ?? [];
  }

  /** Outermost first, from the file. */
  scopesOf(file: string, index: number | undefined): Scope[] {
    const scope = this.tests.get(file)?.scopes[index ?? -1];
    return scope ? [...this.scopesOf(file, scope.parent), scope] : [];
  }

  /** The tests that a subtest is in, outermost first. */
  testsAround({ file, role, within = -1 }: Routine): Routine[] {
    const outer = role === 'subtest' ? this.tests.get(file)?.routines[within] : undefined;
    return outer ? [...this.testsAround(outer), outer] : [];
  }

  readonly methods = memoise((scope: Scope): Routine[] => {
    const { routines = [], scopes = [] } = this.tests.get(scope.file) ?? {};
    return routines.filter((routine) => scopes[routine.scope] === scope);
  });

  /** A class, then those of its ancestors that are among the tests and helpers. */
  readonly lineage = memoise((scope: Scope): Scope[] => {
    const symbol = this.files.get(scope.file)?.symbols.findLast((one) => declares(one, scope));
    const ancestors = symbol ? this.resolver.classes.lineage(symbol).slice(1) : [];
    return [
      scope,
      ...ancestors.flatMap((one) => this.tests.get(one.file)?.scopes.find((it) => declares(one, it)) ?? []),
    ];
  });

  /** The helper that a call in `from` means. `classes` are those that run the test, and may override it. */
  helperCalled(from: Routine, call: Pick<Call, 'name'> & Partial<Call>, classes: Scope[] = []): Routine | undefined {
    const { name, arity, target = name } = call;
    const isJava = from.file.endsWith('.java');
    const owners = SELF.test(name) || (isJava && !name.includes('.')) ? classes.toReversed() : [];
    const own = owners.flatMap(this.lineage).flatMap(this.methods);
    // The objects of a file such as `testing.py` may be a product, whose own checks are no test's.
    const meant = this.meaning(from, target).filter((one) => !/[)}@]/.test(target) || isTestPath(one.file));
    const found = [...own.filter((one) => one.name === name.split('.').at(-1)), ...meant];
    const others = found.filter((one) => one !== from);
    return others.find(({ parameters }) => isJava && parameters.length === arity) ?? others[0];
  }

  private meaning({ file, line, scope }: Routine, target: string): Routine[] {
    const { routines = [], scopes = [] } = this.tests.get(file) ?? {};
    // Two `describe` blocks may each have a function of one name, which the graph does not tell apart.
    const named = /\.(?:py|go|java)$/.test(file) ? [] : routines.filter((one) => one.name === target && isHelper(one));
    const near = this.scopesOf(file, scope).flatMap((outer) => named.filter((one) => scopes[one.scope] === outer));
    const symbol = near.length === 0 && this.symbols.at(file, line);
    return symbol ? this.resolver.meaning(symbol, target).flatMap(this.routineOf) : near.slice(-1);
  }

  private readonly routineOf = memoise(({ file, line, endLine, kind }: CodeSymbol): Routine[] => {
    const role = kind === 'constant' ? 'alias' : /^(?:function|method)$/.test(kind) && 'function';
    const inside = this.tests.get(file)?.routines.filter((one) => line <= one.line && one.line <= endLine) ?? [];
    return inside.slice(0, 1).filter((one) => one.role === role || (role && one.role === 'alias'));
  });

  private readonly byFolder = once(() => groupBy(this.tests.values(), ({ file }) => posix.dirname(file)));
}

function declares(symbol: CodeSymbol, { name, line }: Scope): boolean {
  return symbol.name === name && symbol.line <= line && line <= symbol.endLine;
}

function isHelper({ role }: Routine): boolean {
  return role === 'function' || role === 'alias';
}
