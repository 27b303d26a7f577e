import { groupBy } from '../../../core/group-by.js';
import { reportProgress } from '../../../core/progress.js';
import { counted } from '../../../core/text.js';
import { type Gate, readGates } from '../../project/gates.js';
import { invocationOf, invocationsBehind } from '../../project/invocations.js';
import { below, folderOf, Project } from '../../project/project.js';
import { readScripts, type Script } from '../../project/scripts.js';
import { isOtherLanguage } from '../paths.js';
import type { Codebase } from '../types.js';
import { type Claim, claim } from './claim.js';
import { describeTest } from './describe.js';
import { FRAMEWORKS } from './frameworks/index.js';
import type { Found } from './frameworks/types.js';
import { Library } from './library.js';
import type { Depth } from './read.js';
import { hashOf } from './syntax/print.js';
import type { Framework, Inventory, Runner, Stray, Test } from './types.js';

export const OTHER_TESTS = /(?:^|\/)(?:tests?|spec)\/|[._-](?:test|spec)\.\w+$|Tests?\.\w+$/;

export type Files = Pick<Codebase, 'workspace' | 'paths'> & Partial<Pick<Codebase, 'files' | 'testFactsOf'>>;

export type TestHeading = Pick<
  Test,
  'file' | 'line' | 'endLine' | 'name' | 'framework' | 'skipped' | 'subtest' | 'skip' | 'tags' | 'parameterised'
>;

/**
 * The tests of a workspace, or of the files and folders in `scope`. A whole `Codebase` may be passed; with only its
 * paths, nothing is parsed but config files, tests and their helpers.
 */
export async function readInventory(files: Files, scope: string[] = []): Promise<Inventory> {
  return (await survey(files, scope, 'whole')).inventory;
}

/** The same tests, found faster by not reading what they do. */
export async function outlineInventory(
  files: Files,
  scope: string[],
): Promise<Omit<Inventory, 'tests'> & { tests: TestHeading[] }> {
  return (await survey(files, scope, 'outline')).inventory;
}

/**
 * Every test that a report could name, in outline: an inherited one once for each class that runs it, and also those
 * of files that the known settings leave out, since a run may have had others. `folders` are where runners run.
 */
export async function outlineEveryTest(files: Files): Promise<{ tests: Test[]; folders: string[] }> {
  const { inventory, every } = await survey(files, [], 'outline');
  return { tests: await every(), folders: inventory.runners.map(({ folder }) => folder) };
}

async function survey(
  code: Files,
  scope: string[],
  depth: Depth,
): Promise<{ inventory: Inventory; every(): Promise<Test[]> }> {
  const { workspace, paths } = code;
  const project = new Project(workspace, paths);
  const library = new Library(project, depth, code);
  const scripts = readScripts(project);
  const gates = await readGates(project, scripts);
  const suites = await findSuites(project, scripts, gates);
  const inScope = paths.filter((file) => scope.length === 0 || scope.some((path) => below(path, file) !== undefined));
  const tests: Test[] = [];
  const strays: Stray[] = [];
  const excluded: [Found, Framework][] = [];
  const used: (Claim & { file: string })[] = [];
  for (const [done, file] of inScope.entries()) {
    reportProgress('Looking for tests', done, inScope.length);
    const owner = await claim(file, suites, project, library);
    if (!owner) continue;
    const found = await owner.framework.collect(file, library, owner.suite);
    if (owner.excluded) {
      if (found.length > 0) strays.push({ file, reason: leftOut(owner, found.length) });
      excluded.push(...found.flatMap((one): typeof excluded => ('reason' in one ? [] : [[one, owner.framework.name]])));
      continue;
    }
    if (found.length > 0) used.push({ ...owner, file });
    if ((await library.facts(file))?.hasSyntaxErrors)
      project.notices.add(`${file} has syntax that could not be read, so some of its tests may be missing.`);
    for (const one of found) {
      if ('reason' in one) strays.push(one);
      else tests.push(await describeTest(one, owner.framework.name, library));
    }
  }
  const listed = onePerDeclaration(tests);
  const runners = used.map((owner) => runnerOf(owner, scripts));
  const inventory = {
    tests: listed,
    runners: [
      ...new Map(runners.map((runner) => [`${runner.framework} ${runner.folder} ${runner.config}`, runner])).values(),
    ],
    gates,
    // A base class that no runner names still runs in its subclasses.
    strays: strays.filter(
      ({ file, line }) => line !== undefined || !listed.some((test) => (test.declaredAt ?? test).file === file),
    ),
    notices: [...project.notices, ...doubts(used, inScope)],
  };
  const every = async () => {
    const others: Test[] = [];
    for (const [one, framework] of excluded) others.push(await describeTest(one, framework, library));
    return [...tests, ...others];
  };
  return { inventory, every };
}

