import { groupBy, groupByEach } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import type { Files } from '../../code/tests/inventory.js';
import { below } from '../../project/project.js';
import { EXPECTED_FAILURE } from '../outcome.js';
import type { TestResult } from '../types.js';
import { readDeclared } from './declared.js';
import { type NameIndex, nameIndex } from './name-index.js';
import { NAMINGS, script } from './namings.js';
import type { Declared, Joined, Naming } from './types.js';

/** Their reports always give the file. */
const NAME_THEIR_FILES = ['vitest', 'playwright'];
const TODO = { outcome: 'skipped', message: 'It is still to be written.' } as const;

interface Place {
  within: Declared[];
  /** Those within it, or failing that those of a place that is much like it. */
  near: Declared[];
  named: NameIndex;
}

/** Finds each result's test in the source, which knows what reports leave out: its tags, and whether it is a todo. */
export async function joinResults(
  results: TestResult[],
  files: Files,
): Promise<{ joined: Joined[]; declared: Declared[] }> {
  const { tests: declared, folders } = await readDeclared(files);
  const byEnd = groupByEach(declared, ({ place }) => endsOf(place));
  // Without a file, a name that is computed whole would fit any runner's result.
  const fileless = nameIndex(
    declared.filter(
      ({ naming, framework, names }) =>
        naming === script && !NAME_THEIR_FILES.includes(framework) && /\S/.test(names.flat().join('')),
    ),
  );
  const byTitle = groupBy(declared, ({ title }) => title);
  const joined = [...groupBy(results, ({ report }) => report)].flatMap(([report, own]) => {
    const [home] = folders.filter((folder) => below(folder, report) !== undefined).sort((a, b) => b.length - a.length);
    const finders = NAMINGS.map((naming) => ({ naming, at: placeFinder(naming, own, byEnd, home, files.workspace) }));
    const namesakes = groupBy(own, identityOf);
    return own.map((result): Joined => {
      if (result.outsideTest) return { result, tests: [] };
      const isAlone = namesakes.get(identityOf(result))?.length === 1;
      const places = finders.map(({ naming, at }) => ({
        names: naming.namesOf(result),
        ...at(naming.placeOf(result)),
      }));
      const tests = firstFound(
        () => places.flatMap(({ names, named }) => named(names, isAlone)),
        // Some reporters leave the suites out.
        () => places.flatMap(({ within }) => within.filter(({ title }) => title === result.title)),
        () => (result.file ? [] : fileless(script.namesOf(result), isAlone)),
      );
      if (tests.length > 0) return settled(result, tests);
      const leads = firstFound(
        () => places.flatMap(({ near }) => near),
        () => places.flatMap(({ names }) => names.flatMap((name) => byTitle.get(name) ?? [])),
      );
      return { result, tests: leads, unsure: true };
    });
  });
  return { joined, declared };
}

function firstFound(...searches: (() => Declared[])[]): Declared[] {
  return searches.reduce((found: Declared[], search) => (found.length > 0 ? found : search()), []);
}

function identityOf({ project, file, name }: TestResult): string {
  return JSON.stringify([project, file, name]);
}

/** `a/b/c`, `b/c` and `c`. */
function endsOf(place: string): string[] {
  return place.split('/').map((_, first, parts) => parts.slice(first).join('/'));
}

/**
 * A report gives a place from where its runner ran, so several in the workspace may end with it. Those are ruled out
 * that the report names more fully elsewhere, and those outside the package that the report lies in.
 */
function placeFinder(
  naming: Naming,
  results: TestResult[],
  byEnd: Map<string, Declared[]>,
  home: string | undefined,
  workspace: string,
): (place: string | undefined) => Place {
  const reported = new Set(results.map((result) => naming.placeOf(result)));
  const endingIn = (end: string) => (byEnd.get(end) ?? []).filter((test) => test.naming === naming);
  const placeOf = (within: Declared[], near = within): Place => ({ within, near, named: nameIndex(within) });
  return memoise((place) => {
    if (!place) return placeOf([]);
    const free = endingIn(place).filter((test) => endsOf(test.place).find((end) => reported.has(end)) === place);
    const atHome = free.filter(({ file }) => home && below(home, file) !== undefined);
    if (free.length > 0) return placeOf(atHome.length > 0 ? atHome : free);
    // The runner may have run above the workspace. Any other lead may as well be a neighbour's.
    const near = endsOf(place).flatMap((end) => endingIn(end).filter((test) => test.place === end));
    const root = workspace.replaceAll('\\', '/');
    return placeOf(
      near.filter((test) => `${root}/${test.place}`.endsWith(`/${place}`)),
      near,
    );
  });
}

function settled(result: TestResult, candidates: Declared[]): Joined {
  const agreeing = candidates.filter(({ caseIds }) => result.caseIds.every((id) => caseIds.includes(id)));
  const tests = agreeing.length > 0 ? agreeing : candidates;
  const hollow =
    result.outcome === 'pass' || result.outcome === 'flaky' ? tests.find((test) => test.hollow)?.hollow : undefined;
  const [only, rival] = tests;
  const source = only && !rival && result.line === undefined ? { file: only.file, line: only.line } : {};
  return { result: { ...result, ...source, ...(hollow && (hollow === 'todo' ? TODO : EXPECTED_FAILURE)) }, tests };
}
