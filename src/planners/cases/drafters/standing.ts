import { digest } from '../../../core/digest.js';
import { groupBy } from '../../../core/group-by.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { Fact } from '../../../facts/types.js';
import { hashedWords } from '../../../store/identity/wording.js';
import type { QuestionEntry, Ruling } from '../../../store/ledger/schema.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { type RuledQuestion, ruledQuestions, standingQuestions } from '../../../store/state/questions.js';
import { draftCases } from '../draft/index.js';
import { type Draft, type DraftCase, type Gap, type Origin, originKey } from '../types.js';

/** A case of the built-in drafter. `ref` names it in a brief, and `about` in a ruling. */
export interface RuledCase {
  ref: string;
  about: string;
  item: DraftCase & { origin: Origin };
}

export interface Rules {
  cases: RuledCase[];
  questions: RuledQuestion[];
  gaps: Gap[];
  facts: Fact[];
}

/** The rules see neither additions nor dismissals, so what they derive, and each ref, is the same after any draft. */
export function applyRules({ byRules, all, workspace }: Gathered): Rules {
  const { cases, questions, gaps, facts } = draftCases(byRules, workspace);
  const byId = new Map(all.map((tracked) => [tracked.requirement.id, tracked]));
  const siblings = groupBy(cases, ({ requirementIds }) => requirementIds[0]);
  return {
    cases: cases.map((item) => {
      const [id = ''] = item.requirementIds;
      const origin = { key: byId.get(id)?.key ?? '', purpose: item.purpose };
      const words = item.requirementIds.map((each) => hashedWords(byId.get(each)?.wording ?? ''));
      return {
        ref: id ? `${id}#${(siblings.get(id)?.indexOf(item) ?? 0) + 1}` : item.purpose,
        about: digest([originKey(origin), ...words].join('\n')),
        item: { ...item, origin, drafter: BUILT_IN },
      };
    }),
    facts,
    questions: ruledQuestions(questions),
    gaps: gaps.map((gap) => ({ ...gap, drafter: BUILT_IN })),
  };
}

/** What the rules derive, as drafters have ruled on it, with the drafters' questions whose words still stand. */
export function standingDraft(
  rules: Rules,
  gathered: Gathered,
  decided: { rulings?: Ruling[]; questions?: QuestionEntry[] } = gathered.feature.ledger ?? {},
): Draft {
  const rulings = new Map(decided.rulings?.map((ruling) => [ruling.about, ruling]));
  const isDropped = ({ about }: { about: string }) => rulings.get(about)?.reason !== undefined;
  const dismissed = new Set(gathered.all.filter(({ dismissal }) => dismissal).map(({ requirement }) => requirement.id));
  const present = rules.cases.filter(({ item }) => !dismissed.has(item.requirementIds[0] ?? ''));
  const kept = new Set(present.filter((each) => !isDropped(each)));
  return {
    dropped: new Set(rules.cases.filter((each) => !kept.has(each)).map(({ item }) => originKey(item.origin))),
    cases: [...kept].map(({ item, about }) => ({
      ...item,
      requirementIds: item.requirementIds.filter((id) => !dismissed.has(id)),
      priority: rulings.get(about)?.priority ?? item.priority,
      smoke: rulings.get(about)?.smoke ?? item.smoke,
    })),
    gaps: rules.gaps,
    questions: standingQuestions(rules.questions, gathered, decided),
    setAside: [...present, ...rules.questions].filter(isDropped).flatMap(({ about }) => rulings.get(about) ?? []),
  };
}

/** Names a drafter's question in a brief. */
export function askedRef({ text }: QuestionEntry): string {
  return `Q#${digest(text).slice(0, 6)}`;
}
