import type { Question, Requirement } from '../../../evidence/requirements/types.js';
import type { Gap } from '../types.js';

/** Those of the requirements that can neither pass nor fail until their author answers a question. */
export function findGaps(requirements: Requirement[], questions: Question[]): Gap[] {
  const asked = new Map(
    questions
      .filter(({ blocking, kind }) => blocking && kind !== 'contradiction')
      .flatMap(({ requirementIds, text }) => requirementIds.map((id) => [id, text] as const)),
  );
  return requirements.flatMap(({ id }) => {
    const reason = asked.get(id);
    return reason ? [{ requirementId: id, reason }] : [];
  });
}
