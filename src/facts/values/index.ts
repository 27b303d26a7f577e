import type { FactReader } from '../types.js';
import { choicesOf } from './choices.js';
import { readEndpoints } from './endpoints.js';
import { readFieldTables } from './field-tables.js';
import { limitsOf } from './limits.js';
import { readOperations } from './operations.js';
import { anyOfsOf, requiredFieldsOf } from './presence.js';
import { type Statement, statementsOf } from './statements.js';
import { targetsOf } from './targets.js';
import type { ValueFact } from './types.js';

/** Limits, allowed values, required fields, targets, endpoints and the operations of an API. */
export const readValues: FactReader = (spec) => [
  ...spec.requirements.flatMap(statementsOf).flatMap(factsOf),
  ...readFieldTables(spec),
  ...readEndpoints(spec),
  ...readOperations(spec),
];

function factsOf(statement: Statement): ValueFact[] {
  const targets = targetsOf(statement);
  if (targets.length > 0) return targets;
  return [...requiredFieldsOf(statement), ...anyOfsOf(statement), ...choicesOf(statement), ...limitsOf(statement)];
}
