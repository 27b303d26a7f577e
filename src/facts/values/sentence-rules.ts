// The sentences that say which side of a number is allowed.
import { withoutLiterals } from '../../language/masked.js';
import { isPerson } from '../../language/people.js';
import { type Comparison, complement } from './comparisons.js';
import { about, leadOf, match, NAME, scopeOf, type Wording, words } from './sites.js';
import { demandOf, MODAL, NEGATION } from './statements.js';
import type { Slot } from './types.js';

const AUXILIARY = `(?:(?<modal>${MODAL}|do|does)(?<not> not| never|n['’]t)?(?: only| always)?(?: |$))`;
const KIND_OF_VALUE = '(?:an? )?(?:(?:positive|whole|valid|numeric) )?(?:integer|number|string|value|decimal|amount)s?';
const HAS = `(?:be|have|contain|include|hold|carry|weigh|last|total|stay|lie|fall|range|consist of)(?: ${KIND_OF_VALUE}(?: of| with)?| a length(?: of)?| aged| any(?:where)?| set to)?`;
const ALSO_REQUIRED = `(?:(?:is required|is optional|must not be empty|cannot be empty|must be unique),? and )?`;
/** What people do to put something into a product. What the product does of itself is no input. */
const INPUT_VERB =
  /^(?:add|attach|book|borrow|buy|choose|enter|invite|order|pick|select|specify|submit|transfer|upload|withdraw)\b/i;
const IMPOSING = /^(?:can|may)/i;
const OUTPUTS = `(?:be )?(?:show|display|return|take|generat|produc|retr[yi]|render|load|respond|run|process|handl|scal|support|us[ei]|consum|retain|stor|kept|cach|log|see|view|wait|delay|vary|differ|need|requir|increas|decreas|reduc|improv|grow|fail|los[et])`;
const DONE =
  'added|attached|booked|chosen|created|entered|invited|selected|specified|submitted|uploaded|provided|applied|assigned|enabled|given';
const PRODUCT =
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
const COUNTED_FIRST = words(
  `^(?<scope>(?: per \\w+)?) (?:(?<modal>must|shall|may|can) be (?<done>${DONE})|(?:is|are) (?<said>allowed|permitted|required))\\b`,
);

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

/** "A username must be between 3 and 20 characters." */
const state: Wording = ({ head, tail, comparison }) => {
  const { words: demand, validated } = demandOf(head);
  const found = match(STATE, demand);
  const { subject = '', modal = '', verb } = found ?? {};
  const { form, measure } = comparison;
  if (
    !found ||
    !isThing(subject) ||
    Boolean(verb) === (form === 'verb') ||
    (form === 'bare' && (measure !== 'length' || !/^(?:be|consist)/i.test(verb ?? '')))
  )
    return undefined;
  const allowed = /^(?:will|do|does)$/i.test(modal) && demand === head ? undefined : underModal(found, comparison);
  return (
    allowed && {
      ...about(subject, allowed, tail),
      checked: validated,
      imposed: IMPOSING.test(modal),
      partial: / and /.test(demand),
    }
  );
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
  // In "rejects attempts to add at least one", the number belongs to something other than what is refused.
  const indirect = slot.form === 'action' && !admits && !requires && !comparison.min?.exclusive;
  // "Rejects at most 3" counts the refusals.
  const counts =
    !admits && !requires && comparison.form === 'determiner' && !comparison.min && !comparison.max?.exclusive;
  if (own || indirect || counts || (negated && !admits)) return undefined;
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
  const phrase = action ?? doing ?? object;
  const tangled =
    /\b(?:and|or|after|by|within|in|lacking|missing|for(?!$))\b|[,;:(]/i.test(withoutLiterals(object)) ||
    NEGATION.test(object);
  if (tangled || (action && new RegExp(`^${OUTPUTS}`, 'i').test(action))) return undefined;
  return {
    form: action ? 'action' : 'thing',
    before: leadOf(phrase, comparison).replace(/^(?:any|all|only) /i, ''),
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

/** "At least one recipient must be selected." */
const countedFirst: Wording = ({ head, tail, comparison }) => {
  const found = head === '' && comparison.unit && comparison.form !== 'bare' ? COUNTED_FIRST.exec(tail) : undefined;
  if (!found) return undefined;
  const { scope = '', modal, done, said } = found.groups ?? {};
  const allowed = /^(?:may|can|allowed|permitted)$/i.test(modal ?? said ?? '') ? permitted(comparison) : comparison;
  const slot: Slot = { form: 'thing', before: '', after: done ? `${scope} ${done}` : scope };
  return allowed && { allowed, slot, rest: tail.slice(found[0].length) };
};

export const SENTENCE_RULES: Wording[] = [state, description, admission, deed, countedFirst];
