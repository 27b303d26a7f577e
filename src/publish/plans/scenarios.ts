import { join } from 'node:path';
import { CHANGES_FOLDER, keptInside } from '../../store/features.js';
import { listScenarios } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { Places } from '../../store/state/gathered.js';
import type { Problem } from '../check/types.js';

export interface Scenarios {
  stored: StoredScenario[];
  /** One for each file that cannot be read. */
  faults: Problem[];
}

/** The scenarios of every branch. A run about `only` one feature has none. */
export function readScenarios({ workspace, plans }: Places, only?: string): Scenarios {
  const faults: Problem[] = [];
  if (only !== undefined) return { stored: [], faults };
  const stored = listScenarios(workspace, keptInside(plans, join(plans, CHANGES_FOLDER)), ({ message, nextStep }) => {
    faults.push({ kind: 'malformed', message: `${message} ${nextStep}` });
  });
  return { stored, faults };
}
