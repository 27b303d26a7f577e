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
      return [
        {
          kind: 'operation',
          requirementId,
          quote,
          source,
          whole: true,
          operation,
          part: partOf(operation),
          responseIds: Object.fromEntries(responses.map((each) => [each.status, idOf(responseText(operation, each))])),
          ...(security && { securityId: idOf(securityText(operation, security)) }),
          constraints: tested.map((each) => ({ ...each, requirementId: idOf(constraintText(operation, each)) })),
        },
      ];
    });
}
