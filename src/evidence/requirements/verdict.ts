import { isEnglish } from '../../language/english.js';
import type { Context } from './draft.js';
import type { Excerpt } from './excerpt.js';
import { hasLimitPhrase, hasRequirementForm, OBLIGATION, obligesInAnotherLanguage, statesNothing } from './forms.js';

export type Verdict = 'requirement' | 'candidate' | 'other';

/**
 * What the structure around a sentence says of it.
 * - `declared`: it is the statement of an id, of a title such as "Requirement 3", or of a criterion.
 * - `listed`: it stands in a list of requirements, or follows such a statement in its entry.
 * - `prose`: nothing.
 */
export type Standing = 'declared' | 'listed' | 'prose';

const LONGEST_PARAGRAPH = 2000;
const VERDICTS: Verdict[] = ['requirement', 'candidate', 'other'];
const RAISED: Record<Verdict, Verdict> = { requirement: 'requirement', candidate: 'requirement', other: 'candidate' };
const LOWERED: Record<Verdict, Verdict> = { requirement: 'candidate', candidate: 'other', other: 'other' };

export function strongest(verdicts: Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'other';
}

export function atMostCandidate(verdict: Verdict): Verdict {
  return verdict === 'requirement' ? 'candidate' : verdict;
}

/** The classifier's verdict on the sentence that holds the middle of the excerpt. */
function classified({ block, start, end }: Excerpt, { reading }: Context): Verdict {
  const sentences = reading.classified.get(block) ?? [];
  let [low, high] = [0, sentences.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sentences[middle]?.end ?? 0) <= (start + end) / 2) low = middle + 1;
    else high = middle;
  }
  return sentences[low]?.verdict ?? 'other';
}

/** Structure decides where it can, and the classifier elsewhere. `text` is the sentence with any lead-in that it ends. */
export function verdictOn(sentence: Excerpt, text: string, standing: Standing, context: Context): Verdict {
  if (statesNothing(text)) return 'other';
  if (standing === 'declared' || hasRequirementForm(text)) return 'requirement';
  if (isEnglish(text, context.reading.english)) return weighed(sentence, text, standing, context);
  // The classifier knows English alone.
  const binds = standing === 'listed' || obligesInAnotherLanguage(text);
  return binds && context.zone !== 'motivation' ? 'requirement' : 'other';
}

/** The classifier's verdict, moved by one step where the place or the kind of document speaks for or against it. */
function weighed(sentence: Excerpt, text: string, standing: Standing, context: Context): Verdict {
  const { reading, zone, kind, topic, parent, leadIn = '' } = context;
  const verdict = classified(sentence, context);
  if (zone === 'motivation') return atMostCandidate(verdict);
  const obliges = OBLIGATION.test(text);
  const { block } = sentence;
  // The paragraphs under a story tell it again, and its criteria say what to test.
  if (topic.awaits === 'story' && standing === 'prose' && block.kind === 'paragraph' && !obliges)
    return LOWERED[verdict];
  // In a contract, a numbered list without "shall" is the steps of a scenario.
  const bulleted = standing === 'listed' && block.kind === 'item' && !block.marker;
  const unbound =
    reading.isContract &&
    !parent &&
    !bulleted &&
    !/\bshall\b/i.test(`${leadIn} ${block.text.slice(0, LONGEST_PARAGRAPH)}`);
  if (unbound && !obliges && !hasLimitPhrase(text)) return LOWERED[verdict];
  if (standing === 'listed' || (reading.isNote && !reading.supplements))
    return obliges ? 'requirement' : RAISED[verdict];
  if (hasLimitPhrase(text)) return RAISED[verdict];
  return reading.supplements && (!kind || kind === 'interface') && !obliges ? atMostCandidate(verdict) : verdict;
}
