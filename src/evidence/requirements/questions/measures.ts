import { findAmounts } from '../../../language/amounts.js';
import { containing } from '../vocabulary/patterns.js';

/** Stands for each character of a code span or a quoted string in a sentence's `prose`. */
export const MASK = '■';

const PERIOD = /\b(?:an?|per|every) (?:second|minute|hour|day)\b/i;

/** What answers each kind of question, when it stands in the sentence or near it. */
const MEASURES = {
  amount: { test: (text: string) => findAmounts(text).length > 0 || PERIOD.test(text) },
  /** Something that a tester can watch happen. */
  outcome: containing(
    `(?:display|show|return|exit|print|reject|redirect|warn|report)(?:s|n|ed|ing)?, log(?:s|ged|ging), retr(?:y|ies|ied|ying),
    skip(?:s|ped|ping)?, ignor(?:e|es|ed|ing), fall(?:s|ing)? ?back, notif(?:y|ies|ied|ying), message, (?:by|without) \\w+ing`,
  ),
  /** The author names the thing: a literal, a status code, examples or a list. */
  naming:
    /[`"“(]|: \S|\b[1-5]\d\d\b|\b(?:e\.g|i\.e|such as|for example|including|namely|like|the following|below|as (?:defined|listed|described|specified|shown))\b/i,
  /** The author says what a message tells its reader. */
  content: /[`"“]|\b(?:messages?|errors?|feedback|warnings?) (?:\w+ing|that|which|about|with)\b/i,
  standard:
    /\b(?:WCAG|ARIA|Section 508|EN 301|OWASP|NIST|FIPS|ISO|IEC|IEEE|RFC|PCI|TLS|SSL|HTTPS|AES|RSA|SHA|HMAC|OAuth|[Bb]crypt|[Aa]rgon2|scrypt|PBKDF2|[Kk]ey(?:chain|ring|store)|[Ee]ncrypt|[Hh]ash|[Ss]creen reader|[Kk]eyboard)/,
} satisfies Record<string, Pick<RegExp, 'test'>>;

export type Measure = keyof typeof MEASURES;

export function gives(text: string, measures: readonly Measure[]): boolean {
  return measures.some((measure) => MEASURES[measure].test(text));
}
