// A plan's open questions: those that its documents raise and no drafter dropped, and those that drafters asked.
import { digest } from '../../core/digest.js';
import type { Question } from '../../evidence/requirements/types.js';
import { withoutDismissed } from '../identity/dismissed.js';
import { hashedWords } from '../identity/wording.js';
import type { Citation, QuestionEntry, Ruling } from '../ledger/schema.js';
import type { Proof } from './coverage.js';
import type { Gathered } from './gathered.js';
import type { PlannedCase } from './view.js';

/** A built-in question. `ref` names it in a brief, and `about` in a ruling. */
export interface RuledQuestion {
  ref: string;
  about: string;
  item: Question;
}

export function ruledQuestions(questions: Question[]): RuledQuestion[] {
  return questions.map((item, index) => {
    const twins = questions.slice(0, index).filter(({ kind, quote }) => kind === item.kind && quote === item.quote);
    return { ref: `Q#${index + 1}`, about: digest(`${item.kind} ${twins.length} ${hashedWords(item.quote)}`), item };
  });
}

export function standingQuestions(
  builtIn: RuledQuestion[],
  gathered: Gathered,
  { rulings = [], questions = [] }: { rulings?: Ruling[]; questions?: QuestionEntry[] } = gathered.feature.ledger ?? {},
): Question[] {
  const dropped = new Set(rulings.filter(({ reason }) => reason !== undefined).map(({ about }) => about));
  const dismissed = new Set(gathered.all.filter(({ dismissal }) => dismissal).map(({ requirement }) => requirement.id));
  const asked = builtIn.filter(({ about }) => !dropped.has(about)).map(({ item }) => item);
  return [...questions.flatMap((entry) => openQuestion(entry, gathered) ?? []), ...withoutDismissed(asked, dismissed)];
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
    ...(entry.assumption && { assumption: entry.assumption }),
    ...raisedBy,
    kind: conflictsWith ? 'contradiction' : 'open-question',
    conflictsWith,
    requirementIds: entry.keys.flatMap((key) => byKey.get(key)?.requirement.id ?? []),
    blocking: entry.blocking,
  };
}

/** Of its requirements' cases, those that a drafter named, or else all. */
export function blockedBy<Case>(
  { text, blocking }: Question,
  cases: Case[],
  awaitsOf: (testCase: Case) => string[] | undefined,
): Case[] {
  const named = cases.filter((each) => awaitsOf(each)?.includes(text));
  return blocking ? (named.length > 0 ? named : cases) : [];
}

export interface NumberedQuestion {
  /** `Q1` and so on, those that block a P0 case first. */
  label: string;
  question: Question;
  blocks: PlannedCase[];
  isUrgent: boolean;
}

export function numberQuestions(questions: Question[], proof: Proof): NumberedQuestion[] {
  return questions
    .map((question) => {
      const own = new Set(question.requirementIds.flatMap((id) => proof.ownCases(id)));
      const blocks = blockedBy(question, [...own], ({ awaits }) => awaits);
      return { question, blocks, isUrgent: blocks.some(({ priority }) => priority === 'P0') };
    })
    .sort(
      (a, b) => Number(b.isUrgent) - Number(a.isUrgent) || Number(b.question.blocking) - Number(a.question.blocking),
    )
    .map((each, index) => ({ ...each, label: `Q${index + 1}` }));
}
