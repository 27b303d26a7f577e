import { plain } from '../../core/text.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { endsAtTheEnd, splitConditional } from '../../language/conditional.js';
import { withoutLiterals } from '../../language/masked.js';
import { sentenceSpans } from '../../language/sentences.js';
import type { FactBase } from '../base.js';

/** One sentence or labelled line of a requirement, cut at its condition. */
export interface Statement {
  /** What a fact of it starts from. `whole` says that the requirement has no other statement. */
  base: FactBase;
  /** With the label, if there is one. */
  text: string;
  /** Without their keywords. */
  conditions: string[];
  main: string;
  /** The headings above it and the words that introduce it. */
  setting: string;
  /** The conditions that stand above it. */
  given: string[];
  /** The type that a table gives the field. */
  type?: string;
}

export const MODAL = "(?:must|shall|should|will|may|can(?:not|['’]t)?|won['’]t|ha(?:s|ve) to|needs? to)";
export const NEGATION = /\b(?:no|not|never|cannot|without|neither|nor|nobody|none)\b|n['’]t\b/i;

/** With one of these, a sentence tells of the past, of an example, of a preference or of an exception. "1.000" may be 1 or 1,000. */
const UNSURE =
  /\b(?:no longer(?! than)|previously|formerly|currently|used to|was|were|e\.g|for example|approximately|roughly|typically|usually|ideally|preferably|recommended|might|could|would|unless|except|exclusive|otherwise|even|only (?:if|when)|until|instead|tbd|and a half|no[nt].inclusive)\b|[?~]|\b[1-9]\d{0,2}\.\d{3}\b/i;
const NUMBER_IN_CODE = /`(-?\d[\d.,]{0,20})`/g;
const CONDITIONAL = /(?:^| )(?:if|when|whenever|while|once)\b|^where\b/i;
const CLOSING = /,? (?:if|when|whenever|once) /i;
/** In "check if" and "record when", what follows is an object. After "and" or "to" it may belong to either verb. */
const NO_OUTCOME =
  /[,;:]|\b(?:and|or|but|only|can|may|whether)\b|\b(?:check|validate|verify|ask|determine|detect|record|see)s?$/i;
/** Every pattern here is then cheap, and a longer sentence says too much for one template. */
const LONGEST = 400;

/** The English statements of a requirement that mean what they say, taken alone. A scenario is an example, and no rule. */
export function statementsOf(requirement: Requirement): Statement[] {
  const { quote, english, scenario, row, branches, leadIn = '' } = requirement;
  if (!english || scenario || row || branches || NEGATION.test(leadIn) || UNSURE.test(leadIn)) return [];
  const texts = textsOf(requirement);
  return texts.flatMap((text) => {
    const statement = statementOf(requirement, text);
    if (!statement || texts.length === 1) return statement ?? [];
    return { ...statement, base: { ...statement.base, whole: false, quote: quote.includes(text) ? text : quote } };
  });
}

export function statementOf(requirement: Requirement, written: string): Statement | undefined {
  const { id, quote, source, section, leadIn = '' } = requirement;
  const text = written.replace(NUMBER_IN_CODE, '$1').replace(/[.;]$/, '');
  const clauses = text.length > LONGEST || UNSURE.test(withoutLiterals(text)) ? undefined : cut(text);
  const continued = leadIn && text.startsWith(leadIn);
  return (
    clauses && {
      base: { requirementId: id, quote: continued ? plain(text) : quote, source, whole: true },
      text,
      ...clauses,
      setting: [...section.slice(-2), leadIn].join(' / '),
      given: !continued && /^(?:if|when|while|for) /i.test(leadIn) ? [leadIn] : [],
    }
  );
}

function textsOf({ text, items }: Requirement): string[] {
  if (items && !/[:：]./.test(text)) {
    const lead = text.replace(/:$/, '');
    // "must contain:" goes on in each entry, and "Allowed types:" in all of them together.
    return new RegExp(`\\b${MODAL}(?: be| have| contain)?$`, 'i').test(lead)
      ? items.map((item) => `${lead} ${item}`)
      : [`${lead}: ${items.join(', ')}`];
  }
  return sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
}

/** Nothing where it is not certain where a condition ends. */
function cut(text: string): { main: string; conditions: string[] } | undefined {
  const blank = withoutLiterals(text);
  if (!CONDITIONAL.test(blank.replace(/\bat once\b/, ''))) return { main: text, conditions: [] };
  const { premises, outcome, otherwise } = splitConditional(text) ?? {};
  if (premises && outcome)
    return otherwise ? undefined : { main: outcome, conditions: premises.map((each) => each.text) };
  // A comparison makes a clause of a closing condition, where `splitConditional` wants a modal to be sure of one.
  const closing = CLOSING.exec(blank);
  const main = blank.slice(0, closing?.index);
  if (!closing || NO_OUTCOME.test(main) || CONDITIONAL.test(main) || !main.includes(' ')) return undefined;
  const start = closing.index + closing[0].length;
  return endsAtTheEnd(blank.slice(start))
    ? { main: text.slice(0, closing.index), conditions: [text.slice(start)] }
    : undefined;
}

/** The conditions under which the main clause of a statement holds. */
export function givenOf({ given, conditions }: Statement): string[] {
  return [...given, ...conditions];
}

const CHECKED = /^.{0,60}?\b(?:validate|enforce|require)s?(?: that | (?=it is ))|^.{0,60}?\bensures? that /i;

/** What a clause such as "The system shall validate that …" demands, or else the clause itself. */
export function demandOf(clause: string): { words: string; validated: boolean } {
  const wrapper = CHECKED.exec(withoutLiterals(clause))?.[0];
  if (!wrapper || NEGATION.test(wrapper)) return { words: clause, validated: false };
  return { words: clause.slice(wrapper.length), validated: !/ensure/i.test(wrapper) };
}
