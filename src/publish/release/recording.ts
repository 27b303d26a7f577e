// What a new recording keeps of the given reports.
import { maskSecrets } from '../../core/secrets.js';
import type { RecordedResult, Recording } from '../../store/runs/schema.js';
import { wordingOf } from '../plans/wording.js';
import type { Attribution } from '../results/attribution.js';
import type { Attributed } from '../results/index.js';
import type { ReadFile } from '../results/read.js';
import { hasFailed, withoutStack } from '../results/verdict.js';
import { type BuildResults, type Entry, testKey } from './standing.js';

/** Of a runner's message. Its report has the rest, and a tester's note is kept whole. */
const MESSAGE_LENGTH = 500;

/** The reports that are new to the build, and those of their results that are worth keeping. */
export function newResults(
  given: ReadFile[],
  attributed: Attributed,
  build: BuildResults,
  environment?: string,
): Pick<Recording, 'reports' | 'results'> {
  const earlier = build.recordings.filter((each) => each.environment === environment);
  const known = earlier.flatMap(({ reports }) => reports);
  const chosen = given.flatMap(({ report: file, digest, modifiedAt }) => {
    const own = attributed.attributions.filter(({ report }) => report === file);
    const report = { file, digest, modifiedAt };
    if (!known.some((each) => each.digest === digest)) return { report, own };
    // The same words with no time, in another file or in one that has held others since, may be a copy or a new run.
    // Taking them for a copy could hide a failure.
    const latest = [known.findLast((each) => each.file === file), ...(earlier.at(-1)?.reports ?? [])];
    const mayBeNew = latest.every((each) => each?.digest !== digest);
    const failures = own.filter(({ run }) => mayBeNew && hasFailed(run) && !run.at);
    return failures.length > 0 ? { report, own: failures } : [];
  });
  const fresh = [...chosen.flatMap(({ own }) => own), ...attributed.attributions.filter(({ report }) => !report)];
  const results = fresh.flatMap((each) => recorded(each, attributed));
  const reports = chosen.map(({ report }) => report);
  const strays = build.strays().filter(({ recording }) => recording.environment === environment);
  const open = new Set(strays.map(({ result }) => testKey(result)));
  // Most tests of a suite belong to no case. They are kept only while they fail, and for the run that mends them.
  const matters = (result: RecordedResult) =>
    result.of || result.requirements || result.fault || hasFailed(result) || open.has(testKey(result));
  return {
    reports,
    results: [...results.filter(matters), ...strays.flatMap((each) => mended(each, results, reports))],
  };
}

function recorded(attribution: Attribution, { targets }: Attributed): RecordedResult[] {
  const { file, ids, requirements, possibleIds = [], fault } = attribution;
  const { earlierWording, name, message, ...run } = attribution.run;
  const wordingNow = (id: string) => {
    const script = targets.scriptNamed(id);
    return script ? wordingOf(script) : '';
  };
  const wordings = (own: string[]) => Object.fromEntries(own.map((id) => [id, earlierWording ?? wordingNow(id)]));
  // The name of a table's row holds its values, and a recording goes into git.
  const test = { name: maskSecrets(name), file, ...run };
  const result: RecordedResult = {
    ...test,
    of: ids.length > 0 ? wordings(ids) : undefined,
    requirements: requirements?.length ? requirements : undefined,
    message: message && (run.manual ? maskSecrets(message) : withoutStack(message).slice(0, MESSAGE_LENGTH)),
    fault,
  };
  // As in `check`, a skipped test that may be a case's keeps the case from passing.
  const isUnsure = run.outcome === 'skipped' && !fault && possibleIds.length > 0;
  return isUnsure ? [result, { ...test, of: wordings(possibleIds) }] : [result];
}

/** A failure outside any test has no pass of its own. It is mended when what it struck has run again without it. */
function mended(
  { result, recording }: Entry,
  fresh: RecordedResult[],
  reports: Recording['reports'],
): RecordedResult[] {
  if (result.fault !== 'outside-test' || fresh.some((each) => testKey(each) === testKey(result))) return [];
  const ran = fresh.filter(({ outcome, fault, manual }) => outcome !== 'skipped' && !fault && !manual);
  const keys = new Set(ran.map((each) => testKey(each)));
  const struck = recording.results.filter(({ of, manual, outcome }) => of && !manual && outcome !== 'skipped');
  const isWholeRerun =
    struck.length > 0
      ? struck.every((each) => keys.has(testKey(each)))
      : recording.reports.some(({ file }) => reports.some((each) => each.file === file));
  const rerun = ran.find(({ file }) => (result.file ? file === result.file : isWholeRerun));
  return rerun
    ? [{ name: result.name, file: result.file, project: result.project, outcome: 'pass', at: rerun.at }]
    : [];
}
