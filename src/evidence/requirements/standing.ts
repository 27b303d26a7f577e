import type { Context } from './draft.js';
import { hasLabel, isField } from './fields.js';
import { looksLikeClause } from './forms.js';
import { namesRequirement } from './markers.js';
import type { Part } from './outline.js';
import { opensBranch } from './readers/lead-ins.js';
import type { Standing } from './verdict.js';
import { ANNOUNCING } from './vocabulary/headings.js';
import { containing } from './vocabulary/patterns.js';

const NAMES_A_BOUND = containing('max(?:imum)?, min(?:imum)?, limits?, time-?out');
const NAMES_THE_VALUES = containing('^(?:allowed|accepted|permitted|supported|required|mandatory)');
const GIVES_A_BOUND =
  /^[<>≤≥]=? ?\d|\b(?:max(?:imum)?|min(?:imum)?|up to|at (?:least|most))\b\W{1,3}\d|\d ?\w{0,12} (?:max|min)(?:imum)?\b|\d ?(?:-|–|to) ?\d[\d,]{0,9} (?:char|digit)/i;

/** The paragraph that words the story or requirement which its title names. */
export function isLead(part: Part, { topic, criteria, parent, zone }: Context): boolean {
  const vacant = topic.awaits !== undefined && !topic.lead && !criteria && !parent;
  return vacant && zone !== 'motivation' && !part.id && (part.kind !== 'item' || hasLabel(part, ANNOUNCING));
}

/** A label and a value that are a whole rule: "Maximum size: 5 MB", "Title: up to 80 characters", "Allowed types: a, b". */
export function setsBound({ label, body: { text }, children }: Part): boolean {
  if (!label || looksLikeClause(text.replace(/\.$/, '').replaceAll(/, \S+/g, ''))) return false;
  const lists = NAMES_THE_VALUES.test(label) && (text ? text.includes(', ') : children.length > 1);
  return lists || GIVES_A_BOUND.test(text) || (NAMES_A_BOUND.test(label) && /\d/.test(text));
}

/** Under the title and the statement of one requirement, a list says what that consists of. */
export function isDetail({ topic, zone, trail }: Context): boolean {
  return Boolean(topic.declared && topic.lead) && zone !== 'motivation' && !trail.some(isField);
}

/** What the structure says of a part's first sentence. */
export function standingOf(part: Part, context: Context): Standing {
  const { zone, criteria, topic, leadIn = '' } = context;
  if (zone === 'motivation') return 'prose';
  if (criteria || namesRequirement(part.id) || (topic.declared && isLead(part, context))) return 'declared';
  if (setsBound(part)) return 'declared';
  if (part.kind !== 'item') return 'prose';
  if (isDetail(context) || (topic.declared && looksLikeClause(part.labelled.text))) return 'declared';
  return zone === 'normative' || opensBranch(leadIn) ? 'listed' : 'prose';
}
