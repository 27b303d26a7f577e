import { posix } from 'node:path';
import { memoise } from '../../../core/memoise.js';
import { foldersAbove, isTestPath, isUnder } from '../paths.js';
import { readMasked } from '../source.js';
import type { Test } from '../tests/types.js';
import type { Codebase, Step } from '../types.js';
import type { TestGroup } from './files.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const SETTINGS = /(^|\/)(package\.json|\.mocharc\.\w+|mocha\.opts|(jest|vitest|vite)\.[^/]*config\.\w+)$/;
/** Create React App and Cypress load these without being told to. */
const BY_CONVENTION = /^(.*?)\/?(src\/setupTests|cypress\/support\/(e2e|component|index))\.\w+$/;
const MANUAL_MOCK = /^(.*?)\/?__mocks__\/(.*?)(\/index)?\.\w+$/;

/** Finds the tests for which a runner loads a script that none of them imports: a set-up file or a manual mock. */
export function setUpFinder(
  code: Codebase,
  tests: Test[],
): (file: string, pathOf: () => Step[]) => TestGroup | undefined {
  const testFiles = new Set(tests.map(({ file }) => file));
  const settings = code.paths.filter((path) => SETTINGS.test(path));
  const wordsOf = memoise((path: string) => {
    const words = readMasked(code.workspace, path).split(/[\s"'`,=[\]]+/);
    return new Set(words.map((word) => word.replace(/^(<rootDir>|\.)\//, '').replace(SCRIPT, '')));
  });
  const projectOf = (file: string) =>
    foldersAbove(file).find((folder) =>
      settings.some(
        (path) =>
          posix.dirname(path.replace(/test\/mocha\.opts$/, 'mocha.opts')) === folder &&
          wordsOf(path).has(posix.relative(folder, file).replace(SCRIPT, '')),
      ),
    );
  return (file, pathOf) => {
    if (!SCRIPT.test(file) || testFiles.has(file) || !(isTestPath(file) || /setup/i.test(file))) return undefined;
    const [, beside, mocked] = MANUAL_MOCK.exec(file) ?? [];
    if (mocked !== undefined)
      return {
        covers: (test) => usesMock(code, test, beside ?? '', mocked),
        widened: `${file} stands in for a module`,
        steps: pathOf(),
      };
    const folder = BY_CONVENTION.exec(file)?.[1] ?? projectOf(file);
    if (folder === undefined) return undefined;
    const covers = (test: Test) => SCRIPT.test(test.file) && isUnder(folder, test.file);
    return { covers, widened: `its runner loads ${file} first`, steps: pathOf() };
  };
}

/** Jest takes the mock of a package unasked, and that of one of the project's modules only where a test says so. */
function usesMock(code: Codebase, test: Test, folder: string, name: string): boolean {
  const isOwn = code.resolveImport(posix.join(folder, 'index.js'), `./${name}`).length > 0;
  return isOwn ? test.mocks.some(({ target }) => target.includes(name)) : SCRIPT.test(test.file);
}
