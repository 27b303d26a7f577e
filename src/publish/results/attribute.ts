import { hasCaseNumber, idReader, keyOf, taggedIdsIn } from '../../evidence/results/case-ids.js';
import type { Joined } from '../../evidence/results/join/types.js';
import type { TestResult } from '../../evidence/results/types.js';
import { parseCaseId, sameName } from '../../store/cases/ids.js';
import { type RequirementName, requirementFinder } from './requirement-ids.js';

/** What the results are put on. */
export interface Targets {
  features: { feature: string; cases: { id: string }[]; requirements: { id: string }[] }[];
  /** The features of the same folder that this run leaves out. Their results are left alone. */
  otherFeatures: string[];
  /** No feature lies elsewhere, so an id of an unknown one is a mistake. */
  areAll: boolean;
}

/** What one result says about the plans. */
export interface Attribution {
  result: TestResult;
  /** The cases that it is certainly a test of. */
  caseIds: string[];
  /** The same for requirements, where it names no case. */
  requirements: RequirementName[];
  /** Ids that it names and that fit no case. */
  unknownIds: string[];
  /** Cases that it may or may not be a test of. */
  possibleIds: string[];
  /** For a failure: why it cannot be ruled out that it concerns the plans. */
  doubt?: string;
}

/** The ids of the plans, and how to find them in a test. */
interface Lookup {
  idsOf(test: Pick<TestResult, 'caseIds' | 'labels'>): string[];
  /** Those that are cases of the checked features, spelled as the cases spell them. */
  known(ids: string[]): string[];
  isMistake(id: string, hasFailed: boolean): boolean;
  requirementsIn: ReturnType<typeof requirementFinder>;
}

export function attribute(joined: Joined[], targets: Targets): Attribution[] {
  const lookup = lookupOf(targets);
  const failedParents = new Set(joined.flatMap(({ result }) => parentsOfFailed(result)));
  return joined.map((each) => {
    const { report, name, outcome, outsideTest } = each.result;
    const { isNamed, ...attribution } = certainties(each, lookup);
    if (outcome !== 'fail' || outsideTest || failedParents.has(`${report} ${name}`)) return attribution;
    if (attribution.possibleIds.length > 0) {
      return { ...attribution, doubt: `${each.tests.length} tests may have its name. Give each a name of its own.` };
    }
    return isNamed ? attribution : { ...attribution, ...doubtOf(each, lookup) };
  });
}

function lookupOf({ features, otherFeatures, areAll }: Targets): Lookup {
  const names = features.map(({ feature }) => feature);
  const cases = new Map(features.flatMap((each) => each.cases.map(({ id }) => [keyOf(id), id])));
  const isOf = (list: string[], id: string) => list.some((name) => sameName(name, parseCaseId(id)?.feature ?? ''));
  const requirements = features.flatMap((each) => each.requirements.map(({ id }) => ({ feature: each.feature, id })));
  return {
    idsOf: idReader([...names, ...otherFeatures]),
    known: (ids) => [...new Set(ids.flatMap((id) => cases.get(keyOf(id)) ?? []))],
    isMistake: (id, hasFailed) =>
      !cases.has(keyOf(id)) && (isOf(names, id) || (!isOf(otherFeatures, id) && (areAll || hasFailed))),
    requirementsIn: requirementFinder(requirements, otherFeatures),
  };
}

/** Of several tests that it may come from, only what they all say counts. Its output counts if nothing else has an id. */
function certainties({ result, tests, unsure }: Joined, lookup: Lookup): Attribution & { isNamed: boolean } {
  const own = unsure ? [] : tests;
  const idsByTest = own.map((test) => lookup.idsOf(test));
  const labels = [...result.labels, ...common(own.map((test) => test.labels))];
  const tagged = [...new Set([...lookup.idsOf(result), ...common(idsByTest)])];
  const ids = tagged.length > 0 ? tagged : taggedIdsIn(result.output ?? '');
  const caseIds = lookup.known(ids);
  const requirements = ids.length > 0 ? [] : lookup.requirementsIn(labels, result.file ?? own[0]?.file).certain;
  return {
    result,
    caseIds,
    requirements,
    unknownIds: ids.filter((id) => lookup.isMistake(id, result.outcome === 'fail')),
    possibleIds: lookup.known(idsByTest.flat()).filter((id) => !caseIds.includes(id)),
    isNamed: ids.length + requirements.length > 0,
  };
}

function common(lists: string[][]): string[] {
  return (lists[0] ?? []).filter((item) => lists.every((list) => list.includes(item)));
}

/** Why a failure that names nothing for certain may still concern the plans. */
function doubtOf({ result, tests, unsure }: Joined, lookup: Lookup): Partial<Attribution> {
  const own = unsure ? [] : tests;
  const possibleIds = lookup.known(own.flatMap(({ mentions }) => mentions));
  if (possibleIds.length > 0) {
    return {
      possibleIds,
      doubt: 'Its file has such an id, though not as a tag. Put the id in the name of the test or row.',
    };
  }
  const lead = unsure && tests.find((test) => lookup.known([...lookup.idsOf(test), ...test.mentions]).length > 0);
  if (lead)
    return { doubt: `It may be a tagged test of ${lead.file}, or a hook of one. Put the id in the test's name.` };
  const labels = [...result.labels, ...own.flatMap((test) => test.labels)];
  const [requirement] = lookup.requirementsIn(labels, result.file ?? own[0]?.file).possible;
  if (requirement) {
    const { id, feature } = requirement;
    return { doubt: `It names ${id}, but not whose that is. Add the feature's name, as in "${id} @${feature}".` };
  }
  const doubt = "It has a case's number, but no known feature. Write the id as <feature>-TC-NNN.";
  return labels.some(hasCaseNumber) ? { doubt } : {};
}

/** Go fails a test along with its subtest, which says more exactly what failed. */
function parentsOfFailed({ outcome, report, name, title = '' }: TestResult): string[] {
  if (outcome !== 'fail' || !/^(?:Test|Fuzz)\S*\/\S+$/.test(title)) return [];
  return [`${report} ${name.slice(0, name.lastIndexOf('/'))}`];
}
