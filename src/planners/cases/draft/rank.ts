import type { Requirement } from '../../../evidence/requirements/types.js';
import type { CaseIdea } from '../../../techniques/case.js';
import type { DraftCase } from '../types.js';

export function rankCases(ideas: CaseIdea[], requirements: Requirement[]): DraftCase[] {
  const byId = new Map(requirements.map((requirement) => [requirement.id, requirement]));
  return ideas.map((idea) => ({
    ...idea,
    priority: byId.get(idea.requirementIds[0] ?? '')?.priority ?? (idea.path === 'main' ? 'P1' : 'P2'),
    type: idea.type ?? (idea.boundary ? 'Boundary' : idea.path === 'error' ? 'Negative' : 'Functional'),
    category: idea.category ?? 'E2E',
    smoke: false,
  }));
}
