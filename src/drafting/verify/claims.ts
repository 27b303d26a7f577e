import { stemmer } from 'stemmer';
import { fold } from '../../core/fold.js';
import { sameAmount } from '../../language/amounts.js';
import { terms } from '../../language/terms.js';
import { allAmountsOf, amountsOf, type ClaimedAmount } from './amounts.js';

export interface Unsupported {
  kind: 'number' | 'status' | 'message';
  /** As the claim writes it. */
  text: string;
}

const QUOTED =
  /"([^"]{1,400})"|[“„]([^“”]{1,400})[”“]|[«「]([^»」]{1,400})[»」]|`([^`]{1,400})`|(?<![\p{L}\p{N}])['‘]([^'’]{2,400})['’](?![\p{L}\p{N}])/gu;
const PLACEHOLDER = /<[^<>]{1,40}>|\{[^{}]{1,40}\}|\[[^[\]]{1,40}\]|%[sd]|\b[NX]\b|…|\.{3}|\d+/g;
const STATUS_CUE = /http|status|code|respon|return|answer|error|reject|refus|fail|状态|返回/i;
const REFERENCE = /\b(?:steps?|schritt)\s+\d+(?:\s*(?:,|and|to|-)\s*\d+)*|\b[A-Z]{1,8}-?\d+(?:\.\d+)*\b/gi;
/** Up to here, a count of things that the test itself makes is arithmetic and not a claim about the product. */
const TALLY = 10;

/**
 * The numbers, HTTP statuses and quoted messages of a claim that the cited texts do not give.
 * `given` is what a test sets up itself, such as its steps and data: it may supply a number or a text, never a status.
 */
export function unsupported(claim: string, cited: readonly string[], given: readonly string[] = []): Unsupported[] {
  const found: Unsupported[] = [];
  const known = [...cited, ...given];
  const unquoted = claim.replace(QUOTED, (whole, ...groups) => {
    const words: string = groups.slice(0, 5).find((group) => group !== undefined);
    if (!/\p{L}/u.test(words)) return whole;
    if (!isQuoted(words, known)) found.push({ kind: 'message', text: whole });
    else if (!known.some((text) => fold(text).includes(fold(words))) || statusIn(words, claim)) return whole;
    return ' ; ';
  });
  const amounts = amountsOf(unquoted.replace(REFERENCE, (id) => (/^http/i.test(id) ? id : ' ; ')));
  if (amounts.length === 0) return found;
  const stated = cited.flatMap(allAmountsOf);
  const own = given.flatMap(allAmountsOf);
  for (const amount of amounts) {
    if (stated.some((other) => sameAmount(amount, other))) continue;
    if (isStatus(amount, claim)) found.push({ kind: 'status', text: String(amount.value) });
    else if (!own.some((other) => sameAmount(amount, other)) && !isTally(amount, stated, given)) {
      found.push({ kind: 'number', text: amount.text });
    }
  }
  return found;
}

/** `the status 423 and the text "Locked"`, for a problem's message. */
export function describeUnsupported({ kind, text }: Unsupported): string {
  return `the ${kind === 'message' ? 'text' : kind} ${text}`;
}

/** Word for word, or as a template of the sources with its blanks filled from the test's data. */
function isQuoted(words: string, known: readonly string[]): boolean {
  const texts = known.map(fold);
  const holds = (part: string) => texts.some((text) => text.includes(fold(part)));
  if (holds(words) || words.split(PLACEHOLDER).every(holds)) return true;
  return known.some((text) => [...text.matchAll(QUOTED)].some(([template]) => fills(words, template)));
}

function fills(words: string, template: string): boolean {
  const parts = template.split(PLACEHOLDER).map(fold);
  const text = fold(words);
  if (parts.length < 2 || parts.join('').length < 4) return false;
  if (!text.startsWith(parts[0] ?? '') || !text.endsWith(parts.at(-1) ?? '')) return false;
  let at = 0;
  return parts.every((part) => {
    const start = text.indexOf(part, at);
    at = start + part.length;
    return start !== -1;
  });
}

function statusIn(words: string, claim: string): boolean {
  return /^\d{3} /.test(words) && amountsOf(words).some((amount) => isStatus(amount, claim));
}

function isStatus({ value, measure, unit }: ClaimedAmount, claim: string): boolean {
  // Loaded here, since most runs verify no draft.
  const name = process.getBuiltinModule('node:http').STATUS_CODES[value];
  if (name === undefined || value < 200 || measure) return false;
  return claim.includes(`${value} ${name}`) || ((!unit || STATUS_CUE.test(unit)) && STATUS_CUE.test(claim));
}

function isTally({ value, unit, measure }: ClaimedAmount, stated: ClaimedAmount[], given: readonly string[]): boolean {
  if (measure) return value === 0;
  const noun = stemmer(unit);
  const isCounted = stated.some((other) => other.value > 1 && (!unit || stemmer(other.unit) === noun));
  if (isCounted) return value <= (unit ? 0 : 1);
  return value <= 1 || (value <= TALLY && given.length > 0 && (!unit || terms(given.join(' ')).has(noun)));
}
