import { CONFIG_FILE, configuredPaths, readConfig } from '../../core/config/index.js';
import { ProofplanError } from '../../core/errors.js';
import { sameName } from '../../store/cases/ids.js';
import { textOf } from '../../store/findings/schema.js';
import { checkBuildName } from '../../store/runs/builds.js';
import { addRecording, readRecordings, reportsOfOtherBuilds, withBuild } from '../../store/runs/files.js';
import type { Places } from '../../store/state/gathered.js';
import { noPlans, placesOf, readPlans } from '../plans/read.js';
import { readScenarios } from '../plans/scenarios.js';
import { attributeReports } from '../results/index.js';
import type { ReportedFinding } from '../results/read.js';
import { type ReadFile, readReports } from '../results/read.js';
import { resultOfRuns } from '../results/verdict.js';
import { currentCommit, currentUser } from './origin.js';
import { newResults } from './recording.js';
import { BuildResults } from './standing.js';
import type { RecordOptions, RecordResult } from './types.js';

/** Stores the results of test reports and findings files under a build's name. */
export async function record(named: string[], options: RecordOptions): Promise<RecordResult> {
  const places = placesOf(options);
  checkBuildName(options.build);
  // Unlike `check`, it refuses a configured report that is missing, which may be the one with the failure.
  const paths = named.length > 0 ? named : configuredPaths(places.workspace, readConfig(places.workspace).results);
  if (paths.length === 0) {
    throw new ProofplanError('BAD_USAGE', 'No report was named.', `Name one, or set "results" in ${CONFIG_FILE}.`);
  }
  const given = await readReports(paths, places, options.plans === undefined);
  for (const finding of given.findings) refuseOtherBuild(finding, options.build);
  const plans = await readPlans(places);
  const { stored: scenarios, faults } = readScenarios(places);
  if (plans.length + scenarios.length === 0) throw noPlans(places, undefined, '--plans');
  const attributed = attributeReports(given, plans, scenarios);
  const environment = options.env?.trim() || undefined;
  const by = options.by?.trim() || (await currentUser(places.workspace));
  const commit = await currentCommit(places.workspace);

  const notices = [...attributed.notices, ...faults.map(({ message }) => message)];
  const stored = await withBuild(options.build, places, (build) => {
    const earlier = readRecordings(build, places);
    const { reports, results } = newResults(
      given.files,
      attributed,
      new BuildResults(build.name, earlier),
      environment,
    );
    const isNew = ({ report }: ReadFile) => reports.some(({ file }) => file === report);
    const repeated = given.files.filter((each) => !isNew(each)).map(({ report }) => report);
    if (reports.length === 0) return { build: build.name, file: null, repeated };
    notices.push(...refuseLeftovers(given.files.filter(isNew), build.name, places));
    // The order of a build's recordings must hold even if another machine's clock was ahead.
    const recordedAt = new Date(Math.max(Date.now(), Date.parse(earlier.at(-1)?.recordedAt ?? '0') + 1)).toISOString();
    const timed = results.map((each) => (each.at && each.at > recordedAt ? { ...each, at: recordedAt } : each));
    const file = addRecording(build.name, { recordedAt, commit, by, environment, reports, results: timed }, places);
    return { build: build.name, file, repeated };
  });
  for (const { kind, source, message } of attributed.problems) {
    if (kind === 'unreported-tests') notices.push(`${source?.file}: ${message}`);
  }
  const cases = plans
    .flatMap((plan) => plan.cases.map(({ view: { id } }) => ({ id, result: resultOfRuns(attributed.runsOf(id)) })))
    .filter(({ result }) => result !== 'not-run');
  const problems = attributed.problems.filter(({ kind }) => kind === 'unmatched-result' || kind === 'nothing-ran');
  return { ...stored, results: attributed.counts, cases, problems, notices };
}

function refuseOtherBuild({ build: written, report }: ReportedFinding, build: string): void {
  const tested = textOf(written);
  if (tested === undefined || sameName(tested, build)) return;
  throw new ProofplanError(
    'OTHER_BUILD',
    `${report} holds findings about build ${tested}, and so proves nothing of build ${build}. Nothing was recorded.`,
    `Record it with --build ${tested}. If the tester did try build ${build}, correct "build" in the file.`,
  );
}

/**
 * A report that another build has is that build's run if it gives its time, or if its file has not been written since.
 * Otherwise a new run may have given the same words, and the caller gets a notice.
 */
function refuseLeftovers(files: ReadFile[], build: string, places: Places): string[] {
  const others = reportsOfOtherBuilds(files, build, places);
  return files.flatMap(({ report, digest, ranAt, modifiedAt }) => {
    const same = others.filter((each) => each.digest === digest);
    const owner = same.find((each) => ranAt || (each.file === report && each.modifiedAt === modifiedAt));
    if (!owner)
      return same
        .slice(-1)
        .map((each) => `${report} has the same text as a report of build ${each.build}. It was taken for a new run.`);
    throw new ProofplanError(
      'OTHER_BUILD',
      `${report} was recorded for build ${owner.build}, and so proves nothing of build ${build}. Nothing was recorded.`,
      `Run the tests again, or leave that report out. If it is of build ${build}, first delete ${owner.recording}.`,
    );
  });
}
