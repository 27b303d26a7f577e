import type { Span } from '../../documents/types.js';
import type { Question, Requirement } from '../types.js';
import { gives, MASK } from './measures.js';
import { type Finding, inContext, placeOf, type Spec, spanOf, type Worded } from './rule.js';
import { maskLiterals } from './sentences.js';
import { WEAKNESSES, type Weakness } from './weak-words.js';

type Weak = Question & { span: Span };

const OBLIGES = /\b(?:shall|must|should|needs? to|ha(?:s|ve) to|I want|then)\b/i;
const REASON = /\b(?:so (?:that|I|we|they)|in order to|because|since|to (?:ensure|avoid|prevent|improve|help))\b.*/i;
/** "must be", "must load", "must handle errors": with the vague words after it, that is all the sentence asks. */
const BARE_PREDICATE = /\b(?:shall|must|should) (?:\w+ |handle \w+ )?$/i;

/** Words of a requirement by which no run could pass or fail. */
export function vague({ sentences }: Spec): Finding[] {
  return sentences.flatMap((sentence) =>
    weaknessesOf(sentence).map(({ span, ...question }) => ({ ...question, at: { sentence, span } })),
  );
}

function weaknessesOf(sentence: Worded): Weak[] {
  if (!sentence.requirements.some(({ english }) => english)) return [];
  const demand = demandOf(sentence);
  return WEAKNESSES.flatMap((weakness) => findWeakness(weakness, sentence, demand));
}

/** What a sentence demands, offset for offset: from its "must", if it has one, to any reason that it gives. */
function demandOf({ prose }: Worded): string {
  const from = OBLIGES.exec(prose)?.index ?? 0;
  return MASK.repeat(from) + prose.slice(from).replace(REASON, '');
}

function findWeakness(weakness: Weakness, sentence: Worded, demand: string): Weak[] {
  const match = weakness.words.exec(demand);
  if (!match || [sentence.text, ...sentence.details()].some((text) => gives(text, weakness.settledBy))) return [];
  const span = spanOf(match);
  const text = `${inContext(sentence, span)} ${weakness.ask}`;
  return [{ ...placeOf(sentence, span), span, kind: 'vague', text, blocking: isAllThatIsAsked(sentence, span) }];
}

function isAllThatIsAsked({ text, details, requirements }: Worded, { start, end }: Span): boolean {
  const bare = BARE_PREDICATE.test(text.slice(0, start)) && /^\.?$/.test(text.slice(end));
  return bare && details().length === 0 && requirements.every(({ scenario }) => !scenario);
}

/** Adds the questions on requirements that a person promoted, whether or not the reading of their document asked them. */
export function withPromoted(questions: Question[], promoted: Requirement[]): Question[] {
  const added = promoted.flatMap(vagueIn);
  const isRepeated = ({ text, source }: Question) =>
    added.some(
      (each) => each.text === text && each.source?.file === source?.file && each.source?.line === source?.line,
    );
  return [...questions.filter((each) => !isRepeated(each)), ...added];
}

function vagueIn(requirement: Requirement): Question[] {
  const { quote: text, source } = requirement;
  const sentence = { text, prose: maskLiterals(text), source, requirements: [requirement], details: () => [] };
  return weaknessesOf(sentence).map(({ span: _span, ...question }) => question);
}
