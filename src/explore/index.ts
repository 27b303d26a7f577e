import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { x } from 'tinyexec';
import { digest } from '../core/digest.js';
import { ProofplanError } from '../core/errors.js';
import { SCHEMA_VERSION } from '../core/json.js';
import { createFile, replaceFile } from '../core/whole-files.js';
import { workspacePath } from '../core/workspace.js';
import { openAsker } from '../drafting/model/ask.js';
import { wordingOf } from '../publish/plans/wording.js';
import { keptInside } from '../store/features.js';
import { findPlaces } from '../store/state/gathered.js';
import { INSTRUCTIONS } from './browser/brief.js';
import { inBrowser } from './browser/index.js';
import { GuardedBrowser } from './browser/launch.js';
import { isHttp, overHttp } from './http/index.js';
import { fileName, ScriptFile } from './scripts.js';
import type { Session } from './session.js';
import { requireListening, siteOf } from './site.js';
import { markExploring, undoKilledRuns } from './status.js';
import { type Subject, selectSubjects } from './subjects.js';
import type { ExploredCase, ExploreOptions, ExploreResult } from './types.js';
import { type Verdict, verdictOf } from './verdict.js';

/** Under `plans/`. It holds the last run's findings, and stays out of git. */
const RUN_FOLDER = '_explore';

/** Runs cases against an application, one at a time, and writes a script for each that passes. */
export async function explore(options: ExploreOptions): Promise<ExploreResult> {
  const site = siteOf(options);
  const { workspace, plans } = findPlaces({ root: options.root });
  const folder = keptInside(plans, join(plans, RUN_FOLDER));
  await undoKilledRuns(folder, plans);
  const { subjects, notices } = await selectSubjects(options);
  const findingsFile = join(folder, 'findings.json');
  // An earlier run's passes must not outlive a run that could not start.
  for (const old of [findingsFile, join(folder, 'screenshots')]) rmSync(old, { recursive: true, force: true });
  await requireListening(site);
  createFile(join(folder, '.gitignore'), '*\n');

  const asker = await openAsker(options);
  const browser = new GuardedBrowser(site, options.headed);
  const reset = () => resetData(options.reset);
  const session: Session = { options, site, workspace, folder, browser, asker, reset, notices, scripts: [] };
  const cases: ExploredCase[] = [];
  const findings: object[] = [];
  try {
    for (const subject of subjects) {
      const explored = await exploreOne(subject, session);
      cases.push(explored);
      findings.push(...findingsOf(subject, explored));
      options.onCase?.(explored);
    }
  } finally {
    await browser.close();
    await asker?.close();
  }
  const tester = `proofplan explore${asker ? ` (${asker.name})` : ''}`;
  replaceFile(findingsFile, `${JSON.stringify({ schemaVersion: SCHEMA_VERSION, tester, findings }, null, 2)}\n`);
  const count = (result: string) => cases.filter((each) => each.result === result).length;
  return {
    totals: { pass: count('pass'), fail: count('fail'), blocked: count('blocked') },
    findingsFile: workspacePath(workspace, findingsFile),
    scripts: session.scripts,
    notices: [...notices, ...browser.notices()],
    ...(cases.some(({ brief }) => brief) && { instructions: INSTRUCTIONS }),
    cases,
  };
}

async function exploreOne(subject: Subject, session: Session): Promise<ExploredCase> {
  const { id, file, obstacle, planned } = subject;
  const { options, site, workspace, folder } = session;
  const title = site.secrets.named(subject.title);
  const before = planned?.testCase.status.replace('exploring', 'pending') ?? 'pending';
  if (obstacle) return { id, title, result: 'blocked', status: planned?.testCase.status ?? before, message: obstacle };

  const scriptFile = new ScriptFile(subject, options.out);
  const finish = planned && (await markExploring(file, id, before, folder));
  let status = scriptFile.isCurrent && !planned ? 'scripted' : before;
  let verdict: Verdict | undefined;
  try {
    const running = (isHttp(subject) ? overHttp : inBrowser)(subject, session, scriptFile.isCurrent);
    verdict = await untilAborted(running, options.signal).catch((error) => verdictOf(error));
    status = keepScript(scriptFile, verdict, status, session);
  } finally {
    await finish?.(status, verdict?.selectors);
  }
  const { script: _script, selectors: _selectors, screenshot, ...said } = verdict;
  // A recording keeps only the path, at which a later run must not put another picture.
  const picture = join(folder, 'screenshots', `${fileName(id)}-${digest(screenshot?.toString('base64') ?? '')}.png`);
  if (screenshot) replaceFile(picture, screenshot);
  const { result, ...rest } = masked(said, session);
  return { id, title, result, status, ...rest, ...(screenshot && { screenshot: workspacePath(workspace, picture) }) };
}

/** Returns the case's status. */
function keepScript(file: ScriptFile, { script }: Verdict, status: string, session: Session): string {
  const { site, workspace, notices, scripts } = session;
  const shown = workspacePath(workspace, file.path);
  if (file.isEdited) {
    notices.push(`${shown} was edited, so it was neither run nor replaced.`);
    return status;
  }
  if (!script) return file.removeIfOutdated() && status === 'scripted' ? 'pending' : status;
  file.write(script, site, workspace);
  scripts.push(shown);
  return 'scripted';
}

function masked(verdict: Omit<Verdict, 'screenshot'>, { site }: Session): Omit<Verdict, 'screenshot'> {
  const given = Object.entries(verdict).filter(([, value]) => value !== undefined && value !== '');
  const pairs = given.map(([key, value]) => [
    key,
    typeof value === 'string' && key !== 'result' ? site.secrets.masked(value) : value,
  ]);
  return Object.fromEntries(pairs);
}

function findingsOf({ id, steps, scenario, planned }: Subject, explored: ExploredCase): object[] {
  const { result: status, step, message, expected, seen, notChecked } = explored;
  const source = scenario ?? planned?.testCase;
  const base = {
    [scenario ? 'scenarioId' : 'caseId']: id,
    recordedAt: new Date().toISOString(),
    wording: source && wordingOf(source),
  };
  const screenshot = explored.screenshot && `screenshots/${basename(explored.screenshot)}`;
  const description = message ?? 'Every expected result was seen.';
  const passed = steps.filter(
    ({ number }) => scenario && (status === 'pass' || (status === 'fail' && number < (step ?? 0))),
  );
  return [
    ...passed.map(({ number }) => ({
      ...base,
      status: 'pass',
      step: number,
      description: 'The step was carried out.',
    })),
    { ...base, status, step, description, expected, seen, screenshot, notChecked },
  ];
}

async function resetData(command: string | undefined): Promise<void> {
  if (!command) return;
  const { exitCode } = await x(command, [], { timeout: 300_000, nodeOptions: { shell: true, stdio: 'ignore' } });
  if (exitCode === 0) return;
  throw new ProofplanError(
    'RESET_FAILED',
    `The --reset command ended with code ${exitCode}.`,
    'Run it alone to see why.',
  );
}

function untilAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = () =>
      reject(new ProofplanError('INTERRUPTED', 'The run was stopped.', 'Run it again. The scripts so far are kept.'));
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}
