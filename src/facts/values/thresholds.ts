// The wordings in which a number decides whether something happens. What happens is quoted, and never interpreted
// beyond telling a plain refusal from the rest.
import { withoutLiterals } from '../../language/masked.js';
import { type Comparison, complement } from './comparisons.js';
import { leadOf, type Site, scopeOf } from './sites.js';
import { MODAL, NEGATION } from './statements.js';
import type { Slot } from './types.js';

export interface Threshold {
  /** The values at which the outcome follows. */
  when: Comparison;
  slot: Slot;
  /** Part of the sentence is not in the slot or the outcome. */
  partial?: boolean;
}

/** Each is the verb of its clause, so that "hide the validation error" and "list declined orders" are none. */
const REFUSALS = [
  /(?:^|\b(?:shall|must|should|will|and) |^(?:it|the \S+(?: \S+)?) )(?:rejects?|refuses?|declines?|den(?:y|ies))\b/i,
  /\b(?:is|are|be|gets?) (?:rejected|refused|declined|denied|invalid|too (?:short|long|large|big))\b/i,
  /\b(?:(?:is|are|be) (?:blocked|throttled)|fails(?: validation)?)$/i,
  /\b(?:display|show|return|raise)s? (?:an|a validation) error|\ban error is (?:shown|displayed|returned)\b/i,
  /\b(?:returns?|responds? with|gets?|receives?)(?: an?| HTTP| status)* 4(?:00|13|22|29)\b/i,
];
const ADMITTED = 'accepted|allowed|permitted|valid|supported|eligible|saved|submitted|created|placed|uploaded|added';
const NOT_ADMITTED = new RegExp(
  String.raw`(?:not|n['’]t)(?: be)? (?:${ADMITTED})\b|\b(?:cannot|can['’]t|may not) (?!be (?!sent|issued|posted|processed))`,
  'i',
);

/** Whether an outcome plainly turns the input away. */
export function isRefusal(outcome: string): boolean {
  const blank = withoutLiterals(outcome);
  if (/\b(?:only|but|rather)\b/i.test(blank)) return false;
  const ends = REFUSALS.map((refusal) => refusal.exec(blank)).map((found) =>
    found ? found.index + found[0].length : -1,
  );
  return NOT_ADMITTED.test(blank) || ends.some((end) => end >= 0 && !NEGATION.test(blank.slice(0, end)));
}

const OR_EMPTY = /\b(?:(?<=is )(?:empty|blank|missing),? or(?: is)?|(?:that )?is (?:empty|blank|missing),? or)$/i;
const DENIED = /(?:\b(?<copula>is|are) not| does not)$/i;
/** After these the number is a time, a place or a difference, and no plain value can stand in for the comparison. */
const NO_VALUE = /\b(?:within|in|on|after|before|since|every|about|than)$/i;

/** "If it fails 3 times" is about the third time, and says nothing against the fourth. */
export function isRepetition({ form, unit, min }: Comparison): boolean {
  return form === 'bare' && (min?.value ?? 0) > 1 && /\b(?:times|consecutive|failed)\b/i.test(unit);
}

/** "If the password is shorter than 12 characters". */
export function thresholdInCondition({ head, tail, comparison }: Site): Threshold | undefined {
  const empty = OR_EMPTY.exec(head);
  const stated = empty
    ? `${head.slice(0, empty.index).replace(/ is $/, '').trim()}${comparison.form === 'verb' ? '' : ' is'}`
    : head;
  const denied = DENIED.exec(stated);
  const lead = denied ? `${stated.slice(0, denied.index)}${denied.groups?.copula ?? ''}` : stated;
  const others = withoutLiterals(`${lead} ${tail}`);
  const repeated = isRepetition(comparison);
  // "From 767 to 768" may be a change, and "1-2" a name.
  if (comparison.min && comparison.max && comparison.form === 'determiner' && !comparison.unit) return undefined;
  if (comparison.form === 'from' || !(lead || comparison.unit)) return undefined;
  const exact = comparison.min?.value === comparison.max?.value;
  if (
    (exact && !denied && !repeated) ||
    NEGATION.test(others) ||
    /\b(?:or|either|when|while|if|fails? to(?! (?:log|sign))|lacks?|missing|unable|filters?)\b|[,;()]/i.test(others) ||
    NO_VALUE.test(lead)
  )
    return undefined;
  if (/^ (?:of|than)\b/i.test(tail) && comparison.measure !== 'percent' && comparison.measure !== 'duration')
    return undefined;
  return {
    when: denied ? complement(comparison) : repeated ? { ...comparison, max: undefined } : comparison,
    slot: { form: 'situation', before: repeated ? lead : leadOf(lead, comparison), after: tail },
    partial: Boolean(empty),
  };
}

