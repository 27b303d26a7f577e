import type { Question } from '../../evidence/requirements/types.js';
import type { Tracking } from './types.js';

/** Indexes the requirements that are not dismissed. */
export function assemble(tracking: Omit<Tracking, 'evidence' | 'byKey' | 'byId' | 'parents'>): Tracking {
  const { byRules, all } = tracking;
  const dismissed = new Set(all.filter(({ dismissal }) => dismissal).map(({ requirement }) => requirement.id));
  const tracked = all
    .filter(({ dismissal }) => !dismissal)
    .map((each) =>
      dismissed.has(each.requirement.parentId ?? '')
        ? { ...each, requirement: { ...each.requirement, parentId: undefined } }
        : each,
    );
  return {
    ...tracking,
    evidence: {
      ...byRules,
      requirements: tracked.map(({ requirement }) => requirement),
      questions: withoutDismissed(byRules.questions, dismissed),
    },
    byKey: new Map(tracked.map((each) => [each.key, each])),
    byId: new Map(tracked.map((each) => [each.requirement.id, each])),
    parents: new Set(tracked.flatMap(({ requirement }) => requirement.parentId ?? [])),
  };
}

/** A question that is only about dismissed statements goes with them. */
export function withoutDismissed(questions: Question[], dismissed: Set<string>): Question[] {
  return questions.flatMap((question) => {
    const requirementIds = question.requirementIds.filter((id) => !dismissed.has(id));
    return requirementIds.length === 0 && question.requirementIds.length > 0 ? [] : { ...question, requirementIds };
  });
}

/** The tracking less the requirements that only the ledger holds to, unless a case or a drafter still has a use for them. */
export function withoutUnread(tracking: Tracking, traced: ReadonlySet<string>): Tracking {
  const all = tracking.all.filter(
    ({ key, requirement, isUnread, addedBy, dismissal }) =>
      !isUnread || addedBy || dismissal || traced.has(key) || tracking.parents.has(requirement.id),
  );
  return assemble({ ...tracking, all });
}
