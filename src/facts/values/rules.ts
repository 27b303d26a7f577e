// The wordings that say which side of a number is allowed. Each must account for every word before the number.
import { withoutLiterals } from '../../language/masked.js';
import { isPerson } from '../../language/people.js';
import { type Comparison, complement } from './comparisons.js';
import { demandOf, MODAL, NEGATION } from './statements.js';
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
  /** The words of the clause that the slot leaves out. */
  rest: string;
}

const words = (source: string): RegExp => new RegExp(source, 'i');

/** A noun phrase, as far as one can be told without a grammar: a few words, none of which makes a clause. */
const NAME = String.raw`(?:(?!(?:${MODAL}|is|are|has|have|that|which|who|to|no|not|never|only|but|do|does)\b)[\w'’/-]+(?: |$)){1,8}`;
const AUXILIARY = `(?:(?<modal>${MODAL}|do|does)(?<not> not| never|n['’]t)?(?: only| always)?(?: |$))`;
const KIND_OF_VALUE = '(?:an? )?(?:(?:positive|whole|valid|numeric) )?(?:integer|number|string|value|decimal|amount)s?';
const HAS = `(?:be|have|contain|include|hold|carry|weigh|last|total|stay|lie|fall|range|consist of)(?: ${KIND_OF_VALUE}(?: of| with)?| a length(?: of)?| aged| any(?:where)?| set to)?`;
const ALSO_REQUIRED = `(?:(?:is required|is optional|must not be empty|cannot be empty|must be unique),? and )?`;
/** What people do to put something into a product. What the product does of itself is no input. */
const INPUT_VERB =
  /^(?:add|attach|book|borrow|buy|choose|enter|invite|order|pick|select|specify|submit|transfer|upload|withdraw)\b/i;
const IMPOSING = /^(?:can|may)/i;
const OUTPUTS = `(?:be )?(?:show|display|return|take|generat|produc|retr[yi]|render|load|respond|run|process|handl|scal|support|us[ei]|consum|retain|stor|kept|cach|log|see|view|wait|delay|vary|differ|need|requir|increas|decreas|reduc|improv|grow)`;
const DONE =
  'added|attached|booked|chosen|created|entered|invited|selected|specified|submitted|uploaded|provided|applied|assigned|enabled|given';
export const PRODUCT =
  /^(?:the )?(?:[\w-]{0,30}[ _-])?(?:system|app|application|service|server|api|platform|agent|module|engine|tool)$/i;

