import { resolve } from 'node:path';
import { findWorkspace, type WorkspaceOptions } from '../../core/workspace.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import { plansFolder } from '../features.js';
import { Passages } from '../identity/passages.js';
import type { TrackMode } from '../identity/reconcile.js';
import { track } from '../identity/track.js';
import type { Tracking } from '../identity/types.js';
import { ledgerPath } from '../ledger/index.js';
import type { Ledger } from '../ledger/schema.js';

export interface FeatureOptions extends WorkspaceOptions {
  /** The feature's name. Default: that of the plan which these documents have, else one from their title. */
  feature?: string;
  /** The folder that stands in for `plans/`. */
  out?: string;
  /** The names of a sheet's columns by what they hold, as in `{ requirement: 'Need' }`. A plan remembers them. */
  columns?: Record<string, string>;
}

export interface Places {
  workspace: string;
  plans: string;
}

export interface Feature {
  name: string;
  title: string;
  folder: string;
  ledger?: Ledger;
  /** The ledger's file as it was read, to notice another run's write. */
  ledgerText?: string;
}

/** A feature's documents as they are now, joined to what its ledger remembers. */
export interface Gathered extends Tracking, Places {
  feature: Feature;
  passages: Passages;
  /** The columns of a sheet that were chosen for this plan, by their role. */
  columns?: Record<string, string>;
}

export function findPlaces(options: FeatureOptions): Places {
  const workspace = findWorkspace(options);
  return { workspace, plans: options.out === undefined ? plansFolder(workspace) : resolve(options.out) };
}

export async function joinToFeature(
  found: Evidence,
  feature: Feature,
  places: Places,
  mode: TrackMode,
): Promise<Gathered> {
  const { ledger, folder } = feature;
  const isNewText =
    ledger?.version === 1
      ? await (await import('../text/git-edits.js')).writtenSince(
          ledgerPath(folder),
          ledger.documents,
          places.workspace,
        )
      : undefined;
  return { ...places, feature, ...track(found, ledger, mode, isNewText), passages: new Passages(found.documents) };
}
