// Which cases or requirements the result of each automated test belongs to.
import { listedFirst } from '../../core/lists.js';
import { hasCaseNumber, taggedIdsIn } from '../../evidence/results/case-ids.js';
import type { Joined } from '../../evidence/results/join/types.js';
import type { TestResult } from '../../evidence/results/types.js';
import type { Problem } from '../check/types.js';
import { type Attribution, requirementKey } from './attribution.js';
import type { Reports } from './read.js';
import type { Targets } from './targets.js';
import { failureText, hasFailed, nameOf } from './verdict.js';

const MOST_NAMED = 5;

export function attributeTests({ tests: joined, files }: Reports, targets: Targets): Attribution[] {
  const ranAt = new Map(files.map(({ report, ranAt }) => [report, ranAt]));
  const failedParents = new Set(joined.flatMap(({ result }) => parentsOfFailed(result)));
  return joined.map((each) => {
    const { report, name, outcome, project, message, line, outsideTest } = each.result;
    const run = { name, outcome, project, message, at: ranAt.get(report) };
    const source = each.result.file === undefined ? { file: report } : { file: each.result.file, line };
    const { named, unknownIds, ...about } = certainties(each, targets);
    const isUnexplained = hasFailed(run) && !outsideTest && !failedParents.has(`${report} ${name}`);
    const doubt = isUnexplained ? doubtOf(each, about.possibleIds, named, targets) : undefined;
    const possibleIds = doubt?.possibleIds ?? about.possibleIds;
    const whose = possibleIds.length > 0 ? `, and may be a test of ${listedFirst(possibleIds, MOST_NAMED)}` : '';
    const unmatched = (what: string, caseId?: string): Problem => {
      return { kind: 'unmatched-result', message: `${nameOf(run)} ${what}`, caseId, source };
    };
    const problems: Problem[] = [
      ...(outsideTest ? [{ kind: 'failed' as const, message: failureText(run), source }] : []),
      ...unknownIds.map((id) =>
        unmatched(`${hasFailed(run) ? 'failed, and ' : ''}names a case that does not exist.`, id),
      ),
      ...(doubt ? [unmatched(`failed${whose}. ${doubt.why}`)] : []),
    ];
    const fault = outsideTest ? 'outside-test' : hasFailed(run) && problems.length > 0 ? 'unmatched' : undefined;
    return { run, report, file: fileOf(each), source, ...about, possibleIds, fault, problems };
  });
}

function fileOf({ result, tests, unsure }: Joined): string | undefined {
  return result.file ?? (unsure ? undefined : tests[0]?.file);
}

/** Of several tests that it may come from, only what they all say counts. Its output counts if nothing else has an id. */
function certainties(joined: Joined, targets: Targets) {
  const { result, tests, unsure } = joined;
  const own = unsure ? [] : tests;
  const idsByTest = own.map((test) => targets.idsOf(test));
  const labels = [...result.labels, ...common(own.map((test) => test.labels))];
  const tagged = [...new Set([...targets.idsOf(result), ...common(idsByTest)])];
  const written = tagged.length > 0 ? tagged : taggedIdsIn(result.output ?? '');
  const ids = targets.known(written);
  const requirements = written.length > 0 ? [] : targets.requirementsIn(labels, fileOf(joined)).certain;
  return {
    ids,
    requirements: requirements.map(({ feature, id }) => requirementKey(feature, id)),
    unknownIds: written.filter((id) => targets.isMistake(id, hasFailed(result))),
    possibleIds: targets.known(idsByTest.flat()).filter((id) => !ids.includes(id)),
    named: written.length + requirements.length > 0,
  };
}

function common(lists: string[][]): string[] {
  return (lists[0] ?? []).filter((item) => lists.every((list) => list.includes(item)));
}

/** Why a failure may concern cases or requirements that it does not name for certain. */
function doubtOf(
  joined: Joined,
  rivalIds: string[],
  named: boolean,
  targets: Targets,
): { why: string; possibleIds?: string[] } | undefined {
  const { result, tests, unsure } = joined;
  if (rivalIds.length > 0) return { why: `${tests.length} tests may have its name. Give each a name of its own.` };
  if (named) return undefined;
  const own = unsure ? [] : tests;
  const possibleIds = targets.known(own.flatMap(({ mentions }) => mentions));
  if (possibleIds.length > 0) {
    const why = 'Its file has such an id, though not as a tag. Put the id in the name of the test or row.';
    return { why, possibleIds };
  }
  const lead = unsure && tests.find((test) => targets.known([...targets.idsOf(test), ...test.mentions]).length > 0);
  if (lead) return { why: `It may be a tagged test of ${lead.file}, or a hook of one. Put the id in the test's name.` };
  const labels = [...result.labels, ...own.flatMap((test) => test.labels)];
  const [requirement] = targets.requirementsIn(labels, fileOf(joined)).possible;
  if (requirement) {
    const { id, feature } = requirement;
    return { why: `It names ${id}, but not whose that is. Add the feature's name, as in "${id} @${feature}".` };
  }
  const why = "It has a case's number, but no known feature. Write the id as <feature>-TC-NNN.";
  return labels.some(hasCaseNumber) ? { why } : undefined;
}

/** Go fails a test along with its subtest, which says more exactly what failed. */
function parentsOfFailed({ outcome, report, name, title = '' }: TestResult): string[] {
  if (outcome !== 'fail' || !/^(?:Test|Fuzz)\S*\/\S+$/.test(title)) return [];
  return [`${report} ${name.slice(0, name.lastIndexOf('/'))}`];
}
