import { groupBy } from '../../../core/group-by.js';
import { codeSpan } from '../../../core/markdown.js';
import type { DraftScenario, WholeDraft } from '../schema.js';
import { without } from '../trace/identifiers.js';
import type { ChangeEvidence } from '../types.js';
import { charters } from './charters.js';
import { fileKindOf, fileScenarios } from './files.js';
import { comparisons, otherPlaces } from './findings/comparisons.js';
import { changedConditions } from './findings/conditions.js';
import { changedDeclaredLimits } from './findings/declared-limits.js';
import { changedEntries } from './findings/entries.js';
import { changedLabels } from './findings/labels.js';
import { commitBody, headlineOf, purposeOf } from './purpose.js';
import { scenarioOf } from './scenario.js';
import { type Finding, visitsOf } from './visits.js';
import { inferredStep, placeName, quote, someOf, targetName } from './wording.js';

const RULES = [changedConditions, changedDeclaredLimits, changedLabels];
const MAX_URGENT_SCENARIOS = 5;
const MAX_TEST_TITLES = 8;

/** The built-in draft. Every hunk of the evidence is in a scenario. */
export function draftChange(evidence: ChangeEvidence): WholeDraft {
  const { trace, hunks } = evidence;
  const visits = visitsOf(evidence).filter(({ site, place }) => place || !fileKindOf(site.path));
  const exact = [
    ...visits.flatMap((visit) => RULES.flatMap((rule) => rule(visit, trace))),
    ...changedEntries(visits, evidence),
  ];
  // The steps of a finding account for a change of one line. A longer one may do more.
  const unexplained = visits.filter(
    ({ site }) =>
      site.old.lines.length > 1 || site.now.lines.length > 1 || !exact.some(({ sites }) => sites.includes(site)),
  );
  const findings = [...comparisons(unexplained, evidence), ...exact].sort((a, b) =>
    a.priority.localeCompare(b.priority),
  );
  const scenarios = placeScenarios(findings, evidence);
  const others = otherPlaces(visits, findings, evidence);
  const names = someOf(
    others.flatMap(({ sites }) => sites.map(targetName)),
    2,
  );

  const main = scenarios.at(-1);
  const covered = new Set(scenarios.flatMap((scenario) => scenario.hunks));
  const rest = hunks.filter(({ id }) => !covered.has(id));
  const apart = new Set(rest.filter(({ file, note }) => !main || note || fileKindOf(file)));
  // Imports, types and removed declarations come along with the code that they served.
  const along = rest.filter((hunk) => !apart.has(hunk));
  const unnamed = without(
    along,
    hunks.filter(({ id }) => covered.has(id)),
    ({ file }) => file,
  ).map(({ file }) => codeSpan(file));
  main?.hunks.push(...along.map(({ id }) => id));
  if (unnamed.length > 0) main?.why.push(`No step is written for ${someOf(unnamed)}, also changed.`);
  const ofFiles = fileScenarios([...apart], evidence);
  const lead = main ?? ofFiles[0];
  if (lead) addAuthorsWords(lead, evidence);
  return {
    summary: summarise(evidence, findings),
    scenarios: [
      ...scenarios,
      ...(others.length > 0 ? [scenarioOf(others, evidence, `Other places that refer to ${names}`)] : []),
      ...ofFiles,
      ...charters(visits, evidence),
    ],
    setAside: [],
  };
}

/** Limits, checks and removed entry points get a scenario at each place. The last has all else, and the author's words as its title. */
function placeScenarios(findings: Finding[], evidence: ChangeEvidence): DraftScenario[] {
  const byPlace = groupBy(findings, ({ priority, place }) => (priority < 'P2' ? (place?.name ?? '') : undefined));
  const urgent = [...byPlace.values()].slice(0, MAX_URGENT_SCENARIOS);
  const rest = findings.filter((finding) => !urgent.some((group) => group.includes(finding)));
  const groups = [...urgent, rest].filter((group) => group.some(({ steps }) => steps.length > 0));
  return groups.map((group, at) =>
    scenarioOf(group, evidence, at === groups.length - 1 ? headlineOf(evidence) : undefined),
  );
}

/** The commits, and the documents and tests that the branch changes, are the author's own account of what to try. */
function addAuthorsWords(scenario: DraftScenario, evidence: ChangeEvidence): void {
  const { trace, skipped } = evidence;
  const changed = (noun: string, paths: string[]) =>
    paths.length > 0 ? [`${noun} that this branch changes: ${someOf(paths.map(codeSpan))}.`] : [];
  scenario.why.unshift(...purposeOf(evidence), ...commitBody(evidence));
  scenario.why.push(
    ...changed(
      'Documents',
      skipped.flatMap(({ file, reason }) => (reason === 'documentation' ? file : [])),
    ),
    ...changed(
      'Test files',
      trace.tests.map(({ file }) => file.path),
    ),
  );
  const titles = trace.tests.flatMap((file) => file.titles.map(quote));
  if (titles.length === 0) return;
  scenario.steps.push(
    inferredStep(
      `Run the tests that the branch adds or changes: ${someOf(titles, MAX_TEST_TITLES)}. Where a user can bring about the case that a title names, try it by hand too.`,
      'The tests pass, and each case that is tried by hand ends as its test expects.',
    ),
  );
}

function summarise(evidence: ChangeEvidence, findings: Finding[]): string {
  const places = findings.flatMap(({ place }) => (place ? placeName(place) : []));
  return [
    ...purposeOf(evidence),
    `The changes to test are in ${someOf(evidence.files.map(({ path }) => codeSpan(path)))}.`,
    ...(places.length > 0 ? [`Start from ${someOf(places)}.`] : []),
  ].join(' ');
}
