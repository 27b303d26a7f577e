import { capitalise, listed } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { Warning } from '../design/warnings.js';
import { type Concern, inTitle, MOST_QUOTES, said } from './concern.js';
import { AUTHORS } from './kinds.js';

/** A name of fewer words gives a subject and says nothing of it. */
const TELLING_NAME = 4;
const UNNAMED = 'Known risk';

/** The risks that the authors list themselves. */
export function authorsConcern(warning: Warning): Concern {
  const { name, lead, quotes, remedy, likelihood, severity } = warning;
  const [quote = lead] = quotes;
  const label = capitalise(name ?? UNNAMED);
  return {
    ...AUTHORS,
    title: name && wordCount(name) >= TELLING_NAME ? label : `${name === lead ? UNNAMED : label}: ${inTitle(lead)}`,
    cause: `The authors write: ${said(quote)}`,
    quotes: quotes.slice(0, MOST_QUOTES),
    likelihood: likelihood ?? AUTHORS.likelihood,
    severity: severity ?? AUTHORS.severity,
    notes: [
      ...(likelihood || severity
        ? [
            `The design gives its ${listed([likelihood && 'likelihood', severity && 'severity'].filter((name) => name !== undefined))}.`,
          ]
        : []),
      ...(remedy ? [`The authors' answer is: ${said(remedy)}`] : []),
    ],
    ...(remedy && { mitigation: "Bring the situation about on purpose, and confirm that the authors' answer holds." }),
    items: [{ text: name ? label : inTitle(lead), quote }],
  };
}
