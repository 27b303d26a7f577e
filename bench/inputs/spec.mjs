import { thing } from './words.mjs';

const RULES = [
  (it) => `When a clerk submits a ${it} with a valid reference, the system shall store it and show its number.`,
  (it, n) => `The title of a ${it} must be between 3 and ${40 + (n % 50)} characters long.`,
  (it) => `If the ${it} is overdue and the customer has no credit, the system shall notify the supervisor.`,
  (it) => `Only administrators can delete a ${it}.`,
  (it) => `Given a ${it} exists, when a clerk opens its history, then the system lists each change with its author.`,
  (it) => `When the export of a ${it} fails, the system shall show "Export failed" and keep the draft.`,
];

/** A spec of about `bytes`, in which each section has a paragraph of narrative and six numbered rules. */
export function makeSpec(bytes) {
  let text = '# Back Office\n';
  for (let n = 0; text.length < bytes; n++) {
    const it = thing(n).join(' ');
    text += `\n## The ${it}\n\nCurrently, each ${it} is kept on paper. Staff asked for this change because the forms get lost, and because nobody knows who holds them.\n\n`;
    text += RULES.map((rule, at) => `- **FR-${n * RULES.length + at + 1}** ${rule(it, n)}\n`).join('');
  }
  return text;
}