const STATE = words(`^(?<no>no )?(?<subject>${NAME})${ALSO_REQUIRED}${AUXILIARY}(?<verb>${HAS})?$`);
const PLAIN_STATE = words(
  `^(?<subject>${NAME})(?:is|are|has|have|contains?|consists? of|holds?|takes?|carries|includes?|ranges?)(?: ${KIND_OF_VALUE})?$`,
);
const NEEDS = words(`^(?<subject>${NAME})(?:needs?|requires?)$`);
const ADMITS = words(
  `^(?<subject>${NAME})??${AUXILIARY}?(?:only )?(?<verb>accept|allow|permit|require|reject|refuse|decline|deny|disallow|block|prevent|support)s?(?: (?<object>.{1,70}))?$`,
);
const DEED = words(
  `^(?:as an? [\\w -]{1,40}, )?(?<subject>${NAME})(?:${AUXILIARY}(?:be able to )?|want to )(?<action>(?!${OUTPUTS}|be (?!\\w+ed\\b))${NAME}(?:to)?)$`,
);
const LIMITED = words(
  `^(?:(?<subject>${NAME})(?:is |are |${MODAL} be )?(?:limited to|restricted to|capped at)|${NAME}(?:${MODAL} )?(?:limit|restrict|cap)s? (?<object>${NAME})(?:to|at))$`,
);
const ENFORCED = words(
  `^(?:${NAME}(?:${MODAL} )?)?(?:enforce|impose)s?(?: an? (?:(?<max>limit|rate limit)|(?<edge>max|min)\\w* (?<object>${NAME}))\\s?of)?$`,
);
const NAMED = words(
  `^(?:the )?(?:(?<edge>max|min)(?:imum|\\.)? (?<object>${NAME})|(?<subject>${NAME})limit ?)(?:(?:${MODAL} be|is)(?: set to)?|:|=)$`,
);
const LABEL =
  /^(?<subject>[\w'’/ -]{1,50}?) ?(?::|\(| [-–—])(?: ?\(?(?:required|optional|string|text|integer|number|unique|default:? \w+)(?:,|\)? ?:|\) [-–—]|\),?))*(?: (?:must be|must have))?$/i;
const NO_LABEL = words(`\\b${MODAL}\\b`);
const COUNTED_FIRST = words(
  `^(?<scope>(?: per \\w+)?) (?:(?<modal>must|shall|may|can) be (?<done>${DONE})|(?:is|are) (?<said>allowed|permitted|required))\\b`,
);
const PREPOSITION = /\b(?:of|with|for|having|containing|aged|worth|totalling|at|to|by)$/i;
/** What a value is counted over, as in "5 requests per minute per key". */
const SCOPE =
  /^(?:(?: per | ?\/ ?| (?:an?|each|every|(?:with)?in(?: an?| any)?) (?=(?:\d{1,4}[ -])?(?:second|minute|hour|day|week|month)))(?:\d{1,4}[ -]?)?[a-z]+(?: (?:address|key|account|window|period|completion))?)*/i;

export function scopeOf(tail: string): string {
  return SCOPE.exec(tail)?.[0] ?? '';
}

/** The words before a comparison, made ready for a plain value to follow them. */
export function leadOf(head: string, comparison: Comparison): string {
  const { form } = comparison;
  const lead = head.replace(/,? (?:that|which)(?: is| are)?$/i, '');
  if (form === 'verb' && lead === head) return `${lead} is`;
  if (comparison.measure === 'age' && !/\b(?:is|are|aged)$/i.test(lead)) return `${lead} aged`;
  const joined = !lead || PREPOSITION.test(lead) || /\b(?:is|are|has|have|contains?|holds?|been)$/i.test(lead);
  return joined || (form === 'determiner' && lead === head) ? lead : `${lead} of`;
}

/** The named groups of a pattern that is run on the masked text, in the author's own words. */
function match(pattern: RegExp, text: string): Partial<Record<string, string>> | undefined {
  const found = new RegExp(pattern, 'di').exec(withoutLiterals(text).replace(/(?<=\w)(?=[:=]$)/, ' '));
  if (!found) return undefined;
  const spans = Object.entries(found.indices?.groups ?? {});
  return Object.fromEntries(
    spans.flatMap(([name, span]) => (span ? [[name, text.slice(...span).replace(/[ :=]+$/, '')]] : [])),
  );
}

function about(subject: string, allowed: Comparison, tail: string): Rule {
  const after = scopeOf(tail);
  return {
    allowed,
    slot: { form: 'subject', before: /^it$/i.test(subject) ? '' : subject, after },
    rest: tail.slice(after.length),
  };
}

/** "Not more than" and "must not exceed" bound a value. "Not at least" and "not up to" are seldom meant to. */
function forbidden(comparison: Comparison): Comparison | undefined {
  const { min, max, outside } = comparison;
  return outside || (min && max ? false : (min ?? max)?.exclusive) ? complement(comparison) : undefined;
}

/** "May have more than one" and "accepts at least 100" say nothing of the other values. */
function permitted(comparison: Comparison): Comparison | undefined {
  return comparison.max && !comparison.outside && comparison.min?.value !== comparison.max.value
    ? comparison
    : undefined;
}

function underModal(
  { modal = '', not, no }: Partial<Record<string, string>>,
  comparison: Comparison,
): Comparison | undefined {
  const negations = [not, no, NEGATION.test(modal)].filter(Boolean).length;
  if (negations > 0) return negations === 1 && !/\bto$/i.test(modal) ? forbidden(comparison) : undefined;
  return /^(?:can|may|want)?$/i.test(modal) ? permitted(comparison) : comparison;
}

type Wording = (site: Site) => Rule | undefined;

/** "A username must be between 3 and 20 characters." */
const state: Wording = ({ head, tail, comparison }) => {
  const { words: demand, validated } = demandOf(head);
  const found = match(STATE, demand);
  const { subject = '', modal = '', verb } = found ?? {};
  const { form, measure } = comparison;
  if (!found || !isThing(subject) || Boolean(verb) === (form === 'verb') || (form === 'bare' && measure !== 'length'))
    return undefined;
  const allowed = /^(?:will|do|does)$/i.test(modal) && demand === head ? undefined : underModal(found, comparison);
  const rule = allowed && { ...about(subject, allowed, tail), checked: validated, imposed: IMPOSING.test(modal) };
  return rule && / and /.test(demand) ? { ...rule, rest: `${rule.rest} ${demand}` } : rule;
};

/** "A poll needs at least two options", and "A crate holds at most 12 bottles". */
const description: Wording = ({ head, tail, comparison }) => {
  const { words: demand, validated } = demandOf(head);
  const { form, measure, unit, min, max } = comparison;
  const counted = measure === 'length' || (unit !== '' && !measure);
  const capped = counted && form !== 'verb' && ((min && max) || (max && !max.exclusive));
  const plain = validated || (form !== 'bare' && capped) ? match(PLAIN_STATE, demand) : undefined;
  const subject = (plain ?? (counted && form !== 'bare' ? match(NEEDS, demand) : undefined))?.subject;
  return subject && isThing(subject) ? { ...about(subject, comparison, tail), checked: validated } : undefined;
};

/** "The default length must be 20 characters" gives a setting its value, and bounds nothing. */
function isThing(subject: string): boolean {
  return (
    !PRODUCT.test(subject) &&
    !/\b(?:default|max(?:imum)?|min(?:imum)?|average|it|they|this)\b|\blimit$/i.test(
      subject.replace(/^(?:the )?limit$|^it$/i, ''),
    )
  );
}

/** "The form accepts up to 5 files", and "The server shall reject photos over 5 MB". */
const admission: Wording = ({ head, tail, comparison }) => {
  const found = match(ADMITS, head);
  const { verb = '', object = '', not, modal = '', subject = '' } = found ?? {};
  const slot = found && comparison.form !== 'bare' && slotOfObject(object, comparison, scopeOf(tail));
  if (!slot) return undefined;
  const negated = Boolean(not) || NEGATION.test(modal);
  const admits = /^(?:accept|allow|permit|support)/i.test(verb);
  const requires = /^require/i.test(verb);
  // "Requires PostgreSQL >= 14" is a version, and "supports up to 500 users" a capacity.
  const own = /^(?:require|support)/i.test(verb) && !isInput(comparison, requires);
  if (own || (negated && !admits)) return undefined;
  const refuses = negated || !(admits || requires);
  const allowed = refuses ? complement(comparison) : admits ? permitted(comparison) : comparison;
  if (!allowed) return undefined;
  const rule = about(subject, allowed, tail);
  const checked = /^(?:accept|re[jf]|de|disallow)/i.test(verb);
  return { ...rule, ...((object || PRODUCT.test(subject)) && { slot }), refuses, checked, imposed: true };
};

function isInput({ measure, unit }: Comparison, required: boolean): boolean {
  return measure === 'length' || (required ? measure === 'money' || (unit !== '' && !measure) : measure === 'size');
}

/** "photos over", "users to upload" and "users from adding". */
function slotOfObject(object: string, comparison: Comparison, after: string): Slot | undefined {
  const { action, doing } = /^.{1,40}? (?:to (?<action>\w.*)|from (?<doing>\w+ing\b.*))$/.exec(object)?.groups ?? {};
  const words = action ?? doing ?? object;
  const tangled =
    /\b(?:and|or|after|by|within|in|for(?!$))\b|[,;:(]/i.test(withoutLiterals(words)) || NEGATION.test(object);
  if (tangled || (action && new RegExp(`^${OUTPUTS}`, 'i').test(action))) return undefined;
  return {
    form: action ? 'action' : 'thing',
    before: leadOf(words, comparison).replace(/^(?:any|all|only) /i, ''),
    after,
  };
}

/** "Sellers can upload up to 6 photos." */
const deed: Wording = ({ head, tail, comparison }) => {
  const { subject = '', action = '', ...auxiliary } = match(DEED, head) ?? {};
  const plain =
    action &&
    comparison.form !== 'bare' &&
    comparison.form !== 'verb' &&
    !/\b(?:and|or|within|in|after|by|with)\b/i.test(action);
  const allowed = plain && !PRODUCT.test(subject) && underModal(auxiliary, comparison);
  // "The scheduler shall create at least 3 workers" is something that the product does.
  const person = isPerson(subject.replace(/^.* |s$/g, '')) || subject === 'I';
  const byPerson =
    /\b(?:can|may)/i.test(head) ||
    (person && /\b(?:able|want) to\b/i.test(head)) ||
    (/\bmust\b|\bnot\b/i.test(head) && INPUT_VERB.test(action));
  if (!allowed || !byPerson) return undefined;
  const rule = { ...about(subject, allowed, tail), imposed: true };
  const lead = leadOf(action, comparison);
  if (/^be /i.test(action))
    return { ...rule, slot: { ...rule.slot, form: 'thing', before: `${subject} ${action.slice(3)}` } };
  return { ...rule, slot: { ...rule.slot, form: 'action', before: lead, actor: subject } };
};

/** "Each note is limited to 15 tags", "Maximum file size: 10 MB" and "enforce a limit of 4 screens". */
const naming: Wording = ({ head, tail, comparison }) => {
  const { form, min, max } = comparison;
  const found = match(LIMITED, head) ?? match(ENFORCED, head) ?? match(NAMED, head);
  if (!found) return undefined;
  const { subject, object, edge } = found;
  const name = (object ?? subject ?? '').replace(/^(?:the )?rate$/i, '');
  const imposed = /\b(?:limit|restrict|cap)/i.test(head);
  if (form !== 'bare') return edge || form === 'verb' ? undefined : { ...about(name, comparison, tail), imposed };
  if (/(?:enforce|impose)s?$/i.test(head) || /\b(?:lower|min\w*) limit/i.test(head)) return undefined;
  const bounds = /^min/i.test(edge ?? '') ? { min, max: undefined } : { min: undefined, max };
  return { ...about(name, { ...comparison, ...bounds }, tail), imposed };
};

/** "Title: max 100 characters", and "`page` (integer, 1-50)". */
const label: Wording = ({ head, tail, comparison, type = '' }) => {
  const subject = match(LABEL, head)?.subject;
  const { form, min, max, measure, unit } = comparison;
  if (
    !subject ||
    subject.split(' ').length > 4 ||
    NO_LABEL.test(subject) ||
    NEGATION.test(subject) ||
    form === 'bare' ||
    form === 'verb'
  )
    return undefined;
  const hints = `${type} ${withoutLiterals(head).slice(subject.length)}`;
  const numeric = /\b(?:int(?:eger)?|number|decimal|float|default:? \d+)\b/i.test(hints);
  const demanded =
    form === 'named' || /must (?:be|have)$/i.test(head) || (form === 'determiner' && max && !min && !max.exclusive);
  if (unit) return demanded || measure === 'length' ? about(subject, comparison, tail) : undefined;
  // A bare "max 50" is the length of a text, or the size of a number.
  if (numeric) return about(subject, comparison, tail);
  const textual = demanded && /\b(?:string|text|varchar)\b(?!\[)/i.test(hints) && !/array|list/i.test(hints);
  return textual ? about(subject, { ...comparison, unit: 'characters', measure: 'length' }, tail) : undefined;
};

/** "At least one recipient must be selected." */
const countedFirst: Wording = ({ head, tail, comparison }) => {
  const found = head === '' && comparison.unit && comparison.form !== 'bare' ? COUNTED_FIRST.exec(tail) : undefined;
  if (!found) return undefined;
  const { scope = '', modal, done, said } = found.groups ?? {};
  const allowed = /^(?:may|can|allowed|permitted)$/i.test(modal ?? said ?? '') ? permitted(comparison) : comparison;
  const slot: Slot = { form: 'thing', before: '', after: done ? `${scope} ${done}` : scope };
  return allowed && { allowed, slot, rest: tail.slice(found[0].length) };
};

const WORDINGS: Wording[] = [naming, state, description, admission, deed, label, countedFirst];

/** "Exactly one owner" describes a data model, in which there is no place to enter a second. */
function isCardinality({ min, max, measure }: Comparison): boolean {
  return min?.value === 1 && max?.value === 1 && !measure;
}

/** The range that a clause allows. */
export function ruleAt(site: Site): Rule | undefined {
  for (const wording of site.comparison.form === 'ordinal' ? [] : WORDINGS) {
    const rule = wording(site);
    if (rule) return rule.allowed.outside || isCardinality(rule.allowed) ? undefined : rule;
  }
  return undefined;
}
