import { containing } from '../vocabulary/patterns.js';

/** A lead-in that ends in one of these is finished by each entry of its list. */
const DANGLING = containing(
  '(?:shall|must|should|will|may|can|cannot)(?: not| also| always| never)?$, (?:able|ability|capability|users?|needs?|wants?|like|required|possible|allowed|has|have|\\w+ (?:allow|enable|permit)s? (?:\\w+ ){0,2}\\w+) to$, (?:ensure|verify|guarantee)s? that$',
);
const CONDITION =
  /^(?:if|else|otherwise|unless|when|whenever|while|once|after|before|upon|on|for (?:each|every|any))\b/i;
const HAS_MAIN_CLAUSE = /\b(?:shall|must|should|will|example|instance)\b|[.?!]$/i;
const BRANCH = /^(?:if|else|otherwise|unless|when)\b/i;
const OTHERWISE = /^(?:else|otherwise)\b/i;

/** One condition, or the chain of them that nested lists make. */
function isConditionOnly(leadIn: string): boolean {
  const clauses = leadIn.replace(/,(?: then)?$/, '').split(', ');
  return clauses.every((clause) => CONDITION.test(clause)) && !HAS_MAIN_CLAUSE.test(leadIn);
}

/** "If the card is blocked" or "Else", with its results in the list under it. */
export function opensBranch(leadIn: string): boolean {
  return BRANCH.test(leadIn) && isConditionOnly(leadIn);
}

export function needsEntry(leadIn: string): boolean {
  return DANGLING.test(leadIn) || isConditionOnly(leadIn);
}

/**
 * The whole sentence that a lead-in makes with one entry of its list, if the lead-in needs one to finish it.
 * An "else" answers the entry before it, so it would say something false right after the lead-in.
 */
export function continuation(leadIn: string, entry: string): string | undefined {
  if (!needsEntry(leadIn) || OTHERWISE.test(entry)) return undefined;
  const rest = entry
    .replace(/[;,](?: and| or)?$/, '')
    .replace(/^\p{Lu}(?=\p{Ll}* )/u, (letter) => letter.toLowerCase());
  return `${leadIn}${DANGLING.test(leadIn) || /(?:then|,)$/.test(leadIn) ? '' : ','} ${rest}`;
}
