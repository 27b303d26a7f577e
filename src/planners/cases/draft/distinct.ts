import { groupsOf } from '../../../core/group-by.js';
import type { CaseIdea } from '../../../techniques/case.js';

/** Keeps the first case of each purpose for a requirement. */
export function distinctCases(ideas: CaseIdea[]): CaseIdea[] {
  return groupsOf(ideas, ({ requirementIds, purpose }) => `${requirementIds[0]} ${purpose}`).flatMap((same) =>
    same.slice(0, 1),
  );
}