const THINGS = String.raw`(?:(?:an?|any|each|every|all) (?:[\w-]+ ){0,2}?[\w-]+|(?:[\w-]+ )??[\w-]+s|children|people|anyone)`;
const JOINT =
  '(?<joint> (?:of|with|for|having|containing|aged|worth|(?:that|which|who)(?: is| are| has| have| contains?)?))?';
const SUBJECT = new RegExp(
  `^(?!.*\\b(?:${MODAL}|is|are|has|no|not|only)\\b(?<!(?:that|which|who) \\w+))${THINGS}${JOINT}$`,
  'i',
);
const BENEFICIARY = new RegExp(`\\b(?:for|to|on) (?<things>${THINGS}${JOINT})$`, 'i');
const NO_PREDICATE =
  /^(?:[,;:(]|$| (?:and|or|but|of|in|on|at|to|for|with|by|from|per|each|so|as|via|that|the|an?|\w+ing|\w+[^e]ed)\b)/i;

/** "Orders of more than 99 items are refused", and "Delivery is free for orders of $75 or more". */
export function thresholdOnNoun({ head, tail, comparison }: Site): Threshold | undefined {
  const { min, max, form, unit, outside } = comparison;
  const open = !(min && max) && (min !== undefined || max?.exclusive || form === 'determiner');
  if (['bare', 'named', 'ordinal', 'from'].includes(form) || !(open || outside)) return undefined;
  const after = scopeOf(tail);
  const predicate = tail.slice(after.length);
  const subject = SUBJECT.exec(withoutLiterals(head));
  const object =
    (min || max?.exclusive) && predicate === '' && /^(?:\S+ ){2,}\S+ (?:for|to|on) /.test(head)
      ? BENEFICIARY.exec(withoutLiterals(head))
      : null;
  const found = subject && !NO_PREDICATE.test(predicate) && /\w \w|fails?$/.test(predicate) ? subject : object;
  // Without a joint, "Requires at least 3 approvals before" would pass for a plural and its number.
  if (!found || (!found.groups?.joint && form !== 'modifier') || (!unit && found === object)) return undefined;
  const things = head
    .slice(head.length - (found.groups?.things ?? head).length)
    .replace(/^(?:any|all|each|every) /i, (word) => (/all/i.test(word) ? '' : 'any '));
  return {
    when: comparison,
    slot: {
      form: 'thing',
      before: leadOf(things, comparison).replace(/ (?:that|which|who) (?:has|have|contains?)$/i, ' with'),
      after,
    },
  };
}

/** What time brings about. Most other things that hold "after 30 days" hold before then too. */
const LAPSE =
  /\b(?:expires?|expired|times? out|timeout|(?:un)?lock(?:s|ed)?|deletes?|deleted|purges?|purged|removes?|removed|archives?|archived|cancel(?:s|led)?|dismiss(?:es|ed)?|(?:log|sign)(?:s|g?ed)?(?: \w+){0,2} out)\b/i;
const LASTING = /\b(?:still|remains?|continues?|keeps?|up to|at least|at most|between|every|and then)\b/i;

/** "After 5 failed attempts, the account is locked", and "The link expires after 30 minutes". */
export function thresholdAfter({ head, tail, comparison }: Site): Threshold | undefined {
  const { form, measure, unit, min } = comparison;
  const others = withoutLiterals(`${head} ${tail}`);
  const opener = form === 'ordinal' ? /(?:^| )(?:after|on|upon) the$/i : /(?:^| )(?:after|(?<=expires? )in)$/i;
  if (!opener.test(head) || !unit || !min || NEGATION.test(others) || LASTING.test(others)) return undefined;
  if (form !== 'bare' && (comparison.max || form === 'named')) return undefined;
  const when = { ...comparison, max: undefined };
  if (measure === 'duration') {
    const after = /^ (?:of|without) [\w-]+(?= *$|[,;.)])/i.exec(tail)?.[0] ?? '';
    const ends = /^(?:$|,)/.test(tail.slice(after.length));
    return ends && LAPSE.test(others) ? { when, slot: { form: 'wait', before: '', after } } : undefined;
  }
  const after = scopeOf(tail);
  const ends = /^(?:$|,| for \d| in a row| the )/i.test(tail.slice(after.length));
  return measure || min.value < 2 || !ends ? undefined : { when, slot: { form: 'thing', before: '', after } };
}
