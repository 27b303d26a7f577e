import { groupBy } from '../../core/group-by.js';
import { memoise } from '../../core/memoise.js';
import { affectedTests } from '../../evidence/code/affected.js';
import { overlaps } from '../../evidence/code/graph/symbols.js';
import { changeImpact } from '../../evidence/code/impact/change.js';
import { exampleFolderOf } from '../../evidence/code/paths.js';
import type { Test } from '../../evidence/code/tests/types.js';
import type { Span } from '../../evidence/code/types.js';
import type { Change } from '../../evidence/git/types.js';
import { below } from '../../evidence/project/project.js';
import type { Focus, Repository, Spec } from './evidence.js';
import type { Branch } from './proof/branch.js';
import { outerTests } from './reach/units.js';

/** Programs that build or check the product, and that its users never meet. */
const TOOLING =
  /(?:^|\/)(?:\.[^/]+|scripts?|tools?|bench(?:marks?)?|contrib|packaging|fixtures?|mocks?|seeds?|stories)\/|(?:^|\/)(?:[^/]+\.config\.\w+|setup\.py|noxfile\.py|[^/]+\.(?:d|stories)\.tsx?)$/;

/** Examples and build tools are the product only where a path names them. */
export function isAside(file: string, paths: string[]): boolean {
  const own = paths.map((path) => below(path, file)).find((rest) => rest !== undefined) ?? file;
  return !paths.includes(file) && (TOOLING.test(own) || exampleFolderOf(own) !== undefined);
}

/** Paths narrow a branch. With neither, a spec narrows the scope to its own tests, and else it is the whole workspace. */
export async function focusOn(repository: Repository, paths: string[], change?: Change, spec?: Spec): Promise<Focus> {
  const { code, reach, inventory } = repository;
  const tests = outerTests(inventory.tests);
  const inPaths = (file: string) => paths.length === 0 || paths.some((path) => below(path, file) !== undefined);
  const changed = change?.files.filter(({ path }) => inPaths(path));
  const changedPaths = new Set(changed?.map(({ path }) => path));
  const isSpecAlone = spec && !change && paths.length === 0;
  const includes = (file: string) => !isSpecAlone && (changed ? changedPaths.has(file) : inPaths(file));
  const files = [...code.files.keys()].filter(
    (file) => includes(file) && !reach.isTestCode(file) && !isAside(file, paths),
  );
  const impacts = await Promise.all(
    (changed ?? []).filter(({ path }) => code.files.has(path)).map((file) => changeImpact(code, file)),
  );
  const spans = groupBy(
    impacts.flatMap((impact) => impact.spans),
    ({ file }) => file,
  );
  const covers = (span: Span) =>
    !changed || !code.files.has(span.file) || !!spans.get(span.file)?.some((one) => overlaps(one, span));
  const earlier = memoise(
    (file: string) => changed?.find(({ path }) => path === file)?.before?.replace(/\s/g, '') ?? '',
  );
  const adds = (branch: Branch) => {
    const written = (branch.condition ?? branch.message ?? '').replace(/^not \((.*)\)$/, '$1').replace(/\s|….*/g, '');
    // The words of a new condition may have stood in the file for another purpose, as in an assignment.
    const forms = branch.condition === undefined ? [written] : [`if${written}`, `if(${written}`];
    return changed !== undefined && covers(branch) && !forms.some((form) => earlier(branch.file).includes(form));
  };
  const linked = new Set(spec?.links.map(({ test }) => test));
  const isWhole = !changed && !isSpecAlone && (paths.length === 0 || paths.includes(''));
  const causes = changed ?? files;
  const reaching = isWhole || causes.length === 0 ? [] : await affectedTests(code, tests, causes);
  // A change may break whatever loads it. A path that is only asked about concerns the tests that call into it.
  const own = new Set(files);
  const callsIn = (test: Test) =>
    [...reach.near(test).keys()].some(({ file, kind }) => own.has(file) && kind !== 'module');
  const affected = new Set(
    reaching.filter(({ test, widened }) => changed || !widened || callsIn(test)).map(({ test }) => test),
  );
  const isInScope = (test: Test) => linked.has(test) || affected.has(test) || (!changed && includes(test.file));
  return { files, covers, adds, includes, tests: tests.filter(isInScope) };
}
