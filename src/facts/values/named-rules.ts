// The lines and phrases that call a number a limit.
import { withoutLiterals } from '../../language/masked.js';
import type { Comparison } from './comparisons.js';
import { about, match, NAME, type Wording, words } from './sites.js';
import { MODAL, NEGATION } from './statements.js';

const LIMITED = words(
  `^(?:(?<subject>${NAME})(?:is |are |${MODAL} be )?(?:limited to|restricted to|capped at)|${NAME}(?:${MODAL} )?(?:limit|restrict|cap)s? (?<object>${NAME})(?:to|at))$`,
);
const ENFORCED = words(
  `^(?:${NAME}(?:${MODAL} )?)?(?:enforce|impose)s?(?: an? (?:(?<max>limit|rate limit)|(?<edge>max|min)\\w* (?<object>${NAME}))\\s?of)?$`,
);
const NAMED = words(
  `^(?:the )?(?:(?<edge>max|min)(?:imum|\\.)? (?<object>${NAME})|(?<subject>${NAME})limit ?)(?:(?:${MODAL} be|is)(?: set to)?|:|=)$`,
);
const LABEL = words(String.raw`^(?<subject>[\w'’/ -]{1,50}?) ?(?::|\(| [-–—])(?<notes>[^.;]{0,80})$`);
/** All that may stand between a label and its limit: a field's type, its default, and a description before a bracket. */
const NOTES =
  /^(?:[\w ]{1,50} \()?(?: ?\(?(?:required|optional|string|text|integer|number|unique|default:? \w+)(?:,|\)? ?:|\) [-–—]|\),?))*(?<must> ?must (?:be|have|contain))?$/i;
const CLAUSE = new RegExp(`\\b${MODAL}\\b`, 'i');
const FIELD = words(
  String.raw`\b(?:accept|allow|enter|provide|require|input fields? for)s? (?:an? |the )?(?:optional )?(?<subject>(?:[\w-]+ ){1,3})\($`,
);

/** "Each note is limited to 15 tags", "Maximum file size: 10 MB" and "enforce a limit of 4 screens". */
const naming: Wording = ({ head, tail, comparison }) => {
  const { form, min, max } = comparison;
  const found = match(LIMITED, head) ?? match(ENFORCED, head) ?? match(NAMED, head);
  if (!found) return undefined;
  const { subject, object, edge } = found;
  const name = (object ?? subject ?? '').replace(/^(?:the ?)?(?:rate|default|upper|hard|character)?$/i, '');
  const imposed = /\b(?:limit|restrict|cap)/i.test(head);
  if (form !== 'bare')
    return edge || form === 'verb' || (min && / ?limit (?:is|must|shall)/i.test(head))
      ? undefined
      : { ...about(name, comparison, tail), imposed };
  // A maximum of 0 switches something off.
  if (
    (max?.value === 0 && !/^min/i.test(edge ?? '')) ||
    /(?:enforce|impose)s?$/i.test(head) ||
    /\b(?:lower|min\w*) limit/i.test(head)
  )
    return undefined;
  const bounds = /^min/i.test(edge ?? '') ? { min, max: undefined } : { min: undefined, max };
  // "Max stamina: 10" does not say that anybody enters the value.
  if (!comparison.unit && /[:=]$/.test(head)) return undefined;
  return { ...about(name, { ...comparison, ...bounds }, tail), imposed };
};

/** Whether the comparison bounds by its own words, with no verb to say so. */
function isBounding({ form, min, max }: Comparison): boolean {
  return form === 'named' || (form === 'determiner' && !min && max !== undefined && !max.exclusive);
}

/** "Title: max 100 characters", and "`page` (integer, 1-50)". */
const label: Wording = ({ head, tail, comparison, type = '' }) => {
  const { subject = '', notes = '' } = match(LABEL, head) ?? {};
  const noted = NOTES.exec(withoutLiterals(notes));
  const { form, min, measure, unit } = comparison;
  const isName = subject !== '' && subject.split(' ').length <= 4 && !CLAUSE.test(subject) && !NEGATION.test(head);
  if (!isName || !noted || form === 'bare' || form === 'verb') return undefined;
  const demanded = isBounding(comparison) || noted.groups?.must !== undefined;
  if (unit) return demanded || measure === 'length' ? about(subject, comparison, tail) : undefined;
  // A bare "max 50" is the length of a text, or the size of a number.
  const hints = `${type} ${notes}`;
  if (/\b(?:int(?:eger)?|number|decimal|float|default:? \d+)\b/i.test(hints)) return about(subject, comparison, tail);
  if (demanded && /\b(?:string|text|varchar)\b(?!\[)/i.test(hints) && !/array|list/i.test(hints))
    return about(subject, { ...comparison, unit: 'characters', measure: 'length' }, tail);
  return noted.groups?.must && min && min.value <= 0 ? about(subject, comparison, tail) : undefined;
};

/** "The form shall accept a note (max 500 characters)". */
const aside: Wording = ({ head, tail, comparison }) => {
  const subject = comparison.measure === 'length' && isBounding(comparison) ? match(FIELD, head)?.subject : undefined;
  return subject && !NEGATION.test(head) && tail.startsWith(')')
    ? { ...about(subject, comparison, tail), partial: true }
    : undefined;
};

export const NAMED_RULES: Wording[] = [naming, label, aside];
