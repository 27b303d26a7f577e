import type { Site, Trace } from '../../trace/types.js';
import { changedConditions } from './conditions.js';
import { changedEntries } from './entries.js';
import type { Finding, Rule } from './finding.js';
import { changedLabels } from './labels.js';
import { changedValues } from './values.js';

const RULES: Rule[] = [changedEntries, changedConditions, changedLabels, changedValues];

export function findingsAt(site: Site, trace: Trace): Finding[] {
  return RULES.flatMap((rule) => rule(site, trace));
}
