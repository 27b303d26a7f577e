import { digest } from '../../../core/digest.js';
import { groupBy } from '../../../core/group-by.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { Question } from '../../../evidence/requirements/types.js';
import { withoutDismissed } from '../../../store/identity/dismissed.js';
import { bareStatement } from '../../../store/identity/wording.js';
import type { Citation, QuestionEntry, Ruling } from '../../../store/ledger/schema.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { draftCases } from '../draft/index.js';
import { type Draft, type DraftCase, type Gap, type Origin, originKey } from '../types.js';

/** A case or a question of the built-in drafter. `ref` names it in a brief, and `about` in a ruling. */
export interface RuledCase {
  ref: string;
  about: string;
  item: DraftCase & { origin: Origin };
}

export interface RuledQuestion {
  ref: string;
  about: string;
  item: Question;
}

export interface Rules {
  cases: RuledCase[];
  questions: RuledQuestion[];
  gaps: Gap[];
}

/** The rules see neither additions nor dismissals, so what they derive, and each ref, is the same after any draft. */
export function applyRules({ byRules, all }: Gathered): Rules {
  const { cases, questions, gaps } = draftCases(byRules);
  const byId = new Map(all.map((tracked) => [tracked.requirement.id, tracked]));
  const siblings = groupBy(cases, ({ requirementIds }) => requirementIds[0]);
  return {
    cases: cases.map((item) => {
      const [id = ''] = item.requirementIds;
      const origin = { key: byId.get(id)?.key ?? '', purpose: item.purpose };
      const words = item.requirementIds.map((each) => bareStatement(byId.get(each)?.wording ?? ''));
      return {
        ref: id ? `${id}#${(siblings.get(id)?.indexOf(item) ?? 0) + 1}` : item.purpose,
        about: digest([originKey(origin), ...words].join('\n')),
        item: { ...item, origin, drafter: BUILT_IN },
      };
    }),
    questions: questions.map((item, index) => {
      const twins = questions.slice(0, index).filter(({ kind, quote }) => kind === item.kind && quote === item.quote);
      return {
        ref: `Q#${index + 1}`,
        about: digest(`${item.kind} ${twins.length} ${bareStatement(item.quote)}`),
        item,
      };
    }),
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
  const asked = rules.questions.filter((question) => !isDropped(question)).map(({ item }) => item);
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
    questions: [
      ...withoutDismissed(asked, dismissed),
      ...(decided.questions ?? []).flatMap((entry) => openQuestion(entry, gathered) ?? []),
    ],
    setAside: [...present, ...rules.questions].filter(isDropped).flatMap(({ about }) => rulings.get(about) ?? []),
  };
}

/** Nothing once the words that raised it have changed. */
export function openQuestion(entry: QuestionEntry, { passages, byKey }: Gathered): Question | undefined {
  const find = (citation: Citation) => {
    const source = passages.locate(citation);
    return source && { quote: citation.quote, source };
  };
  const raisedBy = find(entry.raisedBy);
  const conflictsWith = entry.conflictsWith && find(entry.conflictsWith);
  if (!raisedBy || (entry.conflictsWith && !conflictsWith)) return undefined;
  return {
    text: entry.text,
    ...raisedBy,
    kind: conflictsWith ? 'contradiction' : 'open-question',
    conflictsWith,
    requirementIds: entry.keys.flatMap((key) => byKey.get(key)?.requirement.id ?? []),
    blocking: entry.blocking,
  };
}

/** Names a drafter's question in a brief. */
export function askedRef({ text }: QuestionEntry): string {
  return `Q#${digest(text).slice(0, 6)}`;
}
