import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeLeniently } from '../../core/decode.js';
import { ProofplanError } from '../../core/errors.js';
import { createFile } from '../../core/whole-files.js';
import { workspacePath } from '../../core/workspace.js';
import { keptInside } from '../features.js';
import { patchFile } from '../files.js';
import { PLAN_SUFFIX } from './read.js';
import { renderRiskPlan } from './render.js';
import { readStamp, type Stamp } from './stamp.js';
import type { RiskPlan } from './types.js';

export interface PlanPlace {
  workspace: string;
  path: string;
  force: boolean;
}

/** Beside the leading document, under the first name that no other design's plan has. */
export function placeRiskPlan(workspace: string, documents: string[], names: string[], force: boolean): PlanPlace {
  const folder = dirname(resolve(workspace, documents[0] ?? ''));
  const isOthers = (path: string) => {
    const source = existsSync(path) ? readStamp(readSaved(path))?.source : undefined;
    return (
      source !== undefined && !documents.some((file) => basename(file) === source) && existsSync(join(folder, source))
    );
  };
  for (let count = 0; ; count++) {
    const name = names[count] ?? `${names[0]}-${count - names.length + 2}`;
    const path = keptInside(workspace, join(folder, `${name}${PLAN_SUFFIX}`));
    if (isOthers(path)) continue;
    if (existsSync(path)) replaceable(readSaved(path), { workspace, path, force });
    return { workspace, path, force };
  }
}

/** `replacesDrafts` is false for a plan by rule, which must not take the place of a model's or an agent's unasked. */
export async function writeRiskPlan(plan: RiskPlan, place: PlanPlace, replacesDrafts: boolean): Promise<void> {
  const text = renderRiskPlan(plan, { workspace: place.workspace, folder: dirname(place.path) });
  if (createFile(place.path, text)) return;
  // Someone may have edited it while a model was drafting.
  await patchFile(place.path, (saved) => {
    const drafter = replaceable(saved, place)?.drafter;
    if (!place.force && !replacesDrafts && drafter !== plan.drafter) throw drafted(place, drafter);
    return saved.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  });
}

function drafted({ workspace, path }: PlanPlace, drafter?: string): ProofplanError {
  return new ProofplanError(
    'PLAN_EDITED',
    `${workspacePath(workspace, path)} was drafted by ${drafter}, and a plan by rule would lose its risks.`,
    'Pass --draft, --agent or --model again, or pass --force to replace it.',
  );
}

function replaceable(saved: string, { workspace, path, force }: PlanPlace): Stamp | undefined {
  const stamp = readStamp(saved);
  if (force || stamp?.edited === false) return stamp;
  throw new ProofplanError(
    'PLAN_EDITED',
    `${workspacePath(workspace, path)} ${stamp ? 'has been edited since proofplan wrote it' : "exists, and does not have proofplan's stamp"}.`,
    'Rename it to keep it, or pass --force to replace it.',
  );
}

function readSaved(path: string): string {
  return decodeLeniently(readFileSync(path));
}
