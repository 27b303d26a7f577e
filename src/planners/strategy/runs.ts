import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { oneLine } from '../../core/text.js';
import type { Test } from '../../evidence/code/tests/types.js';
import type { Codebase, Span } from '../../evidence/code/types.js';
import { gitAnswer } from '../../evidence/git/run.js';
import type { ReportFile } from '../../evidence/results/files.js';
import type { Joined } from '../../evidence/results/join/types.js';
import type { FileCoverage } from '../../evidence/results/lcov.js';
import { combineOutcomes } from '../../evidence/results/outcome.js';
import type { Decision, Scope } from './types.js';

/** What the given reports of test runs and coverage say. */
export interface Runs {
  /** `stale` is why a report says nothing about the code as it is now. */
  reports: { file: string; stale?: string }[];
  stateOf(test: Test): Pick<Decision, 'state' | 'stateReason'> & { flaky?: boolean };
  /** Current coverage shows that no test ran the last measured line of the span. */
  neverRan(span: Span): boolean;
}

const COMMIT =
  /"(?:commit|gitCommit"\s*:\s*\{[^{}]*?"hash|commitHash|sha)"\s*:\s*"([0-9a-f]{7,40})"|<property name="[^"]*(?:commit|sha)[^"]*" value="([0-9a-f]{7,40})"/i;
/** JUnit's timestamps have no time zone, so they may be this far out. */
const ZONE_SLACK = 14 * 60 * 60 * 1000;
const STARTED = /\btimestamp="([^"]+)"|"startTime"\s*:\s*"([^"]+)"/;
const LONGEST_MESSAGE = 120;

export async function readRuns(
  paths: string[],
  code: Codebase,
  scope: Pick<Scope, 'head' | 'dirtyFiles'>,
): Promise<Runs> {
  const { joined, coverage, files } =
    paths.length === 0 ? { joined: [], coverage: [], files: [] } : await readJoined(paths, code);
  const reports = await Promise.all(
    files.map(async ({ path, report }) => ({ file: report, stale: await whyStale(path, code, scope) })),
  );
  const stale = new Map(reports.map((report) => [report.file, report.stale]));
  // Of tests that a report cannot tell apart, none is proved or blamed.
  const byTest = groupBy(joined, ({ tests, unsure }) => {
    const [key, rival] = new Set(tests.map(keyOf));
    return unsure || rival ? undefined : key;
  });
  const covered = groupBy(coverage, ({ file, report }) => (stale.get(report) ? undefined : file));
  return {
    reports,
    stateOf(test) {
      const own = (byTest.get(keyOf(test)) ?? []).map(({ result }) => result);
      const current = own.filter(({ report }) => !stale.get(report));
      const outcome = combineOutcomes(current.map((result) => result.outcome));
      if (!outcome)
        return { state: 'UNPROVEN', stateReason: own[0] && `${own[0].report} ${stale.get(own[0].report)}.` };
      const message = current.find((result) => result.outcome === outcome)?.message?.split('\n')[0];
      const stateReason = message && oneLine(message).slice(0, LONGEST_MESSAGE);
      if (outcome === 'flaky') return { state: 'UNPROVEN', stateReason, flaky: true };
      return { state: ({ pass: 'PASS', fail: 'FAIL', skipped: 'BLOCKED' } as const)[outcome], stateReason };
    },
    neverRan({ file, line, endLine }) {
      const files = covered.get(file) ?? [];
      const lines = Array.from({ length: endLine - line }, (_, back) => endLine - back);
      const hits = files.map((one) => lines.map((at) => one.lines.get(at)).find((count) => count !== undefined));
      return hits.length > 0 && hits.every((count) => count === 0);
    },
  };
}

async function readJoined(
  paths: string[],
  code: Codebase,
): Promise<{ joined: Joined[]; coverage: FileCoverage[]; files: ReportFile[] }> {
  const { reportFiles } = await import('../../evidence/results/files.js');
  const { readReportFiles } = await import('../../evidence/results/read.js');
  const { joinResults } = await import('../../evidence/results/join/index.js');
  const { workspace } = code;
  const { results, coverage, reports } = readReportFiles(reportFiles(paths, workspace), workspace, { lcov: true });
  return { joined: results.length > 0 ? (await joinResults(results, code)).joined : [], coverage, files: reports };
}

function keyOf({ file, line, title }: Pick<Test, 'file' | 'line' | 'title'>): string {
  return `${file}:${line}:${title}`;
}

async function whyStale(
  path: string,
  code: Codebase,
  { head, dirtyFiles }: Pick<Scope, 'head' | 'dirtyFiles'>,
): Promise<string | undefined> {
  const text = readFileSync(path, 'utf8');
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
