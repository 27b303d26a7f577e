import { groupBy } from '../../../core/group-by.js';
import type { Evidence } from '../../../evidence/requirements/evidence.js';
import { blocksAfter } from '../../../evidence/requirements/excerpt.js';
import { subjectsOf } from '../../../evidence/requirements/subjects.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import { readFacts } from '../../../facts/index.js';
import type { Fact } from '../../../facts/types.js';
import type { CaseIdea } from '../../../techniques/case.js';
import { charterCase } from '../../../techniques/charters.js';
import { checklistCase } from '../../../techniques/checklist.js';
import { designCases } from '../../../techniques/index.js';
import { matchTopics, type TopicMatch } from '../../../topics/index.js';
import type { Draft, DraftCase } from '../types.js';
import { withContext } from './context.js';
import { distinctCases } from './distinct.js';
import { findGaps } from './gaps.js';
import { lowered, rankCases } from './rank.js';

const MOST_CHARTERS = 5;
const REQUIREMENTS_PER_CHARTER = 10;

/** The built-in drafter. The same evidence always gives the same draft. */
export function draftCases(evidence: Evidence, workspace?: string): Draft & { facts: Fact[] } {
  const { documents, requirements, questions } = evidence;
  const facts = readFacts(evidence);
  const designed = designCases(facts);
  const open = unsettled(requirements, facts, designed);
  const tested = new Set([
    ...designed.flatMap(({ requirementIds }) => requirementIds),
    ...requirements.flatMap(({ parentId }) => parentId ?? []),
  ]);
  const gaps = findGaps(open, questions);
  const untestable = new Set(gaps.map(({ requirementId }) => requirementId));
  const byId = new Map(requirements.map((requirement) => [requirement.id, requirement]));
  // The outermost heading is the document's title.
  const subjectOf = ({ parentId = '', section }: Requirement) =>
    byId.get(parentId)?.name ?? subjectsOf({ section: section.slice(1) }).at(-1);
  const listed = open
    .filter(({ id }) => !untestable.has(id))
    .map((requirement) => checklistCase(requirement, subjectOf(requirement)));

  const after = blocksAfter(documents);
  const own = groupBy([...listed, ...designed], ({ requirementIds }) => requirementIds[0]);
  const ideas = requirements.flatMap((requirement) =>
    (own.get(requirement.id) ?? []).map((idea) =>
      withContext(idea, requirement, byId.get(requirement.parentId ?? ''), after),
    ),
  );
  const ownerOf = ({ requirementIds: [id = ''] }: CaseIdea) => byId.get(id);
  const distinct = distinctCases(ideas, (idea) => subjectsOf(ownerOf(idea) ?? { section: [] }).at(-1));
  const owned = distinct.flatMap((idea) => {
    const requirement = ownerOf(idea);
    return requirement ? [{ idea, requirement }] : [];
  });
  const topics = matchTopics(documents, { workspace });
  return {
    cases: [...rankCases(owned, topics), ...charters(topics, requirements)],
    gaps: gaps.filter(({ requirementId }) => !tested.has(requirementId)),
    questions,
    facts,
  };
}

/** The requirements that say something which no designed case tests, less those that others detail. */
function unsettled(requirements: Requirement[], facts: Fact[], designed: CaseIdea[]): Requirement[] {
  const tested = new Set(designed.flatMap(({ requirementIds }) => requirementIds));
  const settled = new Set([
    ...facts.flatMap(({ whole, requirementId }) => (whole && tested.has(requirementId) ? requirementId : [])),
    ...facts.flatMap(({ detailIds = [] }) => detailIds.filter((id) => tested.has(id))),
    ...designed.flatMap(({ purpose, requirementIds }) => (purpose === 'stated' ? requirementIds : [])),
  ]);
  const children = groupBy(requirements, ({ parentId }) => parentId);
  return requirements.filter((each) => !settled.has(each.id) && !isDetailedBy(each, children.get(each.id)));
}

/** A story, a lead-in and a rule with scenarios are tested through what is under them. Any other rule says more. */
function isDetailedBy({ text }: Requirement, children: Requirement[] = []): boolean {
  const isOwnRule = /\b(?:shall|must)\b/i.test(text) && !/^As |[:：]$/.test(text);
  return children.length > 0 && (!isOwnRule || children.some(({ scenario }) => scenario));
}

/** One for each of the clearest topics among the sections that hold requirements. It ranks below what they state. */
function charters(topics: TopicMatch[], requirements: Requirement[]): DraftCase[] {
  const room = Math.min(MOST_CHARTERS, Math.ceil(requirements.length / REQUIREMENTS_PER_CHARTER));
  const specified = new Set(requirements.map(({ source, section }) => [source.file, ...section].join('\n')));
  return topics
    .map((match) => ({
      ...match,
      sections: match.sections.filter(({ file, section }) => specified.has([file, ...section].join('\n'))),
    }))
    .filter(({ sections, ideas }) => sections.length > 0 && ideas.length > 0)
    .slice(0, room)
    .map((match) => ({
      ...charterCase(match),
      priority: lowered(match.topic.priority),
      type: match.topic.type,
      category: 'E2E',
      smoke: false,
    }));
}
