import { counted } from '../../../core/text.js';
import type { Question } from '../../../evidence/requirements/types.js';
import type { Design } from '../design/understand.js';
import { type Concern, inTitle, MOST_QUOTES, said } from './concern.js';
import { CONTRADICTION, UNDECIDED } from './kinds.js';

const MANY = 3;
const NAMING = /\b(?:be (?:called|named)|naming|bikeshed\w*|(?:good|better|best|right) name)\b/i;

/** One risk for all that the authors leave open, and one for the figures that they give twice. */
export function unsettledConcerns({ questions }: Design): Concern[] {
  return [
    ...disputed(questions.filter(({ conflictsWith }) => conflictsWith)),
    ...undecided(questions.filter(({ kind }) => kind === 'open-question').filter(({ quote }) => isChoice(quote))),
  ];
}

/** A point that is not put as a question may be any remark, and a name changes no behaviour. Both stay among the gaps. */
function isChoice(quote: string): boolean {
  return /[?？]/.test(quote) && !NAMING.test(quote);
}

function disputed([first]: Question[]): Concern[] {
  if (!first?.conflictsWith) return [];
  const quotes = [first.quote, first.conflictsWith.quote];
  return [
    {
      ...CONTRADICTION,
      title: `Two rules disagree: ${inTitle(first.quote)}`,
      cause: `The design says: ${said(first.quote)} Elsewhere it says: ${said(first.conflictsWith.quote)}`,
      quotes,
      notes: [],
      items: quotes.map((quote) => ({ text: `“${quote}”`, quote })),
    },
  ];
}

function undecided(open: Question[]): Concern[] {
  const quotes = [...new Set(open.map(({ quote }) => quote))];
  const [first] = quotes;
  if (!first) return [];
  const others = quotes.length - 1;
  return [
    {
      ...UNDECIDED,
      title: `Still undecided: ${inTitle(first)}${others > 0 ? ` and ${counted(others, 'other point')}` : ''}`,
      cause: `The design leaves this open: ${said(first)}`,
      quotes: quotes.slice(0, MOST_QUOTES),
      likelihood: quotes.length >= MANY ? 'High' : UNDECIDED.likelihood,
      notes: quotes.length >= MANY ? ['It is rated likely because so much is open.'] : [],
      items: [{ text: 'What the build does on each open point', quote: first }],
    },
  ];
}
