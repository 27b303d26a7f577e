import type { Design } from '../design/understand.js';
import { type Concern, inTitle, said } from './concern.js';
import { CONTRADICTION } from './kinds.js';

/** One risk for the figures that the authors give twice. */
export function disputedConcerns({ questions }: Design): Concern[] {
  const first = questions.find(({ conflictsWith }) => conflictsWith);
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
