import { maskSecrets } from '../../core/secrets.js';
import type { Change } from '../../evidence/git/types.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Trace } from './trace/types.js';
import type { Triage } from './triage/index.js';
import { isTestFile } from './triage/kinds.js';
import { isWithheld } from './triage/untracked.js';
import type { ChangeEvidence, ChangePlanInput } from './types.js';

const NO_TRACE: Trace = { sites: [], traced: [], entries: [], tests: [], labels: new Map() };

/** Narrows a change to the hunks to plan, and finds the code's users. */
export async function gatherEvidence(
  workspace: string,
  change: Change,
  { hunks, skipped }: Triage,
  existing: StoredScenario[],
  { intent, appContext }: ChangePlanInput,
): Promise<ChangeEvidence> {
  const paths = new Set(hunks.map(({ file }) => file));
  const files = change.files.filter(({ path }) => paths.has(path));
  const withheld = new Set(change.files.filter(isWithheld).map(({ path }) => path));
  const testPaths = new Set(skipped.flatMap(({ file, reason }) => (reason === 'test' && isTestFile(file) ? file : [])));
  const tests = change.files.filter(({ path, after }) => testPaths.has(path) && !withheld.has(path) && after);
  return {
    ...change,
    workspace,
    files,
    hunks,
    trace:
      hunks.length > 0
        ? await (await import('./trace/index.js')).traceChange(workspace, files, hunks, tests, withheld)
        : NO_TRACE,
    skipped,
    intent: maskSecrets(intent ?? '').trim() || undefined,
    appContext: maskSecrets(appContext ?? '').trim() || undefined,
    existing: existing.filter(({ outdated }) => !outdated),
  };
}
