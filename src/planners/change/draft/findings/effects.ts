import { listed } from '../../../../core/text.js';
import { labelsIn } from '../../trace/labels.js';
import type { Branch, Trace } from '../../trace/types.js';
import { excerpt, quote, someOf } from '../wording.js';

const NESTED_CONDITION = /[{%#] ?-? ?(?:if|for|range|each|unless)\b|&&| \? /;

/** How an effect is told: of which code, and whether of the base version. */
export interface Telling {
  owner: string;
  trace: Trace;
  isPast?: boolean;
}

/** A branch's message as a user reads it. A single word may be a key or a code, so it counts only once translated. Text that is filled in or joined to more is not the message. */
export function messageOf({ refusal }: Branch, { labels }: Trace): string | undefined {
  const written = refusal?.message ?? '';
  return labels.get(written) ?? (written.trim().includes(' ') && !/[{%]|^\s|\s$/.test(written) ? written : undefined);
}

/** What one branch does when its condition holds, or when it does not. Other code may still refuse, catch or hide. */
export function effectOf(branch: Branch, holds: boolean, { owner, trace, isPast }: Telling): string {
  const say = (now: string, past: string) => (isPast ? past : now);
  const is = say('is', 'was');
  const { refusal, form, body, condition } = branch;
  if (refusal) {
    const written = messageOf(branch, trace);
    const message = written && quote(written);
    if (!holds)
      return `It ${say('passes', 'passed')} the check ${message ? `that says ${message}` : excerpt(condition)}.`;
    return `The check ${say('refuses', 'refused')} it, with ${answerOf(refusal, message)}.`;
  }
  if (form === 'value') return `${excerpt(condition)} ${is} ${holds}.`;
  if (form === 'if') return `${owner} ${holds ? say('runs', 'ran') : say('skips', 'skipped')} ${excerpt(body)}.`;
  // Text after a second condition may not be rendered with the first.
  const labels = labelsIn(`>${body.split(NESTED_CONDITION, 1)[0]}</`, trace.labels).map(quote);
  const part = labels.length > 0 ? `its part with ${someOf(labels, 2)}` : `the markup that starts ${excerpt(body)}`;
  return `This condition ${holds ? say('allows', 'allowed') : say('leaves out', 'left out')} ${part}.`;
}

function answerOf({ status, exit }: NonNullable<Branch['refusal']>, message: string | undefined): string {
  if (status) return `status ${status}${message ? ` and ${message}` : ''}`;
  return message ? `the error ${message}` : excerpt(exit);
}

/** A step's case is one at the branch itself, since earlier code may keep a run from coming to it. */
export function caseAt(branch: Branch, facts: string[], { owner }: Telling): string {
  return ` so that ${listed([...facts, ...wayTo(branch)])} at the ${branch.refusal ? 'check' : 'condition'} in ${owner}`;
}

/** `a` holds, and `b` does not hold. */
export function situation(clauses: [text: string, holds: boolean][]): string[] {
  return clauses.map(([text, holds]) => `${excerpt(text)} ${holds ? 'holds' : 'does not hold'}`);
}

/** The condition around some code, which a step must meet to come to it. That nothing has failed goes without saying. */
export function wayTo({ within }: Pick<Branch, 'within'>): string[] {
  const nearest = within.findLast((text) => !/\berr == nil$/.test(text));
  return nearest ? situation([[nearest, true]]) : [];
}
