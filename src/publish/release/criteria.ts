import { readConfig } from '../../core/config/index.js';
import type { Priority } from '../../core/priority.js';
import type { Criterion } from './verdict.js';

/** The priorities at which each state is NO-GO, and whether a plan that no longer fits its spec is. */
type Criteria = Record<Criterion, Priority[]> & { outdatedPlan: boolean };

const DEFAULTS: Criteria = {
  failed: ['P0', 'P1'],
  blocked: ['P0'],
  skipped: ['P0'],
  stale: ['P0'],
  notRun: ['P0'],
  flaky: [],
  uncovered: ['P0'],
  blockingQuestion: ['P0'],
  outdatedPlan: true,
};

export function readCriteria(workspace: string): Criteria {
  return { ...DEFAULTS, ...readConfig(workspace).release };
}
