import { PRIORITIES } from '../../core/priority.js';
import type { PlannedCase } from './view.js';

export interface Stage {
  name: string;
  cases: PlannedCase[];
}

/** The smoke set, then each priority. Within each, cases follow their requirements, and those with none come last. */
export function executionOrder(cases: PlannedCase[], requirementIds: string[]): Stage[] {
  const position = new Map(requirementIds.map((id, index) => [id, index]));
  const place = ({ requirementIds: [id = ''] }: PlannedCase): number => position.get(id) ?? position.size;
  const ordered = cases.toSorted((a, b) => place(a) - place(b));
  return [
    { name: 'Smoke', cases: ordered.filter(({ smoke }) => smoke) },
    ...PRIORITIES.map((name) => ({
      name,
      cases: ordered.filter(({ smoke, priority }) => !smoke && priority === name),
    })),
  ].filter((stage) => stage.cases.length > 0);
}
