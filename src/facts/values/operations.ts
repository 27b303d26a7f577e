import {
  constraintText,
  operationText,
  partOf,
  responseText,
  securityText,
  testedConstraints,
} from '../../evidence/requirements/readers/formal/openapi.js';
import type { Spec } from '../types.js';
import type { ApiOperation } from './types.js';

/** The operations of each OpenAPI description. The requirement for each of their parts is found again by its text. */
export function readOperations({ documents, requirements }: Spec): ApiOperation[] {
  const ids = new Map(requirements.map(({ text, id }) => [text, id]));
  const seen = new Set<string>();
  return documents
    .flatMap(({ api }) => (api ? [...testedConstraints(api)] : []))
    .flatMap(([operation, { tested }]): ApiOperation[] => {
      const { quote, source, responses, security } = operation;
      const requirementId = ids.get(operationText(operation));
      // A description is often kept as both YAML and JSON.
      if (!requirementId || seen.has(requirementId)) return [];
      seen.add(requirementId);
      const idOf = (text: string): string => ids.get(text) ?? requirementId;
      const responseIds = Object.fromEntries(
        responses.map((each) => [each.status, idOf(responseText(operation, each))]),
      );
      const securityId = security && idOf(securityText(operation, security));
      const constraints = tested.map((each) => ({ ...each, requirementId: idOf(constraintText(operation, each)) }));
      const detailIds = [
        ...Object.values(responseIds),
        ...(securityId ? [securityId] : []),
        ...constraints.map((each) => each.requirementId),
      ];
      const base = { requirementId, quote, source, whole: true, detailIds };
      return [{ kind: 'operation', ...base, operation, part: partOf(operation), responseIds, securityId, constraints }];
    });
}
