// What the cases that a team imported mean for a plan.
import { fold } from '../../../core/fold.js';
import { groupByEach } from '../../../core/group-by.js';
import { caseName } from '../../../store/cases/ids.js';
import { isImported } from '../../../store/cases/imports.js';
import type { ParsedCase } from '../../../store/cases/types.js';
import type { CaseEntry } from '../../../store/ledger/schema.js';
import type { LivingCase } from '../../../store/state/adopt.js';
import { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { type LikelyLink, likelyLinks } from '../../../store/state/likely-links.js';
import type { PlannedCase } from '../../../store/state/view.js';

const NUMBER = /(?:(?<!\w)-)?\d+(?:,\d{3})*(?:\.\d+)?/g;

export const AWAITS_LINK =
  'An imported case seems to test it. "proofplan import" shows that link, and how to accept or decline it.';

export interface ImportedCoverage {
  cases: number;
  /** The requirements that no imported case covers. */
  uncovered: string[];
  /** The imported cases that trace to no requirement. */
  unlinked: string[];
}

/** The links that `import` suggests. They cover nothing, but no twin is written while a person has not decided. */
export function awaitedLinks(cases: LivingCase[], gathered: Gathered): LikelyLink[] {
  const imported = cases.flatMap(({ file }) => (file && isImported(file.content) ? file : []));
  const byId = imported.map(({ number, content }) => [caseName(gathered.feature.name, number).id, content] as const);
  return likelyLinks(new Map(byId), gathered);
}

/**
 * Returns a function that tells whether the team may have a case in an offer's place. Code cannot tell which side of a
 * requirement their case tests, so any case that traces to it counts, and so does one in the same words. It can tell
 * that none of them names a boundary's value.
 */
export function twinTest(
  cases: LivingCase[],
  gathered: Gathered,
  awaited: LikelyLink[] = [],
): (offer: CaseEntry) => boolean {
  const imported = cases.flatMap(({ entry, file }) =>
    file && isImported(file.content) ? { entry, ...file.content } : [],
  );
  const likely = new Map(awaited.map(({ caseId, requirementId }) => [caseId, gathered.byId.get(requirementId)?.key]));
  const byKey = groupByEach(imported, ({ entry }) => [
    ...entry.traces.map(({ key }) => key),
    likely.get(caseName(gathered.feature.name, entry.number).id),
  ]);
  const words = new Set(
    imported.flatMap(({ title, steps, expectedResult }) =>
      wordsOf({ title, expectedResult, steps: steps.map(({ text }) => text) }),
    ),
  );
  return ({ origin, script, design }) =>
    (byKey.get(origin?.key ?? '') ?? []).some((own) => !design?.boundary || tries(own, design.boundary.value)) ||
    (script !== undefined && wordsOf(script).some((each) => words.has(each)));
}

/** A result does not count, since "at most 20" there is the rule and not what was tried. */
function tries({ title, preconditions, steps, testData }: ParsedCase, value: number): boolean {
  const said = [title, ...preconditions, ...steps.map(({ text }) => text), ...testData].join('\n');
  return (said.match(NUMBER) ?? []).some((number) => Number(number.replaceAll(',', '')) === value);
}

function wordsOf({ title, steps, expectedResult }: Pick<PlannedCase, 'title' | 'steps' | 'expectedResult'>): string[] {
  return [fold(title), expectedResult.length > 0 ? fold([...steps, ...expectedResult].join()) : ''].filter(Boolean);
}

/** Nothing where no case was imported. */
export function importedCoverage(
  live: (LivingCase & { view: PlannedCase })[],
  { evidence }: Gathered,
): ImportedCoverage | undefined {
  const views = live.flatMap(({ file, view }) => (file && isImported(file.content) ? view : []));
  if (views.length === 0) return undefined;
  const proof = new Proof(evidence.requirements, views);
  return {
    cases: views.length,
    uncovered: proof.counted.map(({ id }) => id).filter((id) => proof.cases(id).length === 0),
    unlinked: views.filter(({ requirementIds }) => requirementIds.length === 0).map(({ id }) => id),
  };
}
