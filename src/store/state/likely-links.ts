// The requirement that an imported case seems to test, from the words that they share. A person decides.
import { groupByEach } from '../../core/group-by.js';
import { terms } from '../../language/terms.js';
import type { ParsedCase } from '../cases/types.js';
import { idsIn } from '../identity/wording.js';
import { tracesText } from './case-text.js';
import { Proof } from './coverage.js';
import type { Gathered } from './gathered.js';

export interface LikelyLink {
  caseId: string;
  requirementId: string;
  /** The case's. */
  title: string;
  /** The requirement's words. */
  quote: string;
}

/** Under `Traces to`, a person's answer that the case tests no requirement. */
export const NO_REQUIREMENT = /^none$/i;
/** The least cosine of two texts' weighted terms. */
const LIKELY = 0.35;
const LEAST_SHARED = 2;
/** So few cases do not show that a term is common. */
const FEW_CASES = 5;

/** One link at most for each case that traces to no requirement, or only to a story that has criteria under it. */
export function likelyLinks(cases: Map<string, ParsedCase>, { evidence, byId }: Gathered): LikelyLink[] {
  if (cases.size === 0) return [];
  const requirements = new Proof(evidence.requirements, []).counted.map(({ id, name = '', parentId = '' }) => {
    const quote = byId.get(id)?.wording ?? '';
    return { id, parentId, quote, terms: terms(`${name} ${quote}`) };
  });
  const ranked = ranker(requirements, [...cases.values()]);
  const known = new Map([...byId.keys()].map((id) => [id.toLowerCase(), id]));
  const knownIn = (text: string) => idsIn(text).flatMap((id) => known.get(id.toLowerCase()) ?? []);
  const counted = new Map(requirements.map((each) => [each.id, each]));
  return [...cases].flatMap(([caseId, content]) => {
    const { title, fields } = content;
    const traced = knownIn(tracesText(content));
    if (traced.some((id) => counted.has(id)) || idsIn(tracesText(content)).some((id) => NO_REQUIREMENT.test(id)))
      return [];
    // A column of an unknown name, such as "Jira", may hold the reference. A bare number may be anything.
    const named = knownIn([title, ...fields.map(({ value }) => value)].join(' ')).filter((id) => /^\p{L}/u.test(id));
    const stories = [...traced, ...named];
    // A case that names its story tests one of that story's criteria, so the best of those needs no high score.
    const best =
      named.map((id) => counted.get(id)).find(Boolean) ??
      ranked(content).find(({ item, score }) =>
        stories.length > 0 ? stories.includes(item.parentId) : score >= LIKELY,
      )?.item;
    return best ? [{ caseId, requirementId: best.id, title, quote: best.quote }] : [];
  });
}

/**
 * Returns a function that gives the items that are like one of `cases`, best first. A term weighs more, the fewer items
 * have it. One that most cases have does not count: nearly every case opens a page.
 */
function ranker<Item extends { terms: Set<string> }>(items: Item[], cases: ParsedCase[]) {
  const holders = groupByEach(items, (item) => item.terms);
  const users = groupByEach(cases, termsOf);
  const isTelling = (term: string) => (users.get(term)?.length ?? 0) <= Math.max(FEW_CASES, cases.length / 2);
  const weight = (term: string) => Math.log(1 + items.length / (holders.get(term)?.length ?? Infinity)) ** 2;
  const sum = (some: Iterable<string>) => [...some].reduce((total, term) => total + weight(term), 0);
  return (content: ParsedCase): { item: Item; score: number }[] => {
    const own = [...termsOf(content)].filter(isTelling);
    return [...groupByEach(own, (term) => holders.get(term) ?? [])]
      .filter(([, shared]) => shared.length >= LEAST_SHARED)
      .map(([item, shared]) => ({ item, score: sum(shared) / Math.sqrt(sum(own) * sum(item.terms)) }))
      .sort((a, b) => b.score - a.score);
  };
}

function termsOf({ title, steps, expectedResult }: ParsedCase): Set<string> {
  return terms([title, ...steps.flatMap(({ text, expected = '' }) => [text, expected]), ...expectedResult].join('\n'));
}
