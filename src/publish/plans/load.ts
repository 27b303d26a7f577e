import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { isSystemError, ProofplanError } from '../../core/errors.js';
import { isInside, workspacePath } from '../../core/workspace.js';
import { cachedEvidence } from '../../evidence/requirements/cached.js';
import type { ExtractOptions } from '../../evidence/requirements/extract.js';
import { featureFolder } from '../../store/features.js';
import { ledgerPath, readLedger } from '../../store/ledger/index.js';
import type { Ledger } from '../../store/ledger/schema.js';
import { type Gathered, joinToFeature, type Places } from '../../store/state/gathered.js';
import type { Problem } from '../check/types.js';

export interface AllowOptions {
  /** Files or folders outside the workspace that a plan's documents may be read from. */
  allow?: string[];
}

export interface ReadingPlaces extends Places, AllowOptions {}

/** Reads a planned feature's ledger and its documents again. What stands in the way is a problem, not an error. */
export async function loadFeature(
  name: string,
  places: ReadingPlaces,
  options: ExtractOptions = { ask: false },
): Promise<Gathered | Problem[]> {
  const { workspace, plans } = places;
  const folder = featureFolder(plans, name);
  const source = { file: workspacePath(workspace, ledgerPath(folder)) };
  let ledger: Ledger | undefined;
  try {
    ledger = readLedger(folder);
    if (!ledger) return [];
    const paths = ledger.sources.map((file) => resolve(workspace, file));
    const guard = (path: string) => refuseOutside(path, places);
    paths.forEach(guard);
    const missing = ledger.sources.filter((file) => !existsSync(resolve(workspace, file)));
    if (missing.length > 0) {
      const mend = 'If it moved, run proofplan plan on its new path.';
      return missing.map((file) => ({ kind: 'missing-source', message: `${file} does not exist. ${mend}`, source }));
    }
    const reading = { ...options, guard, columns: ledger.columns, firstRelease: ledger.version === 1 };
    const evidence = await cachedEvidence(paths, workspace, reading);
    return await joinToFeature(evidence, { name, title: ledger.title, folder, ledger }, places, 'check');
  } catch (error) {
    const isOurs = error instanceof ProofplanError;
    // An old proofplan can say nothing about a newer ledger, and must not blame the plan.
    if (isOurs ? error.code === 'LEDGER_TOO_NEW' : !isSystemError(error)) throw error;
    const cause = isOurs ? `${error.message} ${error.nextStep}` : String(error);
    const message = cause.replace(ledgerPath(folder), () => source.file);
    return [{ kind: ledger ? 'unreadable-source' : 'malformed', message, source }];
  }
}

// Anyone who can change a ledger could otherwise have a file of this machine quoted in a log or to an agent.
function refuseOutside(path: string, { workspace, allow = [] }: ReadingPlaces): void {
  if ([workspace, ...allow].some((folder) => isInside(folder, path))) return;
  throw new ProofplanError(
    'OUTSIDE_WORKSPACE',
    `The ledger names ${workspacePath(workspace, path)}, which lies outside the workspace or links to a place outside it.`,
    `If that is the plan's spec, add --allow ${JSON.stringify(relative('.', path))}.`,
  );
}
