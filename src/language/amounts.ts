import { BYTE_POWERS, MAGNITUDES, MEASURES, type Measure, NUMBER_WORDS, ORDINALS, SECONDS } from './units.js';

interface Unit {
  /** As written: `MB`, `$`, `failed attempts`. Empty for a bare number. */
  unit: string;
  /** Absent where the unit is a counted noun. */
  measure?: Measure;
  end: number;
}

/** A number in a text, with its unit. `end` is exclusive. */
export interface Amount extends Unit {
  value: number;
  /** How many digits are written after the point. */
  decimals: number;
  /** "The third attempt". */
  ordinal: boolean;
  start: number;
}

const SMALL = `(?:${[...NUMBER_WORDS.keys()].join('|')})\\b`;
const LARGE = '(?:dozen|hundred|thousand|million|billion)\\b';
const IN_WORDS = `(?:${SMALL}|a(?= ${LARGE}))(?:[ -]${SMALL}| ${LARGE}(?: and(?= ${SMALL}(?! ${LARGE})))?){0,8}`;
const IN_DIGITS = String.raw`(?:\d{1,3}(?:[,'_\u00a0\u202f]\d{3}| 000){1,5}|\d{1,15})(?:\.\d{1,12})?`;
/** Digits that are joined to these belong to a name, a date, a clock time, a version, a ratio or a power. */
const JOINED_BEFORE = String.raw`(?<![\p{L}\p{N}_^#§]|\p{L}[-/]|\d[.,:/]|\d\*\*|\d-\d\d?-|\d{4}-(?=\d\d?-\d)|[^.]\.|^\.)`;
const JOINED_AFTER = String.raw`(?![\p{N}^_]|[.,:/]\d|\.x|xx|(?:e|\*\*| ?[x×] ?)\d|-\d\d?-\d)`;
const NUMBER = new RegExp(
  String.raw`${JOINED_BEFORE}(?<sign>(?<![\d%] ?)[-−+])?(?<currency>[$€£¥₹] ?|(?:USD|EUR|GBP|CHF|INR) )?` +
    String.raw`(?:(?<digits>${IN_DIGITS})${JOINED_AFTER}(?:(?<times>k\b| ${LARGE})|(?<nth>st|nd|rd|th)\b)?|` +
    String.raw`(?<words>${IN_WORDS})(?: \(\d{1,9}\))?|(?<rank>${[...ORDINALS.keys()].join('|')})\b(?!-))`,
  'giu',
);
const MEASURED =
  /^[ -]?(?:(?:business|working|calendar|consecutive|unicode|ascii|alphanumeric|numeric) )?(%|€|°(?: ?[CF]\b)?|km\/h|[\p{L}µ]+)(?: (?:Celsius|Fahrenheit))?(?![\p{L}\p{N}]|-\p{L})/iu;
const WORDS = /^(?: \p{L}[\p{L}_-]{0,30}(?![\p{L}\p{N}'’])){1,4}/u;
const FUNCTION_WORD =
  /^(?:an?|the|and|or|but|nor|of|to|in|on|at|by|for|from|with|without|within|per|as|if|is|are|was|has|have|be|can|cannot|may|must|shall|should|will|that|which|who|when|while|then|unless|before|after|each|every|its|this|than|more|less|fewer|plus|max|min|maximum|minimum|inclusive|exclusive|through|up|long|not|only|does)$/i;
const PLURAL = /[^su]s$|^(?:people|children|menus|skus)$/i;

/** The numbers of a text, in digits or in English words. */
export function findAmounts(text: string): Amount[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index: start, groups = {} }) => {
    const { currency, words, nth, rank } = groups;
    const { value, decimals } = numberOf(groups);
    const ordinal = Boolean(nth ?? rank);
    const end = start + written.length;
    const unit: Unit = currency
      ? { unit: currency.trim(), measure: 'money', end }
      : unitAt(text, end, value === 1 || ordinal);
    // "two-factor" counts nothing, and "$5M" is not five dollars.
    const joined = currency ? /^\p{L}/u : words && !unit.unit ? /^-\p{L}/u : undefined;
    return joined?.test(text.slice(end, end + 2)) ? [] : { value, decimals, ordinal, start, ...unit };
  });
}

function numberOf({
  sign,
  digits,
  times = '',
  words = '',
  rank = '',
}: Partial<Record<string, string>>): Pick<Amount, 'value' | 'decimals'> {
  const size = digits
    ? Number(digits.replace(/[^\d.]/g, ''))
    : (ORDINALS.get(rank.toLowerCase()) ?? valueOfWords(words));
  const factor = MAGNITUDES.get(times.trim().toLowerCase());
  return {
    value: (factor ? Math.round(size * factor) : size) * (sign && sign !== '+' ? -1 : 1),
    decimals: factor ? 0 : (digits?.split('.')[1]?.length ?? 0),
  };
}

function valueOfWords(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const factor = MAGNITUDES.get(word);
    if (!factor) group += word === 'a' ? 1 : (NUMBER_WORDS.get(word) ?? 0);
    else if (factor < 1000) group *= factor;
    else [total, group] = [total + group * factor, 0];
  }
  return total + group;
}

/** The unit that starts at an offset. Counted things run to their plural, and a single one to the next function word. */
export function unitAt(text: string, offset: number, single: boolean): Unit {
  const rest = text.slice(offset, offset + 130);
  const [written = '', name = ''] = MEASURED.exec(rest) ?? [];
  const measure = MEASURES.get(name.toLowerCase().replace(' ', ''));
  if (measure) return { unit: written.replace(/^[ -]/, ''), measure, end: offset + written.length };
  const words = WORDS.exec(rest)?.[0].slice(1).split(' ') ?? [];
  const stop = words.findIndex((word) => FUNCTION_WORD.test(word));
  const phrase = stop < 0 ? words : words.slice(0, stop);
  const plural = phrase.findIndex((word) => PLURAL.test(word));
  const abbreviated = /^ \p{L}+(?:\/| per )/u.test(rest) ? 1 : 0;
  const unit = (single && plural < 0 ? phrase : phrase.slice(0, plural + 1 || abbreviated)).join(' ');
  return { unit, end: offset + (unit ? unit.length + 1 : 0) };
}

type Measured = Pick<Amount, 'value' | 'unit' | 'measure'>;

/** "1 hour" is "60 minutes", and "15 seconds" is not "15 minutes". A number without a unit of measure fits any. */
export function sameAmount(a: Measured, b: Measured): boolean {
  if (!a.measure || !b.measure) return a.value === b.value;
  const others = inBaseUnits(b);
  return a.measure === b.measure && inBaseUnits(a).some((x) => others.some((y) => Math.abs(x - y) < 1e-9));
}

/** Seconds, or bytes. A size has two values, since a kilobyte is 1,000 bytes to one author and 1,024 to another. */
export function inBaseUnits({ value, unit }: Measured): number[] {
  const name = unit.toLowerCase().split(' ').at(-1) ?? '';
  const power = BYTE_POWERS.get(name);
  return power === undefined ? [value * (SECONDS.get(name) ?? 1)] : [value * 1000 ** power, value * 1024 ** power];
}
