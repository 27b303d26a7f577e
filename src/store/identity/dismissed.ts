import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { Question } from '../../evidence/requirements/types.js';
import type { Tracked, Tracking } from './track.js';

/** Indexes the requirements that are not dismissed. */
export function assemble(byRules: Evidence, all: Tracked[], nextRequirement: number): Tracking {
  const dismissed = new Set(all.filter(({ dismissal }) => dismissal).map(({ requirement }) => requirement.id));
  const tracked = all
    .filter(({ dismissal }) => !dismissal)
    .map((each) =>
      dismissed.has(each.requirement.parentId ?? '')
        ? { ...each, requirement: { ...each.requirement, parentId: undefined } }
        : each,
    );
  return {
    byRules,
    all,
    evidence: {
      ...byRules,
      requirements: tracked.map(({ requirement }) => requirement),
      questions: withoutDismissed(byRules.questions, dismissed),
    },
    byKey: new Map(tracked.map((each) => [each.key, each])),
    byId: new Map(tracked.map((each) => [each.requirement.id, each])),
    parents: new Set(tracked.flatMap(({ requirement }) => requirement.parentId ?? [])),
    nextRequirement,
  };
}

/** A question that is only about dismissed statements goes with them. */
export function withoutDismissed(questions: Question[], dismissed: Set<string>): Question[] {
  return questions.flatMap((question) => {
    const requirementIds = question.requirementIds.filter((id) => !dismissed.has(id));
    return requirementIds.length === 0 && question.requirementIds.length > 0 ? [] : { ...question, requirementIds };
  });
}
