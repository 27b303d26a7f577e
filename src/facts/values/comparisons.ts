import { type Amount, findAmounts, unitAt } from '../../language/amounts.js';
import type { Bound, Range } from './types.js';

/** The values that some words describe, before it is known what the sentence does with them. */
export interface Comparison extends Range {
  /** It means the values outside the range, as "below 1 or above 99" does. */
  outside?: boolean;
  /**
   * How it joins the words before it. A `determiner` stands for its number ("more than 5 files"), a `modifier` follows
   * a noun ("files larger than"), and `named` calls the number a limit.
   * `from` is "from 1 to 5", which may be a range or a change. `bare` is a number that nothing compares.
   */
  form: 'determiner' | 'modifier' | 'verb' | 'named' | 'from' | 'bare' | 'ordinal';
  start: number;
  end: number;
}

type Relation = '<' | '<=' | '=' | '>=' | '>';

const MORE = 'greater|larger|bigger|higher|longer|heavier|older';
const LESS = 'smaller|lower|shorter|lighter|younger';

/** The longest match wins. */
const LEADING: [Relation, Comparison['form'], string][] = [
  ['<=', 'determiner', 'at most|up to(?: a maximum of)?|not? more than|less than or equal to|equal to or less than'],
  ['<=', 'modifier', `no (?:${MORE}) than|not exceeding|<=|≤`],
  ['<=', 'named', '(?:a )?max(?:imum|\\.)?(?: ?length)?(?: of|:| =)?'],
  ['>=', 'determiner', 'at least|not? (?:less|fewer) than|(?:greater|more) than or equal to|equal to or greater than'],
  ['>=', 'modifier', `no (?:${LESS}) than|>=|≥`],
  ['>=', 'named', '(?:a )?min(?:imum|\\.)?(?: ?length)?(?: of|:| =)?'],
  ['>', 'determiner', 'more than'],
  ['>', 'modifier', `(?:${MORE}) than|over|above|beyond|exceeding|in excess of|(?<![-=])>`],
  ['>', 'verb', 'exceeds?|(?:goes|go|rises?|grows?) (?:above|over|beyond|past)'],
  ['<', 'determiner', '(?:less|fewer) than'],
  ['<', 'modifier', `(?:${LESS}) than|under|below|<`],
  ['<', 'verb', '(?:drops?|falls?|goes|go) (?:below|under)'],
  ['=', 'determiner', 'exactly'],
];
const LEADERS = LEADING.map(([relation, form, words]) => ({
  relation,
  form,
  pattern: new RegExp(`(?<![\\w-])(?:${words}) ?(?:the age of )?$`, 'i'),
}));
const TRAILING = new RegExp(
  `^(?:(?<up>\\+| (?:or|and) (?:more|above|over|${MORE})| at least| min(?:imum)?)` +
    `| (?:or|and) (?:less|fewer|below|under|${LESS})| at most| max(?:imum)?)(?![\\w-]|[.:]? ?(?:than|of|[$€£]?\\d))`,
  'i',
);
const RANGE_OPENER =
  /(?<![\w-])(?:(?<outside>outside(?: of)?)(?: the range(?: of)?)?|(?:with)?in the range(?: of)?|between(?: the ages of)?|from) $/i;
const RANGE_JOINT = /^(?: ?[-–] ?|\.\.| (?:(?:up )?to|through) )$/;
const PAIR_JOINT = /^,? (?:(?<either>or) |and |but |(?<nor>nor) )?$/i;
const AFTERWORD = /^(?: long\b| in length| in size| old\b| of age|,? inclusive| \(inclusive\))*/i;
const AGE = /\b(?:older|younger|old|age)\b/i;
const WHOLE_MONEY = /^(?:¥|jpy|krw|yen|cents?|pence)$/i;
const CONTEXT = 40;

/** Every number of a text, with the words that compare it. Two ends of one range are one comparison. */
export function findComparisons(text: string): Comparison[] {
  const amounts = findAmounts(text);
  const found: Comparison[] = [];
  for (const [index, amount] of amounts.entries()) {
    const previous = found.at(-1);
    if (previous && amount.start < previous.end) continue;
    const next = rangeAt(text, amount, amounts[index + 1]) ?? comparisonAt(text, amount, previous?.end ?? 0);
    next.end += AFTERWORD.exec(text.slice(next.end, next.end + CONTEXT))?.[0].length ?? 0;
    const both = previous && paired(text, previous, next);
    if (both) found[found.length - 1] = both;
    else found.push(next);
  }
  return found.map((each) => (isAge(text, each) ? { ...each, unit: each.unit || 'years', measure: 'age' } : each));
}

function isAge(text: string, { start, end, unit, measure }: Comparison): boolean {
  const worded = AGE.test(text.slice(start, end)) || /\baged $/i.test(text.slice(Math.max(0, start - 6), start));
  return worded && (unit === '' || measure === 'duration');
}

