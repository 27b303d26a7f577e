import { hashOf } from '../../../core/cache.js';
import { groupBy } from '../../../core/group-by.js';
import { reportProgress } from '../../../core/progress.js';
import { counted } from '../../../core/text.js';
import { type Gate, readGates } from '../../project/gates.js';
import { invocationOf, invocationsBehind } from '../../project/invocations.js';
import { below, folderOf, type Project } from '../../project/project.js';
import { readScripts, type Script } from '../../project/scripts.js';
import { isOtherLanguage, OTHER_TESTS } from '../paths.js';
import { type Claim, claim, takersOf } from './claim.js';
import { describeTest } from './describe.js';
import { FRAMEWORKS } from './frameworks/index.js';
import { Library } from './library.js';
import type { Inventory, Runner, Stray, Test } from './types.js';

export interface Survey {
  inventory: Inventory;
  /** An inherited test once for each class that runs it, and also those of files that the known settings leave out. */
  every: Test[];
  /** The digest of each source file that was read. */
  digests: Map<string, string>;
}

/** Finds the runners, the files that each takes, and their tests. */
export async function survey(project: Project, scope: string[]): Promise<Survey> {
  const scripts = readScripts(project);
  const gates = await readGates(project, scripts);
  const suites = await findSuites(project, scripts, gates);
  const inScope = project.paths.filter(
    (file) => scope.length === 0 || scope.some((one) => below(one, file) !== undefined),
  );
  const candidates = inScope.flatMap((file) => {
    const takers = takersOf(file, suites);
    return takers ? { file, takers } : [];
  });
  const library = new Library(project);
  await library.load(candidates.map(({ file }) => file));

  const read = candidates.flatMap(({ file, takers }, done) => {
    reportProgress('Reading tests', done, candidates.length);
    const owner = claim(file, takers, suites, library);
    const found = owner?.framework.collect(file, library, owner.suite) ?? [];
    if (owner && !owner.excluded && library.facts(file)?.hasSyntaxErrors)
      project.notices.add(`${file} has syntax that could not be read, so some of its tests may be missing.`);
    if (!owner || found.length === 0) return [];
    const tests = found.flatMap((one) => ('reason' in one ? [] : describeTest(one, owner.framework.name, library)));
    const strays: Stray[] = owner.excluded
      ? [{ file, reason: leftOut(owner, found.length) }]
      : found.filter((one) => 'reason' in one);
    return { ...owner, file, tests, strays };
  });
  const used = read.filter(({ excluded }) => !excluded);
  const tests = onePerDeclaration(used.flatMap((one) => one.tests));
  const owners = new Map(used.map((one) => [`${one.framework.name} ${one.suite.folder} ${one.suite.config}`, one]));
  const inventory = {
    tests,
    runners: [...owners.values()].map((owner) => runnerOf(owner, scripts)),
    gates,
    // A base class that no runner names still runs in its subclasses.
    strays: read
      .flatMap(({ strays }) => strays)
      .filter(({ file, line }) => line !== undefined || !tests.some((test) => (test.declaredAt ?? test).file === file)),
    notices: [...project.notices, ...doubts(used, inScope)],
  };
  return { inventory, every: read.flatMap((one) => one.tests), digests: library.digests };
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
      fingerprint: hashOf(copies.map(({ fingerprint }) => fingerprint).join()),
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
