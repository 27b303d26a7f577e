import { oneLine, plain } from '../../core/text.js';
import { sharedTerms, terms } from '../../language/terms.js';
import type { Block, Document } from '../documents/types.js';
import { type Excerpt, excerptOf, linesOf, locate } from './excerpt.js';
import type { ClaimedTest, Requirement } from './types.js';
import { containing } from './vocabulary/patterns.js';

const ABOUT_TESTS = containing('tests?, testing, tested, coverage, specs, verification');
const NOT_WRITTEN = containing(
  'untested, not (?:yet )?(?:tested|covered|written|implemented), no tests?, missing tests?, tests? (?:is |are )?missing, gaps?, todo:, ^todo$, skipped, ^(?:pending|remaining|future|planned)',
);
const NAMES_A_TEST = /\btest_\w|\bTest[A-Z]|[._](?:test|spec)\.\w|\b(?:it|test)\(['"]|^\s*[✓✔]/;
const TOTAL = /^(?:total|all|overall|coverage)\b.{0,30}\d|^\d+(?:\/\d+)? (?:\w+ )?(?:tests?|pass)/i;
const FILLER = terms('system test spec pass ts js py');
const FEWEST_SHARED_WORDS = 3;
const LEAST_SHARE = 0.6;

function claimsIn(block: Block): Excerpt[] {
  const whole = excerptOf(block);
  if (block.kind === 'heading' || block.section.slice(-1).some((title) => NOT_WRITTEN.test(title))) return [];
  if (block.kind === 'code') return linesOf(whole).filter(({ text }) => NAMES_A_TEST.test(text));
  if (block.kind === 'item' && block.checked === false) return [];
  const titles = [...block.section.slice(-2), ...(block.kind === 'row' ? block.header : [])];
  const listed = block.kind !== 'paragraph' && titles.some((title) => ABOUT_TESTS.test(title));
  return (listed || NAMES_A_TEST.test(block.text)) && !NOT_WRITTEN.test(block.text) && !TOTAL.test(block.text)
    ? [whole]
    : [];
}

function termsOf(text: string): Set<string> {
  const own = terms(text.replace(/\S{0,200}[._](?:test|spec)\.\w+/g, ''));
  return new Set([...own].filter((term) => !FILLER.has(term)));
}

/** The one requirement that has most of the claim's words. A tie is not clear wording. */
function byWording(claim: string, candidates: { id: string; terms: Set<string> }[]): string[] {
  const claimed = termsOf(claim);
  const [best, next] = candidates
    .map(({ id, terms: stated }) => ({ id, shared: sharedTerms(claimed, stated).length }))
    .sort((a, b) => b.shared - a.shared);
  const clear =
    best && best.shared >= Math.max(FEWEST_SHARED_WORDS, claimed.size * LEAST_SHARE) && best.shared !== next?.shared;
  return clear ? [best.id] : [];
}

/** The tests that completion reports say exist, each linked by the ids that it cites or else by its wording. */
export function findClaimedTests(reports: Document[], requirements: Requirement[]): ClaimedTest[] {
  const claims = reports.flatMap(({ blocks }) => blocks.flatMap(claimsIn));
  if (claims.length === 0) return [];
  const ids = new Set(requirements.filter(({ idOrigin }) => idOrigin !== 'generated').map(({ id }) => id));
  const candidates = requirements.map(({ id, text }) => ({ id, terms: termsOf(text) }));
  return claims.map((claim) => {
    const quote = oneLine(plain(claim.text));
    // A bare number is a count or a duration, unless the claim says that it cites requirements.
    const cites = /\b(?:req(?:uirement)?s?|validates|covers|criteri\w+)\b/i.test(
      `${quote} ${claim.block.kind === 'row' ? claim.block.header : ''}`,
    );
    const cited = (quote.match(/\w+(?:[.-]\w+)*/g) ?? []).filter(
      (word) => ids.has(word) && (/\p{L}/u.test(word) || (cites && word.includes('.'))),
    );
    return {
      quote,
      source: locate(claim),
      requirementIds: cited.length > 0 ? [...new Set(cited)] : byWording(quote, candidates),
    };
  });
}