function stepOf({ decimals, measure, unit, value }: Amount): number {
  if (measure === 'money' && !WHOLE_MONEY.test(unit)) return 10 ** -Math.max(2, decimals);
  // A whole step from "1 hour" or "1 GB" is nothing at all.
  const coarse = value === 1 && (measure === 'duration' || measure === 'size') && !/^(?:day|night|byte)/i.test(unit);
  return 10 ** -(coarse ? 1 : decimals);
}

function boundsOf(relation: Relation, value: number): Pick<Range, 'min' | 'max'> {
  const bound: Bound = relation.includes('=') ? { value } : { value, exclusive: true };
  return { ...(!relation.startsWith('<') && { min: bound }), ...(!relation.startsWith('>') && { max: bound }) };
}

function comparisonAt(text: string, amount: Amount, from: number): Comparison {
  const { value, unit, measure, start, end } = amount;
  const own = { step: stepOf(amount), unit, measure, start, end };
  if (amount.ordinal) return { ...own, min: { value }, form: 'ordinal' };
  const before = text.slice(Math.max(from, start - CONTEXT), start);
  const [leader] = LEADERS.map((each) => ({ ...each, length: each.pattern.exec(before)?.[0].length ?? 0 })).sort(
    (a, b) => b.length - a.length,
  );
  if (leader?.length)
    return { ...own, ...boundsOf(leader.relation, value), form: leader.form, start: start - leader.length };
  const old = /^ (?:old|of age|long)\b/.exec(text.slice(end, end + CONTEXT))?.[0] ?? '';
  const trailer = TRAILING.exec(text.slice(end + old.length, end + CONTEXT));
  if (!trailer) return { ...own, ...boundsOf('=', value), form: 'bare' };
  const last = end + old.length + trailer[0].length;
  return {
    ...own,
    ...boundsOf(trailer.groups?.up ? '>=' : '<=', value),
    ...(unit ? { end: last } : unitAt(text, last, false)),
    form: /^ (?:min|max)/i.test(trailer[0]) ? 'named' : 'determiner',
  };
}

function rangeAt(text: string, low: Amount, high: Amount | undefined): Comparison | undefined {
  if (!high || high.value <= low.value || (low.unit && high.unit && !sameUnit(low, high))) return undefined;
  const opener = RANGE_OPENER.exec(text.slice(Math.max(0, low.start - CONTEXT), low.start));
  const joint = text.slice(low.end, high.start);
  if (!RANGE_JOINT.test(joint) && !(joint === ' and ' && /^between/i.test(opener?.[0] ?? ''))) return undefined;
  const { unit, measure } = high.unit ? high : low;
  return {
    min: { value: low.value },
    max: { value: high.value },
    step: Math.min(stepOf({ ...low, value: 0 }), stepOf(high)),
    unit,
    measure,
    ...(opener?.groups?.outside && { outside: true }),
    form: opener ? (/^from/i.test(opener[0]) ? 'from' : 'modifier') : 'determiner',
    start: low.start - (opener?.[0].length ?? 0),
    end: high.end,
  };
}

function sameUnit(a: Pick<Range, 'unit'>, b: Pick<Range, 'unit'>): boolean {
  return a.unit.toLowerCase().replace(/s$/, '') === b.unit.toLowerCase().replace(/s$/, '');
}

/** "at least 2 and at most 10", and "below 1 or above 99". */
function paired(text: string, first: Comparison, second: Comparison): Comparison | undefined {
  const joint = PAIR_JOINT.exec(text.slice(first.end, second.start));
  // "Not below 1 nor above 5" has its negation in the first comparison, or before both.
  const other = joint?.groups?.nor && !(first.min ?? first.max)?.exclusive ? complement(second) : second;
  const [min, max] = [first.min ?? other.min, first.max ?? other.max];
  const single = [first, second].every((each) => !(each.min && each.max));
  if (!joint || !single || !min || !max || (first.unit && second.unit && !sameUnit(first, second))) return undefined;
  const { unit, measure } = second.unit ? second : first;
  const both = { ...first, unit, measure, step: Math.min(first.step, second.step), end: second.end };
  if (!joint.groups?.either && !(joint.groups?.nor && other === second))
    return min.value < max.value ? { ...both, min, max } : undefined;
  return max.value < min.value ? { ...both, min: flipped(max), max: flipped(min), outside: true } : undefined;
}

function flipped({ value, exclusive }: Bound): Bound {
  return exclusive ? { value } : { value, exclusive: true };
}

/** The values that a comparison leaves out. */
export function complement(comparison: Comparison): Comparison {
  const { min, max, outside } = comparison;
  if (min && max) return { ...comparison, outside: !outside };
  return { ...comparison, min: max && flipped(max), max: min && flipped(min) };
}