async function findSuites(project: Project, scripts: Script[], gates: Gate[]): Promise<Claim[]> {
  const runs = [
    ...scripts.flatMap(({ commands }) => commands.flatMap((command) => invocationOf(command) ?? [])),
    ...gates.map((gate) => ({ ...gate, forgiven: gate.mayFail })),
  ];
  const claims: Claim[] = [];
  for (const framework of FRAMEWORKS) {
    const suites = await framework.find(
      project,
      runs.filter((run) => run.framework === framework.name),
    );
    claims.push(...suites.map((suite) => ({ framework, suite })));
  }
  return claims.sort((one, other) => other.suite.folder.length - one.suite.folder.length);
}

/** A method that several classes inherit is one test, which is skipped only if all of them skip it. */
function onePerDeclaration(tests: Test[]): Test[] {
  const byClass = (test: Test) =>
    ['pytest', 'unittest', 'junit'].includes(test.framework) ? `${test.file}:${test.line}:${test.title}` : test;
  const merged = [...groupBy(tests, byClass).values()].flatMap((copies) => {
    const heirs = copies.flatMap(({ inheritedBy = [] }) => inheritedBy);
    const [test] = copies.toSorted(
      (a, b) => Number(a.skipped) - Number(b.skipped) || Number(!!a.inheritedBy) - Number(!!b.inheritedBy),
    );
    if (!test || heirs.length === 0) return test ?? [];
    const ofAll = (key: 'tags' | 'labels' | 'caseIds') => [...new Set(copies.flatMap((copy) => copy[key]))];
    return {
      ...test,
      tags: ofAll('tags'),
      labels: ofAll('labels'),
      caseIds: ofAll('caseIds'),
      inheritedBy: heirs,
      fingerprint: hashOf(copies.map(({ fingerprint }) => fingerprint)),
    };
  });
  return merged.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}

/** The command is that of the plainest script which starts the runner there, itself or through other scripts. */
function runnerOf({ framework, suite: { folder, config, command } }: Claim, scripts: Script[]): Runner {
  const starts = (script: Script) =>
    script.commands
      .flatMap((one) => invocationsBehind(one, scripts))
      .some((run) => run.folder === folder && run.framework === framework.name);
  const [script] = scripts
    .filter(
      (one) =>
        ['npm', 'make', 'just'].includes(one.tool) &&
        /test|e2e|cy/.test(one.name) &&
        !/watch|ui|debug|update|dev|bench/.test(one.name) &&
        folderOf(one.file) === folder &&
        starts(one),
    )
    .sort((a, b) => Number(b.name.includes('test')) - Number(a.name.includes('test')) || a.name.length - b.name.length);
  return { framework: framework.name, folder, config, command: script?.call ?? command ?? framework.command };
}

function leftOut({ framework, suite }: Claim, count: number): string {
  return `It holds ${counted(count, 'test')}, but ${framework.name} does not take it${suite.config ? ` (see ${suite.config})` : ''}.`;
}

function doubts(used: (Claim & { file: string })[], paths: string[]): string[] {
  const guessed = used.filter((owner) => owner.guessed);
  const unsure = new Set(
    used
      .filter(({ suite, file }) => suite.uncertain && !suite.includes(file))
      .map(({ suite, framework }) => suite.config ?? framework.name),
  );
  const foreign = paths.filter((path) => isOtherLanguage(path) && OTHER_TESTS.test(path));
  return [
    ...(guessed[0]
      ? [
          `No known runner was found for ${counted(guessed.length, 'file')}, such as ${guessed[0].file}. Jest's rules were used.`,
        ]
      : []),
    ...[...unsure].map(
      (config) => `Only running ${config} would show which files it takes, so those named like tests are listed.`,
    ),
    ...(foreign[0]
      ? [`Not analysed: ${counted(foreign.length, 'test file')} in other languages, such as ${foreign[0]}.`]
      : []),
  ];
}
