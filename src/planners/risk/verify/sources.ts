import { fold } from '../../../core/fold.js';
import type { Passage } from '../../../core/source.js';
import { documentTexts, Quotes } from '../../../drafting/verify/index.js';
import { MILESTONE } from '../design/design-words.js';
import { milestoneKey } from '../design/understand.js';
import type { Evidence } from '../evidence.js';

/** Everything that a draft may rest on: the documents, the user's answers and the code. */
export class Sources {
  readonly quotes: Quotes;
  readonly text: string;
  private readonly folded: string;
  private readonly milestones: Set<string>;
  private readonly sentences = new Map<string, Passage>();

  constructor({ design, answers, code, title }: Evidence) {
    const texts = documentTexts(design.documents);
    this.quotes = new Quotes(texts);
    this.text = [
      title,
      answers.team,
      answers.milestone,
      ...(answers.constraints ?? []),
      ...code.map(({ excerpt }) => excerpt),
      ...[...texts, ...code].map(({ text }) => text),
    ].join('\n');
    this.folded = fold(this.text);
    this.milestones = new Set(this.text.match(MILESTONE)?.map(milestoneKey));
    // Last in wins: a sentence of the design proper is cited before its twin in a summary or an alternative.
    for (const { text, source } of [...design.remarks.toReversed(), ...design.body.toReversed()]) {
      this.sentences.set(fold(text), { quote: text, source });
    }
  }

  find(quote: string): Passage | undefined {
    return (fold(quote) && this.sentences.get(fold(quote))) || this.quotes.find(quote);
  }

  holds(words: string): boolean {
    return this.folded.includes(fold(words));
  }

  namesMilestone(name: string): boolean {
    return this.milestones.has(milestoneKey(name));
  }
}
