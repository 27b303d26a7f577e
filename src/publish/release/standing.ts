// Which of a build's results stand, once retests have replaced the others.
import { groupBy, groupByEach, groupsOf } from '../../core/group-by.js';
import type { RecordedResult, Recording, Stored } from '../../store/runs/schema.js';
import { type CaseRun, hasFailed, isExplorers, WORST_FIRST } from '../results/verdict.js';

export interface Entry {
  result: RecordedResult;
  recording: Stored<Recording>;
}

/** Equal for two runs of one test. The findings of people on a case are one test, and those of the explorer another. */
export function testKey({ manual, name, file, project, of, by }: RecordedResult, environment?: string): string {
  const test = manual && of ? [isExplorers({ by }), ...Object.keys(of)] : [project, file, name];
  return [environment, ...test].join('\n');
}

/** The results of one build. */
export class BuildResults {
  private readonly entries: Entry[];
  private readonly bySubject: Map<string, Entry[]>;

  constructor(
    readonly name: string,
    readonly recordings: Stored<Recording>[],
  ) {
    this.entries = recordings.flatMap((recording) => recording.results.map((result) => ({ result, recording })));
    this.bySubject = groupByEach(this.entries, ({ result }) => result.requirements ?? Object.keys(result.of ?? {}));
  }

  /** The cases, scenarios and requirements that have a result. */
  subjects(): string[] {
    return [...this.bySubject.keys()];
  }

  /** A run for each test of the subject, and the runs that those replaced. `wording` is the digest of its words now. */
  runsOf(subject: string, wording?: string): { standing: CaseRun[]; replaced: CaseRun[] } {
    const all = this.bySubject.get(subject) ?? [];
    const isEarlier = ({ result }: Entry) => wording !== undefined && result.of?.[subject] !== wording;
    const standing = testsOf(all).flatMap((runs) => {
      const counting = runs.filter((each) => !isEarlier(each) || hasFailed(each.result));
      const latest = latestOf(runs);
      // A pass on other words says nothing against what was seen on today's.
      return (latest && isEarlier(latest) && runs.some((each) => !isEarlier(each)) ? latestOf(counting) : latest) ?? [];
    });
    const toRun = (entry: Entry): CaseRun =>
      isEarlier(entry) ? { ...runOf(entry), earlierWording: entry.result.of?.[subject] } : runOf(entry);
    return { standing: standing.map(toRun), replaced: all.filter((each) => !standing.includes(each)).map(toRun) };
  }

  /** The failures of no case, and the files that no report has, which no later run has settled. */
  strays(): Entry[] {
    const isStray = ({ result }: Entry) => result.fault !== undefined || !(result.of ?? result.requirements);
    const keys = new Set(this.entries.filter(isStray).map(keyOf));
    const reported = new Set(this.entries.flatMap(({ result }) => (result.fault === 'unreported' ? [] : result.file)));
    return testsOf(this.entries.filter((each) => keys.has(keyOf(each))))
      .flatMap((runs) => latestOf(runs) ?? [])
      .filter(isStray)
      .filter(({ result }) => (result.fault === 'unreported' ? !reported.has(result.file) : hasFailed(result)));
  }
}

export function runOf({ result, recording }: Entry): CaseRun {
  const { name, outcome, message, manual, screenshot, at = recording.recordedAt, by = recording.by } = result;
  const project = [result.project, recording.environment].filter(Boolean).join(', ') || undefined;
  return { name, outcome, project, message, manual, screenshot, at, by };
}

function keyOf({ result, recording }: Entry): string {
  return testKey(result, recording.environment);
}

function testsOf(entries: Entry[]): Entry[][] {
  return entries.length === 1 ? [entries] : groupsOf(entries, keyOf);
}

/** Of one test's runs, in the order of recording. A skip replaces no result, and a block replaces no failure. */
function latestOf(runs: Entry[]): Entry | undefined {
  if (runs.length === 1) return runs[0];
  const last = (own: Entry[] = []) =>
    own.reduce((a: Entry | undefined, b) => (!a || replaces(b, a) ? b : a), undefined);
  const kinds = groupBy(runs, ({ result: { outcome } }) =>
    ['skipped', 'blocked'].includes(outcome) ? outcome : 'ran',
  );
  const ran = last(kinds.get('ran'));
  if (ran && hasFailed(ran.result)) return ran;
  return last(runs.filter((each) => each === ran || each.result.outcome === 'blocked')) ?? runs.at(-1);
}

/** Whether `next`, which was recorded no earlier than `standing`, takes its place. */
function replaces({ result: next, recording }: Entry, { result: standing, recording: earlier }: Entry): boolean {
  // Reports that are recorded together are one run, in which two results of one name may be those of two machines.
  const isRetest = recording !== earlier || (next.manual && next.at && standing.at && next.at !== standing.at);
  if (!isRetest) return WORST_FIRST.indexOf(next.outcome) < WORST_FIRST.indexOf(standing.outcome);
  // A failure without a time may have run as late as it was recorded.
  return (next.at ?? recording.recordedAt) >= (standing.at ?? (hasFailed(standing) ? earlier.recordedAt : ''));
}
