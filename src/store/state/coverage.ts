import { groupBy } from '../../core/group-by.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Tracking } from '../identity/types.js';
import type { PlannedCase } from './view.js';

export interface Coverage {
  /** The denominator. A requirement that others detail is covered through them, and is not counted. */
  requirements: number;
  covered: number;
  /** Those of the covered that have a case with steps. The rest are on the checklist. */
  designed: number;
  /** Rounded down, so that 100 means all. */
  percent: number;
  /** Covered, but by no case whose result the documents state. */
  inferredOnly: number;
}

/** A heading that could stand in any requirement. */
const GENERIC_HEADING =
  /^(?:[\d. ]+)?(?:acceptance (?:criteria|scenarios|tests)|scenarios?|criteria|description|details):?$/i;

type Proving = Pick<PlannedCase, 'requirementIds' | 'basis'> & Partial<Pick<PlannedCase, 'depth'>>;

/** Which cases prove which requirements. */
export class Proof<Case extends Proving = PlannedCase> {
  private readonly direct: Map<string, { testCase: Case }[]>;
  private readonly children: Map<string, Requirement[]>;
  private readonly refiners: Map<string, { requirement: Requirement }[]>;
  /** The requirements that count towards coverage. */
  readonly counted: Requirement[];

  constructor(requirements: Requirement[], cases: Case[]) {
    const links = cases.flatMap((testCase) => testCase.requirementIds.map((id) => ({ id, testCase })));
    const refinements = requirements.flatMap((requirement) => requirement.refines.map((id) => ({ id, requirement })));
    this.direct = groupBy(links, ({ id }) => id);
    this.children = groupBy(requirements, ({ parentId }) => parentId);
    this.refiners = groupBy(refinements, ({ id }) => id);
    this.counted = requirements.filter(({ id }) => !this.children.has(id));
  }

  ownCases(id: string): Case[] {
    return this.direct.get(id)?.map(({ testCase }) => testCase) ?? [];
  }

  /** Its own cases and its children's. Failing those, the cases of requirements that say they refine it. */
  cases(id: string): Case[] {
    const below = this.children.get(id)?.flatMap((child) => this.cases(child.id)) ?? [];
    const found = [...this.ownCases(id), ...below];
    const refined = () => this.refiners.get(id)?.flatMap(({ requirement }) => this.ownCases(requirement.id)) ?? [];
    return [...new Set(found.length > 0 ? found : refined())];
  }

  isInferredOnly(id: string): boolean {
    const cases = this.cases(id);
    return cases.length > 0 && cases.every(({ basis }) => basis === 'inferred');
  }

  coverage(requirements = this.counted): Coverage {
    const covered = requirements.filter(({ id }) => this.cases(id).length > 0).length;
    return {
      requirements: requirements.length,
      covered,
      designed: requirements.filter(({ id }) => this.cases(id).some(({ depth }) => depth === 'designed')).length,
      percent: percentOf(covered, requirements.length),
      inferredOnly: requirements.filter(({ id }) => this.isInferredOnly(id)).length,
    };
  }
}

export function percentOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((100 * part) / whole);
}

/** The heading that a reader would look for the requirement under: that of the story which it details. */
export function sectionOf(id: string, tracking: Tracking): string | undefined {
  const tracked = tracking.byId.get(id);
  if (!tracked) return undefined;
  const { parentId, name } = tracked.requirement;
  if (parentId) return sectionOf(parentId, tracking);
  const headings = tracked.section.filter((heading) => !GENERIC_HEADING.test(heading));
  const isOwnTitle = name !== undefined && !tracking.parents.has(id) && headings.at(-1)?.includes(name);
  return (isOwnTitle ? headings.at(-2) : undefined) ?? headings.at(-1);
}
