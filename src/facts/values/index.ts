import { codeSpan } from '../../core/markdown.js';
import { plain } from '../../core/text.js';
import type { FactReader } from '../types.js';
import { choicesOf } from './choices.js';
import { endpointOf, endpointSections, pathParameters } from './endpoints.js';
import { readFieldTables } from './field-tables.js';
import { limitsOf } from './limits.js';
import { readOperations } from './operations.js';
import { anyOfsOf, requiredFieldsOf } from './presence.js';
import { type Statement, statementsOf } from './statements.js';
import { targetsOf } from './targets.js';
import type { ValueFact } from './types.js';

/** Limits, allowed values, required fields, targets, endpoints and the operations of an API. */
export const readValues: FactReader = (spec) => {
  const sections = endpointSections(spec);
  const routes = new Map(sections.flatMap(({ route, under }) => under.map(({ id }) => [id, route])));
  const rules = [...spec.requirements.flatMap(statementsOf).flatMap(factsOf), ...readFieldTables(spec, routes)];
  return [
    ...rules.flatMap((fact) => inRequest(fact, routes.get(fact.requirementId))),
    ...sections.map(endpointOf),
    ...readOperations(spec),
  ];
};

/** A rule under an endpoint is tried through it. A path parameter cannot be left out, since that makes another route. */
function inRequest(fact: ValueFact, route: string | undefined): ValueFact[] {
  if (!route || !('given' in fact)) return [fact];
  if (fact.kind === 'required' && pathParameters(route).includes(plain(fact.field))) return [];
  return [{ ...fact, given: [`The request is ${codeSpan(route)}`, ...fact.given] }];
}

function factsOf(statement: Statement): ValueFact[] {
  const targets = targetsOf(statement);
  if (targets.length > 0) return targets;
  return [...requiredFieldsOf(statement), ...anyOfsOf(statement), ...choicesOf(statement), ...limitsOf(statement)];
}
