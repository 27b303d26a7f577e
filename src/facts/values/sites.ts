// What the wordings of a limit share: a number in its clause, and the means to match the words before it.
import { withoutLiterals } from '../../language/masked.js';
import { isPerson } from '../../language/people.js';
import type { Comparison } from './comparisons.js';
import { MODAL } from './statements.js';
import type { Slot } from './types.js';

/** A comparison in its clause. */
export interface Site {
  comparison: Comparison;
  /** The words of the clause before it, and after it. */
  head: string;
  tail: string;
  /** The type that a table gives the field. */
  type?: string;
}

export interface Rule {
  allowed: Comparison;
  slot: Slot;
  /** The words themselves say that input is checked, so the number bounds something that a tester can set. */
  checked?: boolean;
  /** The wording is that of a rule laid on people ("cannot", "is limited to"), and not of a goal for the product. */
  imposed?: boolean;
  /** The clause says that the other values are refused. */
  refuses?: boolean;
  /** The words after the number that the slot leaves out. */
  rest: string;
  /** The words before the number say more than the rule. */
  partial?: boolean;
}

/** One way to say which side of a number is allowed. It must account for every word before the number. */
export type Wording = (site: Site) => Rule | undefined;

/** A pattern for `match`. */
export const words = (source: string): RegExp => new RegExp(source, 'di');

/** A noun phrase, as far as one can be told without a grammar: a few words, none of which makes a clause. */
export const NAME = String.raw`(?:(?!(?:${MODAL}|is|are|has|have|that|which|who|to|no|not|never|only|but|do|does)\b)[\w'’/-]+(?: |$)){1,8}`;
const PREPOSITION = /\b(?:of|with|for|having|containing|aged|worth|totalling|at|to|by)$/i;
/** What a value is counted over, as in "5 requests per minute per key". */
const SCOPE =
  /^(?:(?: per | ?\/ ?| (?:an?|each|every|(?:with)?in(?: an?| any)?) (?=(?:\d{1,4}[ -])?(?:second|minute|hour|day|week|month)))(?:\d{1,4}[ -]?)?[a-z]+(?: (?:address|key|account|window|period|minute|hour|day))?)*/i;

export function scopeOf(tail: string): string {
  return SCOPE.exec(tail)?.[0] ?? '';
}

/** The words before a comparison, made ready for a plain value to follow them. */
export function leadOf(head: string, comparison: Comparison): string {
  const { form } = comparison;
  const lead = head.replace(/,? (?:that|which)(?: is| are)?$/i, '');
  if (form === 'verb' && lead === head) return `${lead} is`;
  const isAge = comparison.measure === 'age' || (!comparison.unit && isPerson(lead.replace(/^.* |s$/g, '')));
  if (isAge && !/\b(?:is|are|aged)$/i.test(lead)) return `${lead} aged`;
  const joined =
    !lead ||
    PREPOSITION.test(lead) ||
    /\b(?:is|are|has|have|contains?|holds?|been|takes|lasts|costs|weighs)$/i.test(lead);
  return joined || (form === 'determiner' && lead === head) ? lead : `${lead} of`;
}

/** The named groups of a pattern that is run on the masked text, in the author's own words. */
export function match(pattern: RegExp, text: string): Partial<Record<string, string>> | undefined {
  const found = pattern.exec(withoutLiterals(text).replace(/(?<=\w)(?=[:=]$)/, ' '));
  if (!found) return undefined;
  const spans = Object.entries(found.indices?.groups ?? {});
  return Object.fromEntries(
    spans.flatMap(([name, span]) => (span ? [[name, text.slice(...span).replace(/[ :=]+$/, '')]] : [])),
  );
}

export function about(subject: string, allowed: Comparison, tail: string): Rule {
  const after = scopeOf(tail);
  return {
    allowed,
    slot: { form: 'subject', before: /^it$/i.test(subject) ? '' : subject, after },
    rest: tail.slice(after.length),
  };
}
