import { groupsOf } from '../../../core/group-by.js';
import { CONTEXT_LABEL } from '../../../store/cases/types.js';
import type { CaseIdea } from '../../../techniques/case.js';

type Detail = (idea: CaseIdea) => string | undefined;

/** Folds the parts of one scenario into one case, and gives every case a title of its own. */
export function distinctCases(ideas: CaseIdea[], sectionOf: Detail): CaseIdea[] {
  const once = groupsOf(ideas, ({ requirementIds, purpose }) => `${requirementIds[0]} ${purpose}`).map(
    ([first]) => first,
  );
  // A long scenario is several requirements, one for each outcome, but a tester runs it once.
  const runOf = (idea: CaseIdea): string =>
    idea.technique === 'scenario'
      ? JSON.stringify([sectionOf(idea), idea.title, idea.preconditions, idea.steps, idea.testData])
      : `${idea.requirementIds[0]} ${idea.purpose}`;
  const folded = groupsOf(once, runOf).map((parts) => ({
    ...parts[0],
    requirementIds: [...new Set(parts.flatMap(({ requirementIds }) => requirementIds))],
    expectedResult: [...new Set(parts.flatMap(({ expectedResult }) => expectedResult))],
  }));
  return withOwnTitles(folded, sectionOf);
}

/** Titles that are the same get the first detail that tells them all apart. */
function withOwnTitles(ideas: CaseIdea[], sectionOf: Detail): CaseIdea[] {
  const titles = new Map<CaseIdea, string>();
  for (const group of groupsOf(ideas, ({ title }) => title).filter(({ length }) => length > 1)) {
    const details: Detail[] = [
      sectionOf,
      ...(['steps', 'preconditions', 'expectedResult', 'testData'] as const).map((part) => ownLine(group, part)),
      ({ requirementIds }) => requirementIds[0],
      ({ requirementIds, purpose }) => `${requirementIds[0]}, ${purpose}`,
    ];
    const labels = details.map((detail) => group.map(detail)).find((all) => new Set(all).size === all.length);
    for (const [index, idea] of group.entries())
      if (labels?.[index]) titles.set(idea, `${idea.title} (${labels[index]})`);
  }
  return ideas.map((idea) => ({ ...idea, title: titles.get(idea) ?? idea.title }));
}

/** The first line of that part which no other case of the group has. */
function ownLine(group: CaseIdea[], part: 'preconditions' | 'steps' | 'expectedResult' | 'testData'): Detail {
  const uses = new Map<string, number>();
  for (const line of group.flatMap((idea) => idea[part])) uses.set(line, (uses.get(line) ?? 0) + 1);
  return (idea) => idea[part].find((line) => uses.get(line) === 1)?.replace(CONTEXT_LABEL, '');
}
