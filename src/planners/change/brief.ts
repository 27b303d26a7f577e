import { groupBy } from '../../core/group-by.js';
import { listing } from './listing.js';
import { reachOf } from './trace/brief.js';
import { topicsOf } from './trace/topics.js';
import type { ChangeEvidence, ChangeHunk } from './types.js';

/** Lines around a hunk, most first. The first shows most files whole. */
export const CONTEXTS = [400, 60, 20, 5] as const;
const ROOMY_CHARACTERS = 80_000;
const REACH_SHARE = 0.4;

/** What a model or an agent reads about `hunks`, with as much code around them as fits. */
export function briefEvidence(evidence: ChangeEvidence, hunks: ChangeHunk[], maxCharacters = ROOMY_CHARACTERS): object {
  const fullReach = reachOf(evidence.trace, hunks, false);
  const reach =
    JSON.stringify(fullReach).length <= maxCharacters * REACH_SHARE ? fullReach : reachOf(evidence.trace, hunks, true);
  const room = maxCharacters - JSON.stringify(reach).length;
  const fits = (lines: number) => JSON.stringify(filesOf(evidence, hunks, lines)).length <= room;
  const files = filesOf(evidence, hunks, CONTEXTS.find(fits) ?? CONTEXTS[3]);
  const shown = new Set(files.map(({ path }) => path));
  return {
    branch: evidence.branch ?? null,
    base: evidence.base.ref,
    intent: evidence.intent ?? null,
    appContext: evidence.appContext ?? null,
    commitMessages: evidence.commits.map(({ message }) => message),
    files,
    reach,
    topics: topicsOf(evidence, hunks).map(({ topic, ideas }) => ({
      name: topic.name,
      ideas: ideas.map((idea) => idea.try),
    })),
    filesInOtherBriefs: evidence.files.map(({ path }) => path).filter((path) => !shown.has(path)),
    changedButNotShown: evidence.skipped,
    alreadyPlanned: evidence.existing.map(({ title }) => title),
  };
}

export function filesOf({ files }: ChangeEvidence, hunks: ChangeHunk[], context: number) {
  const byFile = groupBy(hunks, ({ file }) => file);
  return files.flatMap((file) => {
    const own = byFile.get(file.path);
    if (!own) return [];
    const { path, oldPath, status, uncommitted } = file;
    return [{ path, oldPath, status, uncommitted, hunks: own.map(({ id }) => id), diff: listing(file, own, context) }];
  });
}
