import { boldRuns, type Excerpt, splitAt } from '../excerpt.js';
import { DIALECTS, type StepRole } from '../vocabulary/steps.js';

export interface Step {
  role: StepRole;
  /** With its keyword. */
  excerpt: Excerpt;
  /** Without its keyword or the punctuation that joins it to the next. */
  text: string;
}

export interface Dialect {
  /** By keyword, in lower case. Of two that start alike, the longer comes first. */
  roles: Map<string, StepRole>;
  /** Built on first use. It also matches literals, so that a keyword inside one is passed over. */
  anywhere?: RegExp;
}

/** The letters of the scripts that put spaces between words, and what joins them. */
const LETTER = "[a-z\\u00c0-\\u024f\\u0400-\\u04ff'’-]";
const IS_LETTER = new RegExp(LETTER);
const LONGEST_KEYWORD = 20;

const dialects = DIALECTS.map(
  (words): Dialect => ({
    roles: new Map(Object.entries(words).flatMap(([role, list]) => list.map((word) => [word, role as StepRole]))),
  }),
);

function isSpaced(keyword: string): boolean {
  return IS_LETTER.test(keyword);
}

function openingKeyword(text: string, { roles }: Dialect): string {
  const start = text.slice(0, LONGEST_KEYWORD).toLowerCase();
  for (const word of roles.keys())
    if (start.startsWith(word) && !(isSpaced(word) && IS_LETTER.test(start.charAt(word.length)))) return word;
  return '';
}

function keywordsIn(text: string, dialect: Dialect): RegExpExecArray[] {
  const words = [...dialect.roles.keys()];
  const keyword = words.some(isSpaced) ? `(?<!${LETTER})(?:${words.join('|')})(?!${LETTER})` : words.join('|');
  dialect.anywhere ??= new RegExp(`\`[^\`]{0,400}\`|["“][^"”]{0,300}["”]|(${keyword})`, 'gi');
  return [...text.matchAll(dialect.anywhere)];
}

export function roleOf(text: string, dialect: Dialect): StepRole | undefined {
  return dialect.roles.get(openingKeyword(text, dialect));
}

/** The languages in which this line could open a scenario. */
export function dialectsOpening(text: string): Dialect[] {
  return dialects.filter((dialect) => ['given', 'when'].includes(roleOf(text, dialect) ?? ''));
}

export function stepText(text: string): string {
  return text.replace(/\s?[,;.，；。→]$/, '');
}

/** A keyword inside a line starts a step if it is bold or capitalised, or is the next part of a plain "Given" sentence. */
function stepOffsets(line: Excerpt, dialect: Dialect): number[] {
  const bold = new Set(boldRuns(line).map(({ start }) => start));
  const keywords = keywordsIn(line.text, dialect).flatMap(({ 1: word, index }) =>
    word && index > 0 ? [{ word, index, role: dialect.roles.get(word.toLowerCase()) }] : [],
  );
  const emphasised = keywords.filter(({ index }) => bold.has(index));
  if (emphasised.length > 0) return emphasised.map(({ index }) => index);
  const capitalised = keywords.filter(({ word }) => /^\p{Lu}/u.test(word));
  if (capitalised.some(({ role }) => role !== 'and')) return capitalised.map(({ index }) => index);
  const outcome = keywords.find(({ role }) => role === 'outcome');
  if (!outcome || roleOf(line.text, dialect) !== 'given') return [];
  const when = keywords.find(({ role, index }) => role === 'when' && index < outcome.index);
  return when ? [when.index, outcome.index] : [outcome.index];
}

/** The steps of a line that opens with a keyword. */
export function stepsOf(line: Excerpt, dialect: Dialect): Step[] {
  if (!roleOf(line.text, dialect)) return [];
  return splitAt(line, stepOffsets(line, dialect)).map((excerpt) => ({
    role: roleOf(excerpt.text, dialect) ?? 'and',
    excerpt,
    text: stepText(excerpt.text.slice(openingKeyword(excerpt.text, dialect).length).replace(/^[\s:：,，]+/, '')),
  }));
}
