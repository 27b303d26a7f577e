import { withoutLiterals } from '../../language/masked.js';
import { isAction, mayBeFinite } from '../../language/verbs.js';
import { wordsOf } from './excerpt.js';
import { containing } from './vocabulary/patterns.js';

// The set forms in which authors write requirements. Whatever has none of them is the classifier's to judge.

export const OBLIGATION = containing(
  "shall, must, mustn't, should, shouldn't, (?:is|are) (?:required|not (?:allowed|permitted)), (?:needs?|ha(?:s|ve)|ought) to, may not",
);

const FOREIGN_OBLIGATION = new RegExp(
  `${
    containing(
      'muss, müssen, soll(?:te)?n?, darf, dürfen, doit, doivent, devra, debe(?:n|rá|rán)?, deve(?:m|rá|ono)?, moet(?:en)?, ska, skal, musi, harus, долж(?:ен|на|но|ны)',
    ).source
  }|必须|必須|应当|应该|不得|禁止|なければならない|すること|해야`,
  'i',
);

const STORY =
  /^(?:as (?:an? |the )?[^.]{1,160}?\bi(?:['’]d| would| want| need| can| should| am able| expect| wish| must| do)|in order to [^.]{1,160}?\bas an? |als [^.]{1,120}?\b(?:möchte|will|kann) ich|en tant qu[^.]{1,120}?\bj[e'’]|como [^.]{1,120}?\b(?:quiero|quero|necesito)|作为.{1,60}?我)/i;

const RFC_KEYWORD = /\b(?:MUST|SHALL|SHOULD|MAY|REQUIRED|RECOMMENDED)\b/;
const EXPLAINS_KEYWORDS = /\b(?:RFC ?2119|BCP 14)\b/i;
const QUESTION = /[?？]\W{0,3}$/;
const ASIDE = /(?<!^)(?:\([^()]{0,500}\)|\[[^[\]]{0,500}\])/g;
const TEMPLATE_SLOT = /^(?:[^:]{1,40}:)?\W{0,9}\[[^\]]*\]\W{0,9}$/;

const LIMIT_PHRASE =
  /\b(?:at (?:least|most)|up to|m(?:ax|in)imum(?: of)?|no (?:more|less|fewer|longer) than|not exceed|limited to|within|expires? after) \W?\d/i;

const LINKING_WORD = containing(
  'of, in, on, for, to, with, without, by, at, from, as, and, or, per, via, into, within, than, under, over, about, if, when, like, \\w{3,20}ing',
);
const WORD_BEFORE_OBJECT = /(?<![\w-])([\w-]+) (?=(?:the|an?|all|each|every|any|their|its|no|that) |_)/gi;
const FEWEST_WORDS = 3;
const MOST_WORDS_IN_A_NAME = 7;

export function isStory(sentence: string): boolean {
  return STORY.test(sentence);
}

/** A story, an EARS sentence, or one with a keyword of RFC 2119: forms that authors use for nothing else. */
export function hasRequirementForm(sentence: string): boolean {
  const text = withoutLiterals(sentence);
  if (EXPLAINS_KEYWORDS.test(text)) return false;
  return /\bshall\b/i.test(text) || (RFC_KEYWORD.test(text) && /\p{Ll}|\p{Lo}/u.test(text)) || isStory(text);
}

export function hasLimitPhrase(sentence: string): boolean {
  return LIMIT_PHRASE.test(sentence);
}

export function obligesInAnotherLanguage(sentence: string): boolean {
  return FOREIGN_OBLIGATION.test(withoutLiterals(sentence));
}

/** A question, a template's empty slot, or a line without words. */
export function statesNothing(sentence: string): boolean {
  const text = withoutLiterals(sentence);
  return QUESTION.test(text.replace(ASIDE, '')) || TEMPLATE_SLOT.test(text) || !/\p{L}{2}/u.test(text);
}

/**
 * Whether a line looks like a clause rather than a name: it is long, ends in a full stop, opens with a command, or has
 * a known verb or an object. A mistake only groups lines in another way or makes a candidate, so it loses no words.
 */
export function looksLikeClause(line: string): boolean {
  const text = withoutLiterals(line).replace(ASIDE, '');
  const words = wordsOf(text.replace(/_{2,}/g, 'x'));
  const { length } = words;
  if (length < FEWEST_WORDS) return false;
  const isLong = length > MOST_WORDS_IN_A_NAME && !/^(?:an?|the) /.test(text);
  if (isLong || /[.。!]$/.test(text) || words.some(mayBeFinite) || isAction(words[0] ?? '')) return true;
  return [...text.matchAll(WORD_BEFORE_OBJECT)].some(([, word = '']) => !LINKING_WORD.test(word));
}
