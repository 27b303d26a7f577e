import { groupBy } from '../../core/group-by.js';
import { listing } from './listing.js';
import { reachOf, sitesWith } from './trace/brief.js';
import type { ChangeEvidence, ChangeHunk } from './types.js';

/** Lines around a hunk, most first. All but the last also show each changed declaration whole. */
export const CONTEXTS = [20, 10, 5] as const;
const ROOMY_CHARACTERS = 80_000;
const REACH_SHARE = 0.25;
const TEST_CONTEXT = 3;

const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** What a model or an agent reads about `hunks`: their code, then the branch's tests and related code while they fit. */
export function briefEvidence(evidence: ChangeEvidence, hunks: ChangeHunk[], maxCharacters = ROOMY_CHARACTERS): object {
  const { trace } = evidence;
  const fullReach = reachOf(trace, hunks, false);
  const reach = sizeOf(fullReach) <= maxCharacters * REACH_SHARE ? fullReach : reachOf(trace, hunks, true);
  const room = maxCharacters - sizeOf(reach);
  let files = filesOf(evidence, hunks, CONTEXTS[0]);
  for (const context of CONTEXTS.slice(1)) if (sizeOf(files) > room) files = filesOf(evidence, hunks, context);
  const left = hunks.length > 0 ? room - sizeOf(files) : 0;
  const testDiffs = trace.tests.map(({ file }) => ({ path: file.path, diff: listing(file, file.hunks, TEST_CONTEXT) }));
  const shownTests = new Map(fitting(testDiffs, left / 2).map(({ path, diff }) => [path, diff]));
  const tests = trace.tests.map(({ file: { path }, titles }) => ({ path, titles, diff: shownTests.get(path) }));
  const shown = new Set(files.map(({ path }) => path));
  return {
    branch: evidence.branch ?? null,
    base: evidence.base.ref,
    intent: evidence.intent ?? null,
    appContext: evidence.appContext ?? null,
    commitMessages: evidence.commits.map(({ message }) => message),
    files,
    reach,
    related: fitting(relatedCode(evidence, hunks, files), left - sizeOf(tests)),
    tests,
    filesInOtherBriefs: evidence.files.map(({ path }) => path).filter((path) => !shown.has(path)),
    changedButNotShown: evidence.skipped.filter(({ file }) => !shownTests.has(file)),
    alreadyPlanned: evidence.existing.map(({ title }) => title),
  };
}

export function filesOf({ files, trace }: ChangeEvidence, hunks: ChangeHunk[], context: number) {
  const byFile = groupBy(hunks, ({ file }) => file);
  const sites = groupBy(context > CONTEXTS[2] ? sitesWith(trace, hunks) : [], ({ path }) => path);
  return files.flatMap((file) => {
    const own = byFile.get(file.path);
    if (!own) return [];
    const { path, oldPath, status, uncommitted } = file;
    const diff = listing(
      file,
      own,
      context,
      sites.get(path)?.map(({ span }) => span),
    );
    return [{ path, oldPath, status, uncommitted, hunks: own.map(({ id }) => id), diff }];
  });
}

/** Each site gives its first piece before any gives its second. One that is mostly shown already is left out. */
function relatedCode({ trace }: ChangeEvidence, hunks: ChangeHunk[], files: { path: string; diff: string }[]) {
  const shown = new Set(
    files.flatMap(({ path, diff }) => [...diff.matchAll(/^[ +](\d+) /gm)].map(([, line]) => `${path}:${line}`)),
  );
  return sitesWith(trace, hunks)
    .flatMap(({ related }) => related.map((piece, turn) => ({ ...piece, turn })))
    .sort((a, b) => a.turn - b.turn)
    .flatMap(({ role, file, line, lines }) => {
      const fresh = lines.map((_, at) => `${file}:${line + at}`).filter((place) => !shown.has(place));
      if (fresh.length <= lines.length / 2) return [];
      for (const place of fresh) shown.add(place);
      return { role, at: `${file}:${line}`, code: lines.join('\n') };
    });
}

function fitting<Item>(items: Item[], room: number): Item[] {
  let left = room;
  return items.filter((item) => {
    const fits = sizeOf(item) <= left;
    if (fits) left -= sizeOf(item);
    return fits;
  });
}
