import type { Flow, Spec } from './types.js';

/** The requirements whose author wrote them as Given, When and Then. */
export function readScenarios({ requirements }: Spec): Flow[] {
  return requirements.flatMap(({ id, quote, source, name, scenario }): Flow[] =>
    scenario && scenario.when.length > 0 && scenario.outcomes.length > 0
      ? [{ kind: 'flow', requirementId: id, quote, source, whole: true, ...(name && { name }), ...scenario }]
      : [],
  );
}
