import { likeness, shingles } from '../../core/fold.js';
import { listed } from '../../core/text.js';
import type { DraftProblem } from '../job.js';
import { describeUnsupported, type Unsupported } from './claims.js';
import { fillerIn } from './filler.js';
import type { Quotes } from './quotes.js';

/** None if `id` is known. `what` is a noun such as `requirement`. */
export function idProblems(path: string, id: string, known: Iterable<string>, what: string): DraftProblem[] {
  const ids = [...known];
  if (ids.includes(id)) return [];
  const bare = (text: string) => shingles(`  x${text.replace(/(?<!\d)0+(?=\d)/g, '')}x`);
  const wanted = bare(id);
  const [best] = ids
    .map((other) => ({ other, score: likeness(wanted, bare(other)) }))
    .sort((a, b) => b.score - a.score);
  const hint = best && best.score > 0 ? ` The nearest is ${best.other}.` : '';
  return [{ path, message: `There is no ${what} ${id}.${hint} Use an id from the brief.` }];
}

/** None if the sources hold the quote. */
export function quoteProblems(path: string, quote: string, quotes: Quotes): DraftProblem[] {
  if (quotes.find(quote)) return [];
  return [{ path, message: `These words are not in the sources. Copy one unbroken passage word for word.` }];
}

/** None if nothing is unsupported. `mend` is a sentence that says what this planner's draft can do about it. */
export function claimProblems(path: string, found: readonly Unsupported[], mend: string): DraftProblem[] {
  if (found.length === 0) return [];
  return [{ path, message: `The cited text does not give ${listed(found.map(describeUnsupported), 'or')}. ${mend}` }];
}

/** None unless the line is filler. `mend` is a sentence that says what belongs there. */
export function fillerProblems(
  path: string,
  line: string,
  mend: string,
  cited: readonly string[] = [],
): DraftProblem[] {
  const filler = fillerIn(line, cited);
  if (filler === undefined) return [];
  return [{ path, message: `${filler ? `"${filler}" would fit any product.` : 'It is empty.'} ${mend}` }];
}
