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

const VERDICTS: Verdict[] = ['requirement', 'candidate', 'other'];

export function strongest(verdicts: Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'other';
}

export function atMostCandidate(verdict: Verdict): Verdict {
  return verdict === 'requirement' ? 'candidate' : verdict;
}

/** The classifier's verdict on the sentence of the block that has most of the excerpt. */
function classified({ block, start, end }: Excerpt, { reading }: Context): Verdict {
  let best: { verdict: Verdict; shared: number } = { verdict: 'other', shared: 0 };
  for (const sentence of reading.classified.get(block) ?? []) {
    const shared = Math.min(end, sentence.end) - Math.max(start, sentence.start);
    if (shared > best.shared) best = { verdict: sentence.verdict, shared };
  }
  return best.verdict;
}

/** Structure decides where it can, and the classifier elsewhere. `text` is the sentence with any lead-in that it ends. */
export function verdictOn(sentence: Excerpt, text: string, standing: Standing, context: Context): Verdict {
  if (statesNothing(text)) return 'other';
  if (standing === 'declared' || hasRequirementForm(text)) return 'requirement';
  const { english, isNote, supplements } = context.reading;
  const background = context.zone === 'motivation';
  // The classifier knows English alone.
  if (!isEnglish(text, english))
    return !background && (standing === 'listed' || obligesInAnotherLanguage(text)) ? 'requirement' : 'other';
  const verdict = classified(sentence, context);
  if (background) return atMostCandidate(verdict);
  if (standing === 'listed' || (isNote && !supplements))
    return verdict !== 'other' || OBLIGATION.test(text) ? 'requirement' : 'candidate';
  if (hasLimitPhrase(text)) return verdict === 'other' ? 'candidate' : 'requirement';
  return supplements && !context.kind && !OBLIGATION.test(text) ? atMostCandidate(verdict) : verdict;
}
