// plans/_runs/<build>/ has a file for each recording and waiver. None is ever changed, so git has nothing to merge.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { groupsOf } from '../../core/group-by.js';
import { keyOf } from '../../evidence/results/case-ids.js';
import { sameName } from '../cases/ids.js';
import { featureNameFault, keptInside } from '../features.js';

export const WAIVER_PREFIX = 'waiver-';

/** A build's files, by path. */
export interface BuildFiles {
  name: string;
  recordings: string[];
  waivers: string[];
}

export function runsFolder(plans: string): string {
  return keptInside(plans, join(plans, '_runs'));
}

/** In the order of their first recordings, which the files' names tell. No file is opened. */
export function listBuilds(plans: string): BuildFiles[] {
  const runs = runsFolder(plans);
  const folders = existsSync(runs) ? readdirSync(runs, { withFileTypes: true }) : [];
  const files = folders
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .flatMap(({ name: build }) =>
      readdirSync(keptInside(runs, join(runs, build)))
        .filter((name) => /^[^.].*\.json$/.test(name))
        .map((name) => ({ build, name, path: join(runs, build, name), isWaiver: name.startsWith(WAIVER_PREFIX) })),
    )
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return groupsOf(files, ({ build }) => keyOf(build)).map((own) => ({
    name: own[0].build,
    recordings: own.filter(({ isWaiver }) => !isWaiver).map(({ path }) => path),
    waivers: own.filter(({ isWaiver }) => isWaiver).map(({ path }) => path),
  }));
}

/** The build of that name, which has no files if it is new. */
export function buildNamed(builds: BuildFiles[], name: string): BuildFiles {
  checkBuildName(name);
  return builds.find((each) => sameName(each.name, name)) ?? { name, recordings: [], waivers: [] };
}

/** A build names a folder as a feature does, and a version may also have a plus. */
export function checkBuildName(name: string): void {
  if (typeof name === 'string' && !name.startsWith('+') && !featureNameFault(name.replaceAll('+', 'x'))) return;
  throw new ProofplanError(
    'BAD_BUILD',
    `${JSON.stringify(name)} cannot name a build, whose name is also that of a folder.`,
    'Start with a letter or digit, and use only those, "-", "_", "+" and inner dots, as in 1.4.0-rc.2.',
  );
}
