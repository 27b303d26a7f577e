import { groupBy } from '../../../core/group-by.js';
import type { PageData, PageFeature, PageItem, PageQuestion, PageRequirement } from '../data.js';

export const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

export const cases = data.features.flatMap((feature) => feature.cases);

export const currentScenarios = data.scenarios.filter(({ review }) => !review);

/** What a tester is asked to run. */
export const items = [...cases, ...currentScenarios];

const casesById = new Map(cases.map((each) => [each.id, each]));

const lookups = new Map(
  data.features.map((feature) => {
    const waits = feature.questions.flatMap((question) => question.blocks.map((id) => ({ id, question })));
    const asks = feature.questions.flatMap((question) => question.requirementIds.map((id) => ({ id, question })));
    const requirements = new Map(feature.requirements.map((each) => [each.id, each]));
    return [feature.name, { feature, requirements, waits: groupBy(waits, idOf), asks: groupBy(asks, idOf) }];
  }),
);

function idOf({ id }: { id: string }): string {
  return id;
}

export function casesNamed(ids: string[]): PageItem[] {
  return ids.flatMap((id) => casesById.get(id) ?? []);
}

function featureNamed(name: string): PageFeature | undefined {
  return lookups.get(name)?.feature;
}

export function requirementNamed(feature: string, id: string): PageRequirement | undefined {
  return lookups.get(feature)?.requirements.get(id);
}

export function requirementsOf({ group, requirementIds }: PageItem): PageRequirement[] {
  return requirementIds.flatMap((id) => requirementNamed(group, id) ?? []);
}

export function questionsAbout(feature: string, requirementId: string): PageQuestion[] {
  const links = lookups.get(feature)?.asks.get(requirementId) ?? [];
  return links.map(({ question }) => question);
}

export function questionsBlocking({ group, id }: PageItem): PageQuestion[] {
  const links = lookups.get(group)?.waits.get(id) ?? [];
  return links.map(({ question }) => question);
}

/** Tells a branch from a feature of the same name. */
export function groupKey({ kind, group }: PageItem): string {
  return kind === 'case' ? group : `changes/${group}`;
}

export function groupTitle({ kind, group }: PageItem): string {
  return kind === 'case' ? (featureNamed(group)?.title ?? group) : `Branch ${group}`;
}
