import type { Requirement } from '../evidence/requirements/types.js';
import { type Conditional, type Premise, splitConditional } from '../language/conditional.js';
import { SHALL_OR_MUST } from '../language/english.js';
import { masked, wordsOutside } from '../language/masked.js';
import { actionOfGerund, isAction } from '../language/verbs.js';
import { wholeOf } from './base.js';
import { clausesOf, isClause, logicOf } from './logic.js';
import type { Fact, Flow, Logic, Spec } from './types.js';

const EVENT = /^(?:only )?(?:when|whenever|once|after|as soon as)$/;
const EARS = /^(?:WHEN|IF|WHILE|WHERE) /;
/** These words may point outside the sentence. */
const POINTS_BACK = /^(?:it|its|they)\b|\b(?:this|these|those|such|we|you|our|your)\b|^that /i;
const NO_SUBJECT = /^(?:[a-z-]+(?:ing|ed)|in|on|at|under|with|for) /;
/** What it receives comes from outside, and what it is or has is a state. */
const OWN_ACT = /^(?!(?:is|has|receives) )[a-z]+s\b/;
const LOOSE_OUTCOME = /^(?:it|they|this|that|we)\b|\b(?:instead|accordingly|also|can|may|could|might)\b|\bthat$/i;
const NO_PLAIN_OPPOSITE = /[,;]|\b(?:no|not|never|cannot|none|nothing|without|may|can|but|only)\b|n['’]t\b/i;
/** More clauses than this are a list of inputs rather than a rule. */
const MOST_CLAUSES = 8;

/** The sentences that have a trigger or a condition, and the leaves of If/Else lists. */
export function readConditionals({ requirements }: Spec): Fact[] {
  return requirements.flatMap((requirement) => {
    const { english, scenario, row, items, text, branches } = requirement;
    if (scenario || row || items) return [];
    const conditional = splitConditional(text);
    if (!english) return conditional && EARS.test(text) ? foreignFlow(requirement, conditional) : [];
    if (branches) return branches.every(({ clause }) => isSituation(clause)) ? leafFlow(requirement, conditional) : [];
    return conditional && standsAlone(conditional, text) ? (sentenceFact(requirement, conditional) ?? []) : [];
  });
}

function isSituation(clause: string): boolean {
  return !POINTS_BACK.test(masked(clause)) && (isClause(clause) || /^(?:the|an?|no) \S+ \S/i.test(clause));
}

/**
 * A sentence of obligation is a rule by its form. Plain prose uses "if" and "when" for much else, so there each part
 * must be a whole clause that leans on no other sentence.
 */
function standsAlone({ premises, outcome }: Conditional, sentence: string): boolean {
  const isRule = SHALL_OR_MUST.test(masked(outcome));
  if (/^(?:we|you) /i.test(outcome) || (!isRule && LOOSE_OUTCOME.test(masked(outcome)))) return false;
  // What stands before a closing condition may be a mere label, as in "Custom fonts only when needed".
  if (sentence.startsWith(outcome) && !/^(?:the|an?) /i.test(outcome) && !isClause(outcome)) return false;
  return premises.every(({ keyword, text }) => {
    const [first = '', second] = wordsOutside(text);
    const opens = sentence.toLowerCase().startsWith(keyword);
    if (!second || POINTS_BACK.test(masked(text))) return false;
    if (actionOfGerund(first)) return isRule && opens && keyword === 'when';
    if ((isRule && EARS.test(sentence)) || (opens && first === 'I' && isAction(second))) return true;
    if (isClause(text)) return isRule || !/^(?:while|where)$/.test(keyword);
    return isRule && opens && /^(?:when|whenever|if|unless)$/.test(keyword) && /^(?:the|an?|users?)$/i.test(first);
  });
}

function sentenceFact(requirement: Requirement, { premises, outcome, otherwise }: Conditional): Fact | undefined {
  const base = wholeOf(requirement);
  const parts = premises.map(({ text }) => logicOf(text));
  const [only] = parts;
  const logic: Logic =
    parts.length === 1 && only
      ? only
      : { all: parts.flatMap((part) => (typeof part === 'object' && 'all' in part ? part.all : [part])) };
  const count = clausesOf(logic).length;
  const keyword = premises.find((premise) => /^(?:only|unless)/.test(premise.keyword))?.keyword;
  const oneSided = NO_PLAIN_OPPOSITE.test(masked(outcome));
  if (keyword && (premises.length > 1 || oneSided || count > MOST_CLAUSES)) return undefined;
  // To deny a condition, one must know where it ends, and a comma may as well open a remark.
  if ((keyword || otherwise) && clausesOf(logic).some((clause) => masked(clause).includes(','))) return undefined;
  // In plain prose, a lone "unless" as often brings a remedy as a condition.
  if (keyword === 'unless' && count === 1 && !SHALL_OR_MUST.test(masked(outcome))) return undefined;
  const events = premises.filter((premise) => EVENT.test(premise.keyword)).map(({ text }) => text);
  if (!keyword && !otherwise && (count === 1 || count > MOST_CLAUSES)) {
    const given = premises.map(({ text }) => text).filter((text) => !events.includes(text));
    const needsAction = !namesSituation({ premises, outcome });
    return { kind: 'flow', ...base, given, when: events, outcomes: [outcome], needsAction };
  }
  return {
    kind: 'condition',
    ...base,
    logic,
    sense: keyword === 'unless' ? 'unless' : keyword ? 'only if' : 'if',
    outcome,
    ...(otherwise && { otherwise }),
    ...(oneSided && { oneSided }),
    events: events.flatMap((text) => clausesOf(logicOf(text))),
  };
}

/**
 * A rule's trigger is a situation to bring about if it has its own subject, as "displaying amounts" has not. Where that
 * subject is the one with the duty, as in "when the system logs it, the system shall …", nothing says what a tester does.
 */
function namesSituation({ premises, outcome }: Conditional): boolean {
  const duty = SHALL_OR_MUST.exec(masked(outcome));
  const bearer = outcome.slice(0, duty?.index).toLowerCase();
  const isOwnAct = (text: string): boolean =>
    bearer !== '' && text.toLowerCase().startsWith(bearer) && OWN_ACT.test(text.slice(bearer.length));
  const hasSubject = ({ text }: Premise): boolean => !NO_SUBJECT.test(text) || isClause(text);
  return duty !== null && premises.some((premise) => hasSubject(premise) && !isOwnAct(premise.text));
}

/** Authors keep the English keywords of EARS in any language. */
function foreignFlow(requirement: Requirement, { premises, outcome, otherwise }: Conditional): Flow[] {
  const clauses = (isEvent: boolean): string[] =>
    premises.filter(({ keyword }) => EVENT.test(keyword) === isEvent).map(({ text }) => text);
  const parts = { given: clauses(false), when: clauses(true), outcomes: [outcome] };
  const isPlain = !otherwise && premises.every(({ keyword }) => keyword !== 'unless');
  return isPlain ? [{ kind: 'flow', ...wholeOf(requirement), foreign: true, ...parts }] : [];
}

function leafFlow({ id, quote, source, text, branches = [] }: Requirement, own: Conditional | undefined): Flow {
  const isPlain = own && !own.otherwise && own.premises.every(({ keyword }) => !/^(?:only|unless)/.test(keyword));
  const clauses = (holds: boolean): string[] =>
    branches.filter((branch) => branch.holds === holds).map(({ clause }) => clause);
  return {
    kind: 'flow',
    requirementId: id,
    quote,
    source,
    whole: true,
    given: [...clauses(true), ...(isPlain ? own.premises.map((premise) => premise.text) : [])],
    unmet: clauses(false),
    when: [],
    outcomes: [isPlain ? own.outcome : text],
    evidence: branches.map((branch) => ({ quote: branch.quote, source: branch.source })),
  };
}
