import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '../../core/decode.js';
import { isSystemError, ProofplanError } from '../../core/errors.js';
import { workspacePath } from '../../core/workspace.js';
import { CHANGES_FOLDER, keptInside, plansFolder } from '../features.js';
import { patchFile } from '../files.js';
import { parseScenario } from './parse.js';
import { markOutdated } from './patch.js';
import { setAsideHunks } from './summary.js';
import type { StoredScenario } from './types.js';

/** Takes the error of each file that cannot be read, so that the others are still returned. */
type OnDamaged = (error: ProofplanError) => void;

const FILE_NAME = /^scenario-(\d{1,9})\.test\.md$/;

export function scenarioFileName(number: number): string {
  return `scenario-${number}.test.md`;
}

/** The folder that holds one folder for each branch. It need not exist. */
export function changesFolder(workspace: string): string {
  return keptInside(workspace, join(plansFolder(workspace), CHANGES_FOLDER));
}

export function readScenario(workspace: string, path: string): StoredScenario {
  const file = workspacePath(workspace, path);
  return {
    ...parseScenario(decodeText(readBytes(path, file), file), file),
    file,
    plan: basename(dirname(path)),
    number: Number(FILE_NAME.exec(basename(path))?.[1] ?? 0),
  };
}

/** The scenarios of one plan, by number. A folder that does not exist has none. */
export function readPlan(workspace: string, folder: string, onDamaged?: OnDamaged): StoredScenario[] {
  return namesIn(folder)
    .filter((name) => FILE_NAME.test(name))
    .flatMap((name) => {
      try {
        return readScenario(workspace, keptInside(folder, join(folder, name)));
      } catch (error) {
        if (!onDamaged || !(error instanceof ProofplanError)) throw error;
        onDamaged(error);
        return [];
      }
    })
    .sort((a, b) => a.number - b.number);
}

/** The same, for work that makes no sense without a scenario. */
export function requirePlan(workspace: string, folder: string): [StoredScenario, ...StoredScenario[]] {
  const [first, ...rest] = readPlan(workspace, folder);
  if (first) return [first, ...rest];
  const name = workspacePath(workspace, folder) || '.';
  const nextStep = 'Run `proofplan diff` first, or name the folder that it wrote.';
  if (existsSync(folder)) throw new ProofplanError('PLAN_EMPTY', `${name} holds no scenario-N.test.md file.`, nextStep);
  throw new ProofplanError('PLAN_NOT_FOUND', `There is no plan folder ${name}.`, nextStep);
}

/** The ids of the hunks that a plan covers or has set aside. An outdated scenario covers none. */
export function plannedHunks(folder: string, scenarios: StoredScenario[]): Set<string> {
  const covers = scenarios.flatMap((scenario) => (scenario.outdated ? [] : scenario.covers));
  return new Set([...covers.flatMap(({ ids }) => ids), ...setAsideHunks(folder)]);
}

/** Brings each file's mark into line with its scenario's `outdated`. */
export async function saveOutdated(workspace: string, scenarios: StoredScenario[]): Promise<void> {
  for (const { file, outdated = false } of scenarios) {
    const path = resolve(workspace, file);
    if ((readScenario(workspace, path).outdated ?? false) === outdated) continue;
    await patchFile(path, (text) => markOutdated(text, file, outdated)).catch((error) => {
      throw isSystemError(error) ? writeFailed(file, error.message) : error;
    });
  }
}

export function writeFailed(path: string, reason: string): ProofplanError {
  return new ProofplanError(
    'SCENARIO_WRITE_FAILED',
    `Could not write to ${path}: ${reason}.`,
    'No scenario was changed. Check the path, its permissions and the free disk space, and try again.',
  );
}

/** The scenarios of every branch, by plan and then by number. */
export function listScenarios(
  workspace: string,
  changes = changesFolder(workspace),
  onDamaged?: OnDamaged,
): StoredScenario[] {
  return namesIn(changes).flatMap((name) => readPlan(workspace, keptInside(changes, join(changes, name)), onDamaged));
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [];
}

function readBytes(path: string, file: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    if (!isSystemError(cause)) throw cause;
    throw new ProofplanError(
      'SCENARIO_READ_FAILED',
      cause.code === 'ENOENT' ? `${file} does not exist.` : `${file} could not be read: ${cause.message}.`,
      'Check the path and its permissions. A scenario is a file such as plans/changes/<branch>/scenario-1.test.md.',
      { cause },
    );
  }
}
