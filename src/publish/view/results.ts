// The results that the page shows: those of the files that were named, else those of the last build.
import type { BuildResults } from '../release/standing.js';
import type { Attributed } from '../results/index.js';
import { resultOfRuns } from '../results/verdict.js';
import type { PageItem } from './data.js';

/** `subject` is an id or a requirement's key, and `wording` the digest of its words now. */
export type PageResults = (subject: string, wording?: string) => Pick<PageItem, 'runs' | 'history' | 'past'>;

export function pageResults(builds: BuildResults[], files?: Attributed): PageResults {
  const last = builds.at(-1);
  return (subject, wording) => {
    const byBuild = builds.map((build) => ({ build, ...build.runsOf(subject, build === last ? wording : undefined) }));
    const runs = files?.runsOf(subject) ?? byBuild.at(-1)?.standing ?? [];
    if (byBuild.every(({ standing }) => standing.length === 0)) return { runs };
    const past = byBuild.flatMap(({ build, standing, replaced }) => {
      const kept = standing.filter(({ outcome }) => (build === last ? files : outcome !== 'pass'));
      return [...replaced, ...kept].map((run) => ({ ...run, build: build.name }));
    });
    return { runs, history: byBuild.map(({ standing }) => resultOfRuns(standing)), past: past[0] && past.reverse() };
  };
}
