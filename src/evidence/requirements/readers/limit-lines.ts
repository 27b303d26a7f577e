import { addDraft, type Reader } from '../draft.js';

const ABOUT_LIMITS = /\b(?:limit(?:s|ing)?|quotas?|throttling)\b/i;
/** A label, and a value that opens with its number or with a word that bounds it. */
const LIMIT_LINE = /^[^:.]{1,60}: (?:(?:max(?:imum)?|min(?:imum)?|up to|at most|at least)\.? )?[$€£]?\d/i;
const LONGEST_LINE = 160;

/** "Search: 90 requests per minute", in a list under a title about limits. It has no verb, but is a requirement. */
export const readLimitLine: Reader = (parts, at, context) => {
  const part = parts[at];
  if (part?.kind !== 'item' || part.id || part.children.length > 0 || context.zone === 'motivation') return 0;
  const { line } = part;
  const title = context.leadIn ?? line.block.section.at(-1) ?? '';
  if (line.text.length > LONGEST_LINE || !ABOUT_LIMITS.test(title) || !LIMIT_LINE.test(line.text)) return 0;
  addDraft([line], context, { name: part.label, leadIn: context.leadIn });
  return 1;
};
