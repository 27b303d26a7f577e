import { maskSecrets } from '../../drafting/secrets.js';
import { splitLines } from '../../evidence/git/hunks.js';
import type { Change, ChangedFile, Hunk } from '../../evidence/git/types.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Trace } from './trace/types.js';
import type { Triage } from './triage/index.js';
import type { ChangeEvidence, ChangePlanInput } from './types.js';

const NO_TRACE: Trace = { sites: [], traced: [], entries: [], labels: new Map() };

/** Narrows a change to the hunks to plan, masks secrets before any drafter sees them, and finds the code's users. */
export async function gatherEvidence(
  workspace: string,
  change: Change,
  { hunks, skipped }: Triage,
  existing: StoredScenario[],
  { intent, appContext }: ChangePlanInput,
): Promise<ChangeEvidence> {
  const paths = new Set(hunks.map(({ file }) => file));
  const masked = new Map(change.files.filter(({ path }) => paths.has(path)).map((file) => [file.path, maskFile(file)]));
  const files = [...masked.values()].map(({ file }) => file);
  const open = hunks.flatMap((hunk) => masked.get(hunk.file)?.maskHunk(hunk) ?? []);
  return {
    ...change,
    workspace,
    commits: change.commits.map((commit) => ({ ...commit, message: maskSecrets(commit.message) })),
    files,
    hunks: open,
    trace: open.length > 0 ? await (await import('./trace/index.js')).traceChange(workspace, files, open) : NO_TRACE,
    skipped,
    intent: maskSecrets(intent ?? '').trim() || undefined,
    appContext: maskSecrets(appContext ?? '').trim() || undefined,
    existing,
  };
}

// A hunk's lines are taken from the masked file, since one line of a private key does not look like a secret.
function maskFile(original: ChangedFile) {
  const [before, after] = [original.before, original.after].map((text) => text && maskSecrets(text));
  const [oldLines, lines] = [splitLines(before ?? ''), splitLines(after ?? '')];
  const maskHunk = <Some extends Hunk>(hunk: Some): Some => ({
    ...hunk,
    removed: oldLines.slice(hunk.oldLine - 1, hunk.oldLine - 1 + hunk.removed.length),
    added: lines.slice(hunk.line - 1, hunk.line - 1 + hunk.added.length),
  });
  return { file: { ...original, before, after, hunks: original.hunks.map(maskHunk) }, maskHunk };
}
