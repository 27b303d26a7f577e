// Puts changes into words, for a case file's Review field and for the terminal.
import { formatSource } from '../../core/source.js';
import type { WordingChange } from '../text/changes.js';

const LONGEST = 400;
const UNKNOWN = 'The ledger was lost, so nothing shows which version of the spec this case was written for';

const SUBJECTS = {
  under: (id: string) => `The heading or lead-in of ${id}`,
  beside: (id: string) => `The sentence or row of ${id}`,
  below: (id: string) => `Part of the table, list or code of ${id}`,
  order: (id: string) => `The order of the steps at ${id}`,
};

export function explainChanges(changes: WordingChange[], unnamed = 'A cited passage'): string {
  return changes
    .map(({ requirementId = unnamed, part, before, after }) => {
      if (part === 'unknown') return UNKNOWN;
      const subject = part ? SUBJECTS[part](requirementId) : requirementId;
      if (after === undefined) return `${subject} was removed. It said “${cut(before)}”`;
      return before
        ? `${subject} was “${cut(before)}” and is now “${cut(after)}”`
        : `${subject} is new: “${cut(after)}”`;
    })
    .join('; ');
}

const PART_NAMES = {
  under: 'heading or lead-in',
  beside: 'sentence or row',
  below: 'table, list or code',
  order: 'order of steps',
};

/** A change to what surrounds a requirement is not named by it, since other requirements may share the change. */
export function changeLines({ requirementId, part, before, after, source }: WordingChange): string[] {
  if (part === 'unknown') return [`    ${UNKNOWN}.`];
  const heading = [part ? PART_NAMES[part] : requirementId, source && formatSource(source)].filter(Boolean).join('  ');
  return [
    `    ${heading || 'a cited passage'}`,
    ...(before ? [`      ${after === undefined ? 'removed' : 'was'}: ${cut(before)}`] : []),
    ...(after === undefined ? [] : [`      ${before ? 'now' : 'added'}: ${cut(after)}`]),
  ];
}

function cut(text: string): string {
  return text.length > 2 * LONGEST ? `${text.slice(0, LONGEST)} … ${text.slice(-LONGEST)}` : text;
}

/** Equal for the cases that one edit made stale. */
export function causeOf(changes: WordingChange[]): string {
  return JSON.stringify(changes.map((change) => (change.part ? { ...change, requirementId: undefined } : change)));
}
