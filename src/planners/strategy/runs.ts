import { statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { readText } from '../../core/read-text.js';
import { oneLine } from '../../core/text.js';
import type { Test } from '../../evidence/code/tests/types.js';
import { gitAnswer } from '../../evidence/git/run.js';
import type { Measures, TestName } from '../../evidence/measures/types.js';
import type { ReportFile } from '../../evidence/results/files.js';
import type { Joined } from '../../evidence/results/join/types.js';
import { combineOutcomes } from '../../evidence/results/outcome.js';
import type { TestResult } from '../../evidence/results/types.js';
import type { Repository, Runs } from './evidence.js';
import type { Scope } from './types.js';

type Git = Pick<Scope, 'head' | 'dirtyFiles'>;
type Report = ReportFile & { measures?: Measures };

const COMMIT =
  /"(?:commit|gitCommit"\s*:\s*\{[^{}]*?"hash|commitHash|sha)"\s*:\s*"([0-9a-f]{7,40})"|<property name="[^"]*(?:commit|sha)[^"]*" value="([0-9a-f]{7,40})"/i;
/** JUnit's timestamps have no time zone, so they may be this far out. */
const ZONE_SLACK = 14 * 60 * 60 * 1000;
const STARTED = /\btimestamp="([^"]+)"|"startTime"\s*:\s*"([^"]+)"/;
const LONGEST_MESSAGE = 120;

export async function readRuns(paths: string[], repository: Repository, git: Git): Promise<Runs> {
  const { files, joined, named } = paths.length > 0 ? await readJoined(paths, repository) : { files: [], joined: [] };
  const reports = await Promise.all(
    files.map(async (one) => ({ file: one.report, stale: await whyStale(one, repository, git) })),
  );
  const stale = new Map(reports.map((report) => [report.file, report.stale]));
  const current = files.flatMap(({ report, measures }) => (stale.get(report) ? [] : (measures ?? [])));
  const covered = groupBy(
    current.flatMap(({ coverage = [] }) => coverage),
    ({ file }) => file,
  );
  const byTest = groupBy(joined, certainKey);
  const known = groupBy(repository.inventory.tests, keyOf);
  const testsNamed = (names: TestName[] = []) => [
    ...new Set(names.flatMap((name) => known.get(named?.get(name) ?? '') ?? [])),
  ];
  return {
    reports,
    hasCoverage: covered.size > 0,
    mutants: current.flatMap(({ mutants = [], isFullMatrix = false }) =>
      mutants.map((one) => ({
        ...one,
        isFullMatrix,
        killers: testsNamed(one.killedBy),
        coverers: testsNamed(one.coveredBy),
      })),
    ),
    testsAt: ({ file, line }) =>
      testsNamed(covered.get(file)?.flatMap(({ testsByLine }) => testsByLine?.get(line) ?? [])),
    ran({ file, line, endLine }) {
      const numbers = Array.from({ length: endLine - line + 1 }, (_, more) => line + more);
      const measured = (covered.get(file) ?? []).flatMap(({ lines }) => numbers.flatMap((at) => lines.get(at) ?? []));
      return measured.length > 0 ? measured.includes(true) : undefined;
    },
    stateOf(test) {
      const own = (byTest.get(keyOf(test)) ?? []).map(({ result }) => result);
      const fresh = own.filter(({ report }) => !stale.get(report));
      const outcome = combineOutcomes(fresh.map((result) => result.outcome));
      if (!outcome)
        return { state: 'UNPROVEN', stateReason: own[0] && `${own[0].report} ${stale.get(own[0].report)}.` };
      const message = fresh.find((result) => result.outcome === outcome)?.message?.split('\n')[0];
      const stateReason = message && oneLine(message).slice(0, LONGEST_MESSAGE);
      if (outcome === 'flaky') return { state: 'UNPROVEN', stateReason, flaky: true };
      return { state: ({ pass: 'PASS', fail: 'FAIL', skipped: 'BLOCKED' } as const)[outcome], stateReason };
    },
  };
}

async function readJoined(
  paths: string[],
  { code, project }: Repository,
): Promise<{ files: Report[]; joined: Joined[]; named?: Map<TestName, string | undefined> }> {
  const { reportFiles } = await import('../../evidence/results/files.js');
  const { readReportFiles } = await import('../../evidence/results/read.js');
  const { joinResults } = await import('../../evidence/results/join/index.js');
  const { readMeasures } = await import('../../evidence/measures/read.js');
  const joinAll = async (all: TestResult[]) => (all.length > 0 ? (await joinResults(all, code)).joined : []);
  const given = reportFiles(paths, code.workspace).map(
    (file): Report => ({ ...file, measures: readMeasures(file, project) }),
  );
  const { results, reports } = readReportFiles(
    given.filter(({ measures }) => !measures),
    code.workspace,
  );
  const measured = given.filter(({ measures }) => measures);
  const named = new Map<TestName, string | undefined>();
  for (const { report, measures: { coverage = [], mutants = [] } = {} } of measured) {
    const names = [
      ...new Set([
        ...coverage.flatMap(({ testsByLine }) => [...(testsByLine?.values() ?? [])].flat()),
        ...mutants.flatMap(({ killedBy, coveredBy }) => [...killedBy, ...coveredBy]),
      ]),
    ];
    const found = await joinAll(names.map((name) => ({ ...name, report, outcome: 'pass', caseIds: [], labels: [] })));
    for (const [at, name] of names.entries()) named.set(name, found[at] && certainKey(found[at]));
  }
  return { files: [...reports, ...measured], joined: await joinAll(results), named };
}

/** Of tests that a report cannot tell apart, none is proved or blamed. */
function certainKey({ tests, unsure }: Joined): string | undefined {
  const [key, rival] = new Set(tests.map(keyOf));
  return unsure || rival ? undefined : key;
}

function keyOf({ file, line, title }: Pick<Test, 'file' | 'line' | 'title'>): string {
  return `${file}:${line}:${title}`;
}

async function whyStale(
  { path, measures }: Report,
  { code, project }: Repository,
  { head, dirtyFiles }: Git,
): Promise<string | undefined> {
  if (measures && !measures.coverage?.length && !measures.mutants?.length) return 'measures no file of the workspace';
  const [other] = [...(measures?.sources ?? [])].find(([file, source]) => project.text(file) !== source) ?? [];
  if (other) return `is of another version of ${other}`;
  // A mutation report quotes source code, which may hold anything.
  const text = measures ? '' : readText(path);
  const commit = COMMIT.exec(text)?.slice(1).find(Boolean);
  if (commit && head && !head.commit.startsWith(commit.toLowerCase())) return `is from commit ${commit.slice(0, 7)}`;
  const written = statSync(path).mtimeMs;
  const sources = commit && head ? dirtyFiles.filter((file) => code.files.has(file)) : [...code.files.keys()];
  const newer = sources.find((file) => statSync(join(code.workspace, file)).mtimeMs > written);
  if (newer) return `is older than the last edit of ${newer}`;
  if (commit || !head) return undefined;
  const started = Date.parse(STARTED.exec(text)?.slice(1).find(Boolean) ?? '');
  const committed =
    1000 *
    Number(await gitAnswer(code.workspace, ['show', '--no-patch', '--no-show-signature', '--format=%ct', head.commit]));
  return started + ZONE_SLACK < committed ? 'is from a run before the last commit' : undefined;
}
