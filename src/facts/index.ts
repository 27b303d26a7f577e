import { readConditionals } from './conditionals.js';
import { readEnvironments } from './environments.js';
import { readPermissions } from './permissions.js';
import { readRuleRows } from './rule-rows.js';
import { readScenarios } from './scenarios.js';
import { readTransitions } from './transitions.js';
import type { Fact, FactReader, Spec } from './types.js';

const READERS: FactReader[] = [
  readScenarios,
  readConditionals,
  readRuleRows,
  readTransitions,
  readPermissions,
  readEnvironments,
];

export function readFacts(spec: Spec): Fact[] {
  return READERS.flatMap((read) => read(spec));
}
