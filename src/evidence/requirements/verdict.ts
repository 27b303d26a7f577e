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
const RAISED: Record<Verdict, Verdict> = { requirement: 'requirement', candidate: 'requirement', other: 'candidate' };
const LOWERED: Record<Verdict, Verdict> = { requirement: 'candidate', candidate: 'other', other: 'other' };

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
  if (isEnglish(text, context.reading.english)) return weighed(sentence, text, standing, context);
  // The classifier knows English alone.
  const binds = standing === 'listed' || obligesInAnotherLanguage(text);
  return binds && context.zone !== 'motivation' ? 'requirement' : 'other';
}

/** The classifier's verdict, moved by one step where the place or the kind of document speaks for or against it. */
function weighed(sentence: Excerpt, text: string, standing: Standing, context: Context): Verdict {
  const { reading, zone, kind, parent, leadIn = '' } = context;
  const verdict = classified(sentence, context);
  if (zone === 'motivation') return atMostCandidate(verdict);
  const obliges = OBLIGATION.test(text);
  const { block } = sentence;
  // In a contract, a numbered list without "shall" is the steps of a scenario.
  const bulleted = standing === 'listed' && block.kind === 'item' && !block.marker;
  const unbound = reading.isContract && !parent && !bulleted && !/\bshall\b/i.test(`${leadIn} ${block.text}`);
  if (unbound && !obliges && !hasLimitPhrase(text)) return LOWERED[verdict];
  if (standing === 'listed' || (reading.isNote && !reading.supplements))
    return obliges ? 'requirement' : RAISED[verdict];
  if (hasLimitPhrase(text)) return RAISED[verdict];
  return reading.supplements && (!kind || kind === 'interface') && !obliges ? atMostCandidate(verdict) : verdict;
}
