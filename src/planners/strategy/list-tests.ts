import { existsSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { counted } from '../../core/text.js';
import { findWorkspace, isInside, type WorkspaceOptions } from '../../core/workspace.js';
import { isUnder } from '../../evidence/code/paths.js';
import { readInventory } from '../../evidence/code/tests/inventory.js';
import type { Runner, Stray, Test } from '../../evidence/code/tests/types.js';
import type { Span, Step } from '../../evidence/code/types.js';
import { workspaceFiles } from '../../evidence/code/workspace-files.js';
import { readChange } from '../../evidence/git/change.js';
import { cached } from './cached.js';
import { scopeOf } from './paths.js';

export type ListedTest = Pick<
  Test,
  'file' | 'line' | 'endLine' | 'name' | 'framework' | 'skipped' | 'subtest' | 'skip' | 'tags'
> & {
  /** With `affectedBy` or `base`: the links from the test to the change. */
  path?: Step[];
  /** Why the test may reach the change, where that is not certain. */
  widened?: string;
};

export interface ListTestsOptions extends WorkspaceOptions {
  /** Only the tests that can reach these places: `FILE`, `FILE:LINE` or `FILE:LINE-LINE`. */
  affectedBy?: string[];
  /** Only the tests that can reach what has changed since the merge base with this commit. */
  base?: string;
}

export interface TestList {
  tests: ListedTest[];
  runners: Runner[];
  /** Code that looks like a test, and that no runner would run. */
  strays: Stray[];
  notices: string[];
}

/** Lists the tests in `paths`, or in the whole workspace. Runs nothing and writes nothing. */
export async function listTests(paths: string[] = [], options: ListTestsOptions = {}): Promise<TestList> {
  const workspace = findWorkspace(options);
  const scope = scopeOf(paths, workspace);
  const { affectedBy = [], base } = options;
  const places = affectedBy.map((place) => placeOf(place, workspace));
  if (places.length > 0 || base !== undefined)
    return cached(workspace, base, ['affected', scope, places], () => listAffected(workspace, scope, places, base));
  const { tests, runners, strays, notices } = await readInventory(
    { workspace, paths: await workspaceFiles(workspace) },
    scope,
  );
  return { tests: tests.map(listed), runners, strays, notices };
}

async function listAffected(
  workspace: string,
  scope: string[],
  places: (Span | string)[],
  base: string | undefined,
): Promise<TestList> {
  const changed = base === undefined ? [] : (await readChange(workspace, { base })).files;
  const [{ loadCodebase }, { affectedTests }] = await Promise.all([
    import('../../evidence/code/load.js'),
    import('../../evidence/code/affected.js'),
  ]);
  const code = await loadCodebase(workspace);
  const { tests, runners, notices } = await readInventory(code, scope);
  const affected = await affectedTests(code, tests, [...places, ...changed]);
  const runs = ({ framework, folder }: Runner) =>
    affected.some(({ test }) => test.framework === framework && isUnder(folder, test.file));
  return {
    tests: affected.flatMap(({ test, ...link }) => withHeirs(test).map((one) => ({ ...listed(one), ...link }))),
    runners: runners.filter(runs),
    strays: [],
    notices,
  };
}

/** The file of a base class may run nothing itself, so each class in another file that inherits the test is named too. */
function withHeirs(test: Test): Test[] {
  const heirs = test.inheritedBy?.filter(({ file }) => file !== test.file) ?? [];
  return [test, ...heirs.map((heir) => ({ ...test, ...heir, name: `${heir.name} > ${test.title}` }))];
}

/** What the tests' runners take as arguments, from the current directory: files, Go's packages, or JUnit's classes. */
export function runnerArguments(tests: ListedTest[], options: WorkspaceOptions): string[] {
  const workspace = findWorkspace(options);
  const [here = ''] = isInside(workspace, '.') ? scopeOf(['.'], workspace) : [];
  const argumentOf = ({ file, framework }: ListedTest) => {
    if (framework === 'junit')
      return file.replace(/^(?:(?:.*\/)?src\/[^/]+\/java|.*)\/|\.java$/g, '').replaceAll('/', '.');
    const path = posix.relative(`/${here}`, `/${framework === 'go' ? posix.dirname(file) : file}`);
    // Go takes a bare path for an import path, and any runner takes a leading dash for a flag.
    return (framework === 'go' && !path.startsWith('..')) || path.startsWith('-') ? `./${path}` : path;
  };
  return [...new Set(tests.map(argumentOf))];
}

function placeOf(typed: string, workspace: string): Span | string {
  const [, path = typed, first, last = first] =
    (!existsSync(typed) && /^(.+?):(\d+)(?:-(\d+)|:\d+)?$/.exec(typed)) || [];
  const [file = ''] = scopeOf([path], workspace);
  const refuse = (cause: string) =>
    new ProofplanError('BAD_LOCATION', cause, 'Give FILE, FILE:LINE or FILE:LINE-LINE, as in src/cart.ts:42.');
  if (!statSync(path).isFile()) throw refuse(`${path} is not a file.`);
  if (first === undefined) return file;
  const [line, endLine] = [Number(first), Number(last)];
  const lines = readFileSync(path, 'latin1').replace(/\n$/, '').split('\n').length;
  if (line < 1 || endLine < line || line > lines)
    throw refuse(`${typed} is not in ${path}, which has ${counted(lines, 'line')}.`);
  return { file, line, endLine };
}

function listed({ file, line, endLine, name, framework, skipped, subtest, skip, tags }: Test): ListedTest {
  return { file, line, endLine, name, framework, skipped, subtest, skip, tags };
}
