import { groupBy, groupByEach } from '../../../core/group-by.js';
import { overlap, sharedTerms, terms } from '../../../language/terms.js';
import type { Requirement } from '../../requirements/types.js';
import { caseMatcher } from '../../results/case-ids.js';
import { readMasked } from '../source.js';
import { nameFinder, wordsOf } from './mentions.js';
import { canFail } from './strength.js';
import type { Test } from './types.js';

const MOST_SUGGESTIONS = 2;
const FEWEST_SHARED = 3;
const RAREST_TERMS = 4;
const TESTS_A_TERM = 40;
const OF_ANY_TEST = terms('test should work case');

export interface LinkedFeature {
  /** What a test may call it. Ids such as FR-001 recur in every spec, so one counts only beside one of these. */
  names: string[];
  /** The names of other features. A test that names one of them too is not this feature's for certain. */
  rivals?: string[];
  requirements: Pick<Requirement, 'id' | 'quote'>[];
  cases: { id: string; requirementIds: string[] }[];
}

export interface TestLink {
  requirementId: string;
  test: Test;
  /** `id` names one of the feature's cases, or the requirement and the feature. `bare-id` lacks the feature. */
  by: 'id' | 'bare-id' | 'words';
  /** Linked by `id`, and able to fail. Whether it passes is not known. */
  proves: boolean;
  /** Why it could not prove anything, however it were linked. */
  flaw?: string;
}

/** Links existing tests to a feature's requirements, in the requirements' order. */
export function linkTests(feature: LinkedFeature, tests: Test[], workspace: string): TestLink[] {
  const named = groupBy(linksById(feature, tests, workspace), ({ requirementId }) => requirementId);
  const alike = likenessFinder(tests);
  return feature.requirements.flatMap(({ id, quote }) => {
    const own = named.get(id) ?? [];
    if (own.some(({ proves }) => proves)) return own.filter(({ by }) => by === 'id');
    const others = alike(quote).filter((test) => !own.some((each) => each.test === test));
    return [...own, ...others.map((test) => link(id, test, 'words'))];
  });
}

function linksById(feature: LinkedFeature, tests: Test[], workspace: string): TestLink[] {
  const { names, rivals = [], requirements, cases } = feature;
  const traces = new Map(cases.map(({ id, requirementIds }) => [id, requirementIds]));
  const casesOf = caseMatcher(traces.keys(), rivals);
  const idsIn = nameFinder(requirements.map(({ id }) => id));
  const featuresIn = nameFinder([...rivals, ...names]);
  // To name `admin-login` is to name `login` too.
  const ours = new Set(names.flatMap(featuresIn));
  const isOurs = (named: string[]) =>
    named.some((name) => names.includes(name)) && named.every((name) => ours.has(name));
  return [...groupBy(tests, ({ file }) => file)].flatMap(([file, own]) => {
    const lines = readMasked(workspace, file).split('\n');
    return own.flatMap((test) => {
      const words = wordsOf(test, lines);
      const traced = casesOf(test).flatMap((id) => traces.get(id) ?? []);
      const ids = new Set([...traced, ...words.flatMap(idsIn)]);
      const isScoped = ids.size > 0 && (traced.length > 0 || isOurs([file, ...words].flatMap(featuresIn)));
      return [...ids].map((id) => link(id, test, isScoped ? 'id' : 'bare-id'));
    });
  });
}

/** A test is like a requirement if that holds most of its title's words. */
function likenessFinder(tests: Test[]): (quote: string) => Test[] {
  const own = (text: string) => new Set([...terms(text)].filter((term) => !OF_ANY_TEST.has(term)));
  const entries = tests.map((test) => ({ test, title: own(test.title), name: own(test.name) }));
  const byTerm = groupByEach(entries, ({ name }) => name);
  return (quote) => {
    const wanted = terms(quote);
    // A like test shares some of the rarest terms. Trying only those keeps the work in proportion to the requirements.
    const lists = [...wanted].flatMap((term) => (byTerm.has(term) ? [byTerm.get(term) ?? []] : []));
    const rarest = lists.sort((a, b) => a.length - b.length).slice(0, RAREST_TERMS);
    return [...new Set(rarest.flatMap((list) => list.slice(0, TESTS_A_TERM)))]
      .filter(({ name }) => sharedTerms(name, wanted).length >= FEWEST_SHARED)
      .filter(({ title }) => 2 * sharedTerms(title, wanted).length > title.size)
      .sort((a, b) => overlap(b.name, wanted) - overlap(a.name, wanted))
      .slice(0, MOST_SUGGESTIONS)
      .map(({ test }) => test);
  };
}

function link(requirementId: string, test: Test, by: TestLink['by']): TestLink {
  const flaw = flawOf(test);
  return { requirementId, test, by, proves: by === 'id' && !flaw, flaw };
}

function flawOf({ skipped, skip, assertions }: Test): string | undefined {
  if (skipped) return 'it is skipped';
  if (skip?.state === 'xfail') return 'it is expected to fail';
  if (assertions.length === 0) return 'it asserts nothing';
  return assertions.some(canFail) ? undefined : 'none of its assertions can fail';
}
