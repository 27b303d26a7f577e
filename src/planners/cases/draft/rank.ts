import { groupsOf } from '../../../core/group-by.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import { SHALL_OR_MUST } from '../../../language/english.js';
import type { CaseIdea } from '../../../techniques/case.js';
import type { TopicMatch } from '../../../topics/index.js';
import type { DraftCase } from '../types.js';
import { categoryOf, pathOf, typeOf } from './labels.js';

/** A case with the requirement that it belongs to. */
export interface Owned {
  idea: CaseIdea;
  requirement: Requirement;
}

interface Ranked {
  draft: DraftCase;
  requirement: Requirement;
  isLead: boolean;
}

const MOST_SMOKE_CASES = 7;
const P0_SHARE = 1 / 3;

/** Gives each case its priority, type and category, and picks the smoke set. */
export function rankCases(cases: Owned[], topics: TopicMatch[]): DraftCase[] {
  const placed = cases.map(({ idea, requirement }) => ({
    idea: { ...idea, path: pathOf(idea, requirement) },
    requirement,
  }));
  const leads = leadsOf(placed);
  const isCritical = criticalTest(topics);
  const ranked = placed.map((each): Ranked => {
    const { idea, requirement } = each;
    const isLead = leads.has(each);
    const priority = priorityOf(each, isLead || isCritical(requirement));
    const labels = { type: typeOf(idea, requirement), category: categoryOf(idea, requirement) };
    return { requirement, isLead, draft: { ...idea, ...labels, priority, smoke: false } };
  });
  for (const { draft } of crowdedOut(ranked)) draft.priority = 'P1';
  for (const { draft } of smokeSet(ranked)) draft.smoke = true;
  return ranked.map(({ draft }) => draft);
}

export function lowered(priority: Priority, steps = 1): Priority {
  return PRIORITIES[PRIORITIES.indexOf(priority) + steps] ?? 'P3';
}

/** The story or requirement that it details, or else its section. A heading that only names it is no section. */
function groupOf({ requirement: { parentId, source, section, name } }: Pick<Owned, 'requirement'>): string {
  const isOwnTitle = name !== undefined && section.at(-1)?.includes(name);
  return parentId ?? [source.file, ...(isOwnTitle ? section.slice(0, -1) : section)].join('\n');
}

/**
 * Authors put the main flow first, so the first designed case of the usual way leads its group. A line of the checklist
 * says less of what matters, and leads only in a plan with few designed cases.
 */
function leadsOf(cases: Owned[]): Set<Owned> {
  const usual = cases.filter(
    ({ idea, requirement }) => idea.path === 'main' && idea.basis === 'stated' && requirement.kind !== 'non-functional',
  );
  const firsts = groupsOf(usual, groupOf).map(
    (group) => group.find(({ idea }) => idea.depth === 'designed') ?? group[0],
  );
  const designed = firsts.filter(({ idea }) => idea.depth === 'designed');
  return new Set(designed.length * 2 >= firsts.length ? designed : firsts);
}

/** Whether the requirement stands in a passage that is about a topic of the highest priority. */
function criticalTest(topics: TopicMatch[]): (requirement: Requirement) => boolean {
  const sections = topics.filter(({ topic }) => topic.priority === 'P0').flatMap((match) => match.sections);
  const critical = new Set(sections.map(({ file, section }) => [file, ...section].join('\n')));
  return ({ source, section }) => critical.has([source.file, ...section].join('\n'));
}

function priorityOf({ idea, requirement }: Owned, matters: boolean): Priority {
  const { basis, path, depth } = idea;
  const distance = Number(basis === 'inferred') + Number(path === 'rare');
  // The author's priority stands for what the author stated. What is derived from it ranks below.
  if (requirement.priority) return lowered(requirement.priority, idea.purpose === 'stated' ? 0 : distance);
  const obliges = SHALL_OR_MUST.test(requirement.text);
  if (!obliges && /\b(?:MAY|OPTIONAL)\b/.test(requirement.text)) return 'P3';
  const isDemanded = depth === 'designed' || requirement.idOrigin !== 'generated' || obliges;
  const rank = distance + Number(!isDemanded || /\bSHOULD\b/.test(requirement.text)) + Number(!matters);
  return lowered('P0', path === 'edge' ? Math.max(rank, matters && basis === 'stated' ? 1 : 2) : rank);
}

/** The P0 cases beyond a third of the plan. Designed ones stay first, one a group at a time. The author's all stand. */
function crowdedOut(cases: Ranked[]): Ranked[] {
  const top = cases.filter(({ draft }) => draft.priority === 'P0');
  const judged = top.filter(({ requirement }) => !requirement.priority);
  const room = Math.ceil(cases.length * P0_SHARE) - (top.length - judged.length);
  const isListed = ({ draft }: Ranked): number => Number(draft.depth === 'checklist');
  const leadsFirst = judged.toSorted((a, b) => Number(b.isLead) - Number(a.isLead));
  return groupsOf(leadsFirst, groupOf)
    .flatMap((group) => group.map((each, turn) => ({ each, turn })))
    .sort((a, b) => isListed(a.each) - isListed(b.each) || a.turn - b.turn)
    .slice(Math.max(0, room))
    .map(({ each }) => each);
}

/** The first P0 leads, designed ones before lines of the checklist. */
function smokeSet(cases: Ranked[]): Ranked[] {
  const leads = cases.filter(({ isLead, draft }) => isLead && draft.priority === 'P0');
  const designed = leads.filter(({ draft }) => draft.depth === 'designed');
  return (designed.length > 0 ? designed : leads).slice(0, MOST_SMOKE_CASES);
}
