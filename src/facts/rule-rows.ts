import { plain } from '../core/text.js';
import { sentenceSpans } from '../language/sentences.js';
import { wholeOf } from './base.js';
import type { Flow, Spec } from './types.js';

const SITUATION = /^(?:(?:error|failure|trigger) )?(?:condition|scenario|situation|cause|case|when|trigger)$/i;
const RESULT =
  /^(?:(?:expected|error|user|http|exit|system) )?(?:status(?: code)?|code|error|response|message|behaviou?r|result|outcome|handling)$/i;
/** By itself, "Status" as often says how far the work has come. */
const BARE_STATUS = /^status$/i;
const NOTHING = /^(?:[-–—]*|n\/a|tbd)$/i;

/** The rows of a table that has one column for a situation and others for what the product does in it. */
export function readRuleRows({ requirements }: Spec): Flow[] {
  return requirements.flatMap((requirement): Flow[] => {
    const cells = Object.entries(requirement.scenario ? {} : (requirement.row ?? {})).filter(
      ([, cell]) => !NOTHING.test(cell),
    );
    const [situation, another] = cells.filter(([heading]) => SITUATION.test(plain(heading)));
    const results = cells.filter(
      ([heading, cell]) => RESULT.test(plain(heading)) && (!BARE_STATUS.test(heading) || /^`?\d{3}\b/.test(cell)),
    );
    if (!situation || another || results.length === 0 || sentenceSpans(situation[1]).length > 1) return [];
    const line = ([heading, cell]: [string, string]): string => `${heading}: ${cell}`;
    const others = cells.filter((cell) => cell !== situation && !results.includes(cell));
    return [
      {
        kind: 'flow',
        ...wholeOf(requirement),
        given: [situation[1]],
        when: [],
        outcomes: results.map(line),
        data: others.map(line),
      },
    ];
  });
}
