import type { Span } from '../../documents/types.js';
import { gives, MASK } from './measures.js';
import { type Finding, foundAt, inContext, type Sentence, type Spec, spanOf } from './rule.js';
import { WEAKNESSES, type Weakness } from './weak-words.js';

const OBLIGES = /\b(?:shall|must|should|needs? to|ha(?:s|ve) to|I want|then)\b/i;
const REASON = /\b(?:so (?:that|I|we|they)|in order to|because|since|to (?:ensure|avoid|prevent|improve|help))\b.*/i;
/** "must be", "must load", "must handle errors": with the vague words after it, that is all the sentence asks. */
const BARE_PREDICATE = /\b(?:shall|must|should) (?:\w+ |handle \w+ )?$/i;

/** Words of a requirement by which no run could pass or fail. */
export function vague({ sentences }: Spec): Finding[] {
  return sentences
    .filter(({ requirements }) => requirements.some(({ english }) => english))
    .flatMap((sentence) => {
      const demand = demandOf(sentence);
      return WEAKNESSES.flatMap((weakness) => findWeakness(weakness, sentence, demand));
    });
}

/** What a sentence demands, offset for offset: from its "must", if it has one, to any reason that it gives. */
function demandOf({ prose }: Sentence): string {
  const from = OBLIGES.exec(prose)?.index ?? 0;
  return MASK.repeat(from) + prose.slice(from).replace(REASON, '');
}

function findWeakness(weakness: Weakness, sentence: Sentence, demand: string): Finding[] {
  const match = weakness.words.exec(demand);
  if (!match || [sentence.text, ...sentence.details()].some((text) => gives(text, weakness.settledBy))) return [];
  const span = spanOf(match);
  const text = `${inContext(sentence, span)} ${weakness.ask}`;
  return [{ ...foundAt(sentence, span), kind: 'vague', text, blocking: isAllThatIsAsked(sentence, span) }];
}

function isAllThatIsAsked({ text, details, requirements }: Sentence, { start, end }: Span): boolean {
  const bare = BARE_PREDICATE.test(text.slice(0, start)) && /^\.?$/.test(text.slice(end));
  return bare && details().length === 0 && requirements.every(({ scenario }) => !scenario);
}
