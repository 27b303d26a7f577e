import { isEnglish } from '../../language/english.js';
import { thresholds } from './classifier/index.js';
import type { Context } from './draft.js';
import type { Excerpt } from './excerpt.js';
import { hasLimitPhrase, hasRequirementForm, OBLIGATION, obligesInAnotherLanguage, statesNothing } from './forms.js';

/**
 * What the structure around a sentence says of it.
 * - `declared`: it is the statement of an id, of a title such as "Requirement 3", or of a criterion.
 * - `listed`: it stands in a list of requirements, or follows such a statement in its entry.
 * - `prose`: nothing.
 */
export type Standing = 'declared' | 'listed' | 'prose';

/** Where its place favours a sentence, this score is enough. Below it, most such sentences prove to be no requirement. */
const FAVOURED = 0.35;
const LONGEST_PARAGRAPH = 2000;

/** Structure decides where it can, and the classifier elsewhere. `text` is the sentence with any lead-in that it ends. */
export function isRequirement(sentence: Excerpt, text: string, standing: Standing, context: Context): boolean {
  if (statesNothing(text)) return false;
  if (standing === 'declared' || hasRequirementForm(text)) return true;
  if (context.zone === 'motivation') return false;
  // The classifier knows English alone.
  if (!isEnglish(text, context.reading.english)) return standing === 'listed' || obligesInAnotherLanguage(text);
  return context.reading.scoreOf(sentence) >= leastScore(sentence, text, standing, context);
}

/** The score that the sentence needs. Its place and the kind of document speak for it, or against it. */
function leastScore({ block }: Excerpt, text: string, standing: Standing, context: Context): number {
  const { reading, kind, topic, parent, leadIn = '' } = context;
  const obliges = OBLIGATION.test(text);
  // The paragraphs under a story tell it again, and its criteria say what to test.
  if (topic.awaits === 'story' && standing === 'prose' && block.kind === 'paragraph' && !obliges) return Infinity;
  // In a contract, a numbered list without "shall" is the steps of a scenario.
  const bulleted = standing === 'listed' && block.kind === 'item' && !block.marker;
  const unbound =
    reading.isContract &&
    !parent &&
    !bulleted &&
    !/\bshall\b/i.test(`${leadIn} ${block.text.slice(0, LONGEST_PARAGRAPH)}`);
  if (unbound && !obliges && !hasLimitPhrase(text)) return Infinity;
  if (standing === 'listed' || (reading.isNote && !reading.supplements)) return obliges ? 0 : FAVOURED;
  if (hasLimitPhrase(text)) return FAVOURED;
  return reading.supplements && (!kind || kind === 'interface') && !obliges ? Infinity : thresholds().requirement;
}
