import { groupBy } from '../../../core/group-by.js';
import { folderOf, type Project } from '../../project/project.js';
import { readFacts, readWithTests } from '../facts/read.js';
import { memoise, once } from '../memoise.js';
import { moduleResolver } from '../modules/index.js';
import { languageOf } from '../parser.js';
import { isTestPath } from '../paths.js';
import type { Codebase, FileFacts } from '../types.js';
import type { Placed, Routine, Scope, TestFacts } from './facts.js';
import { FileTests } from './file-tests.js';
import type { Depth } from './read.js';

const SUPPORT =
  /(?:^|[/._-])(?:test(?:ing|lib|kit)|tests?[-_]?(?:util|helper|support|fixture|suite|case|base)s?|specs?|playwright)(?:[/._-])|\/\w+test\/[^/]+\.go$/i;

/** Tests, and the code that exists for their sake. The product's own checks are no test's assertions. */
function isSupport(file: string): boolean {
  return isTestPath(file) || SUPPORT.test(file);
}

/** Reads test files and their helpers on demand. */
export class Library {
  constructor(
    private readonly project: Project,
    private readonly depth: Depth,
    private readonly known: Partial<Pick<Codebase, 'files' | 'testFactsOf'>>,
  ) {}

  readonly facts = memoise(async (file: string): Promise<FileTests | undefined> => {
    const tests = this.known.testFactsOf?.(file) ?? (await this.read(file));
    return tests && new FileTests(file, tests);
  });

  private async read(file: string): Promise<TestFacts | undefined> {
    const text = languageOf(file) && this.project.text(file);
    return text ? (await readWithTests(file, text, this.depth))?.tests : undefined;
  }

  readonly lines = memoise((file: string): string[] => this.project.text(file)?.split('\n') ?? []);

  /** The tests and helpers of a Go package. */
  async siblings(file: string): Promise<FileTests[]> {
    return this.all(this.goTests().get(folderOf(file)) ?? []);
  }

  async methods(scope: Placed<Scope>): Promise<Placed<Routine>[]> {
    const facts = await this.facts(scope.file);
    return facts?.routines.filter((routine) => facts.scopes[routine.scope] === scope) ?? [];
  }

  /** The helper files with this base name. */
  named(name: string): string[] {
    return this.project.named(name).filter(isSupport);
  }

  /** The helper files that an import loads. */
  async helpersOf(file: string, module: string): Promise<FileTests[]> {
    return this.all((await this.resolver())(file, module)?.files.filter(isSupport) ?? []);
  }

  private async all(files: string[]): Promise<FileTests[]> {
    return (await Promise.all(files.map(this.facts))).filter((facts) => facts !== undefined);
  }

  private readonly goTests = once(() => groupBy(this.project.named(/\.go$/).filter(isSupport), folderOf));

  // Resolving an import needs only the paths of the other files, and the aliases of the config files.
  private readonly resolver = once(async () => {
    const { workspace, paths } = this.project;
    const files = new Map(paths.filter(languageOf).map((file) => [file, { file } as FileFacts]));
    for (const file of this.project.named(/^(?:vite|vitest|jest)\.config\./)) {
      const facts = this.known.files?.get(file) ?? (await readFacts(file, this.project.text(file) ?? ''));
      if (facts) files.set(file, facts);
    }
    return moduleResolver({ workspace, paths, files, read: (path) => this.project.text(path) ?? '' });
  });
}
