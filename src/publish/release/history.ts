import { ProofplanError } from '../../core/errors.js';
import { listedFirst } from '../../core/lists.js';
import { type BuildFiles, buildNamed, listBuilds } from '../../store/runs/builds.js';
import { readRecordings, readWaivers } from '../../store/runs/files.js';
import type { Stored, Waiver } from '../../store/runs/schema.js';
import type { Places } from '../../store/state/gathered.js';
import { BuildResults } from './standing.js';
import type { ReleaseOptions } from './types.js';

/** Older builds are not opened, so that a long history costs no time. */
const BUILDS_READ = 20;
const BUILDS_NAMED = 5;

export interface History {
  /** Oldest first, ending with the one to judge. There are none while nothing is recorded or named. */
  builds: BuildResults[];
  since?: BuildResults;
  waivers: Stored<Waiver>[];
  /** The names of all that have a recording. */
  recorded: string[];
}

export function readHistory(places: Places, { build, since }: Pick<ReleaseOptions, 'build' | 'since'>): History {
  const all = listBuilds(places.plans);
  const recorded = all.filter(({ recordings }) => recordings.length > 0);
  const names = recorded.map(({ name }) => name);
  const judged = build === undefined ? recorded.at(-1) : buildNamed(all, build);
  const before = judged && recorded.includes(judged) ? recorded.slice(0, recorded.indexOf(judged)) : recorded;
  const base = since === undefined ? before.at(-1) : recordedBuild(recorded, since);
  if (!judged) return { builds: [], waivers: [], recorded: names };
  const latest = before.slice(1 - BUILDS_READ);
  const earlier = recorded.filter((each) => each !== judged && (each === base || latest.includes(each)));
  const builds = [...earlier, judged].map((each) => new BuildResults(each.name, readRecordings(each, places)));
  return {
    builds,
    since: builds.find(({ name }) => name === base?.name),
    waivers: readWaivers(judged, places),
    recorded: names,
  };
}

function recordedBuild(recorded: BuildFiles[], name: string): BuildFiles {
  const build = buildNamed(recorded, name);
  if (recorded.includes(build)) return build;
  const hint = recordedHint(recorded.map((each) => each.name));
  throw new ProofplanError('BUILD_NOT_FOUND', `Nothing is recorded for build ${name}.`, hint);
}

export function recordedHint(names: string[]): string {
  return names.length > 0
    ? `The recorded builds are ${listedFirst(names.toReversed(), BUILDS_NAMED)}.`
    : 'Store results with `proofplan record <results> --build <name>`.';
}
