import { filesChangedSince } from '../../evidence/git/change.js';
import { findHunks } from '../../evidence/git/hunks.js';
import { resolveCommit } from '../../evidence/git/repository.js';
import type { Change, ChangedFile } from '../../evidence/git/types.js';
import { plannedHunks } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { cosmeticHunks } from './triage/cosmetic.js';
import { hunkIdsOf } from './triage/index.js';

interface Review {
  /** The scenarios, each with `outdated` as it is now. */
  stored: StoredScenario[];
  /** The hunks that need no new scenario. */
  planned: Set<string>;
}

/** A file as a run saw it, and as it is now that only its comments or layout have changed. */
interface Reformatted {
  seen: ChangedFile;
  now: ChangedFile;
}

/**
 * A scenario stands while each hunk that it covers is still made, against the branch's base or against a commit from
 * which the plan was drafted. It is judged anew on each run, so a revert brings it back.
 */
export async function reviewPlan(
  workspace: string,
  folder: string,
  scenarios: StoredScenario[],
  change: Change,
): Promise<Review> {
  const made = new Set(change.files.flatMap(hunkIdsOf));
  const add = (files: ChangedFile[]) => {
    for (const id of files.flatMap(hunkIdsOf)) made.add(id);
  };
  const inDoubt = () => scenarios.filter(({ covers }) => covers.some(({ ids }) => ids.some((id) => !made.has(id))));
  const changedSince = async (ref: string) => {
    const commit = await resolveCommit(workspace, ref);
    return commit === undefined ? undefined : filesChangedSince(workspace, commit, change.head);
  };

  const lostBases = new Set<string>();
  for (const base of new Set(scenarios.map(({ baseCommit }) => baseCommit))) {
    if (base === change.base.commit || inDoubt().length === 0) continue;
    const files = await changedSince(base);
    if (files) add(files);
    else lostBases.add(base);
  }
  const reformatted: Reformatted[] = [];
  for (const head of new Set(inDoubt().map(({ generatedFromHead }) => generatedFromHead))) {
    reformatted.push(...(await onlyReformatted((await changedSince(head)) ?? [], change.files)));
  }
  add(reformatted.map(({ seen }) => seen));

  const stored = scenarios.map((scenario) => {
    // `diff extend` lists a hunk under its id since `baseCommit` too, which cannot be found once that commit is gone.
    const stands = (ids: string[]) =>
      lostBases.has(scenario.baseCommit) ? ids.some((id) => made.has(id)) : ids.every((id) => made.has(id));
    return { ...scenario, outdated: scenario.covers.some(({ ids }) => ids.length > 0 && !stands(ids)) };
  });
  const planned = plannedHunks(folder, stored);
  for (const { seen, now } of reformatted) {
    const idle = await cosmeticHunks(seen);
    const needed = hunkIdsOf({ ...seen, hunks: seen.hunks.filter((hunk) => !idle.includes(hunk)) });
    if (needed.every((id) => planned.has(id))) for (const id of hunkIdsOf(now)) planned.add(id);
  }
  return { stored, planned };
}

/** `recent` is what changed since a run, and `whole` what the branch changes. */
async function onlyReformatted(recent: ChangedFile[], whole: ChangedFile[]): Promise<Reformatted[]> {
  const byPath = new Map(whole.map((file) => [file.path, file]));
  const found: Reformatted[] = [];
  for (const file of recent) {
    const now = byPath.get(file.path);
    if (!now || file.status !== 'modified' || file.opaque) continue;
    if ((await cosmeticHunks(file)).length < file.hunks.length) continue;
    const hunks = findHunks(now.path, now.before ?? '', file.before ?? '');
    found.push({ seen: { ...now, after: file.before, hunks }, now });
  }
  return found;
}
