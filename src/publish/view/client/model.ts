import { groupByEach } from '../../../core/group-by.js';
import type { PageData, PageItem, PageQuestion, PageRequirement } from '../data.js';

export const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

export const cases = data.features.flatMap((feature) => feature.cases);
export const requirements = data.features.flatMap((feature) => feature.requirements);
export const questions = data.features.flatMap((feature) => feature.questions);
export const risks = data.riskPlans.flatMap((plan) => plan.risks.map((risk) => ({ ...risk, plan: plan.title })));
export const currentScenarios = data.scenarios.filter(({ review }) => !review);

/** What a tester is asked to run. */
export const items = [...cases, ...currentScenarios];

const titles = new Map(data.features.map(({ name, title }) => [name, title]));
const casesById = new Map(cases.map((each) => [each.id, each]));
const requirementsByKey = new Map(requirements.map((each) => [`${each.feature}/${each.id}`, each]));
const asked = groupByEach(questions, ({ feature, requirementIds }) => requirementIds.map((id) => `${feature}/${id}`));
const awaited = groupByEach(questions, ({ blocks }) => blocks);

export function casesNamed(ids: string[]): PageItem[] {
  return ids.flatMap((id) => casesById.get(id) ?? []);
}

export function requirementNamed(feature: string, id: string): PageRequirement | undefined {
  return requirementsByKey.get(`${feature}/${id}`);
}

export function requirementsOf({ group, requirementIds }: PageItem): PageRequirement[] {
  return requirementIds.flatMap((id) => requirementNamed(group, id) ?? []);
}

export function questionsAbout({ feature, id }: PageRequirement): PageQuestion[] {
  return asked.get(`${feature}/${id}`) ?? [];
}

export function questionsBlocking({ id }: PageItem): PageQuestion[] {
  return awaited.get(id) ?? [];
}

/** Tells a branch from a feature of the same name. */
export function groupKey({ kind, group }: PageItem): string {
  return kind === 'case' ? group : `changes/${group}`;
}

export function groupTitle({ kind, group }: Pick<PageItem, 'kind' | 'group'>): string {
  return kind === 'case' ? (titles.get(group) ?? group) : `Branch ${group}`;
}
