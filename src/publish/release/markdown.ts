import { escapeCell, escapeText, tableLines } from '../../core/markdown.js';
import { counted, listed } from '../../core/text.js';
import { RESULT_NAMES, RESULTS, type Result } from '../results/verdict.js';
import { decided, FLAKY_BUILDS } from './cases.js';
import type { AppliedWaiver, BuildSummary, ReleaseCase, ReleaseResult } from './verdict.js';

/** Of a list that is not the reasons or the waivers, which are always whole. */
const MOST_ROWS = 30;

/** The verdict as lines of Markdown, for a ticket or a pull request. */
export function releaseMarkdown(result: ReleaseResult): string[] {
  const { verdict, build, since, feature, waivers, builds } = result;
  const byId = new Map(result.cases.map((each) => [each.id, each]));
  const named = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const said = new Set([...result.reasons, ...waivers.flatMap(({ waives }) => waives)].map(({ caseId }) => caseId));
  const failing = result.cases.filter((each) => each.result === 'fail' && !said.has(each.id));
  const waived = waivers.length > 0 ? `, with ${counted(waivers.length, 'waiver')}` : '';
  const title = `${verdict}${build === null ? '' : `: build ${build}`}${feature ? ` of ${feature}` : ''}${waived}`;
  const blocks = [
    [`# ${escapeText(title)}`],
    [summary(result)],
    ...section('Reasons', result.reasons.length, reasonLines(result)),
    ...section('Waivers', waivers.length, waivers.flatMap(waiverLines)),
    ...caseSection(`Regressed since build ${since}`, named(result.regressed)),
    ...caseSection(`Fixed since build ${since}`, named(result.fixed)),
    ...caseSection('Failing, but within the criteria', failing, ['Failure', ({ failure = '' }) => failure]),
    ...caseSection('Flaky', named(result.flaky), ['Results', (each) => flakiness(each, builds)]),
    ...caseSection('Left to run', named(result.left), ['State', (each) => stateOf(each, builds)]),
    ...section('Also worth knowing', result.remarks.length, result.remarks.slice(0, MOST_ROWS).map(bullet), MOST_ROWS),
  ];
  return blocks.flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function summary({ builds, cases, since, fixed, regressed }: ReleaseResult): string {
  const { counts, commits = [] } = builds.at(-1) ?? {};
  const shares = RESULTS.flatMap((result) => (counts?.[result] ? `${counts[result]} ${RESULT_NAMES[result]}` : []));
  const sentences = [
    `${counted(cases.length, 'case')}${shares.length > 0 ? `: ${listed(shares)}` : ''}.`,
    since !== null && `Since build ${since}, ${fixed.length} fixed and ${regressed.length} regressed.`,
    commits.length > 0 &&
      `Recorded at ${commits.length > 1 ? 'commits' : 'commit'} ${listed(commits.map((each) => each.slice(0, 7)))}.`,
  ];
  return escapeText(sentences.filter(Boolean).join(' '));
}

function section(title: string, count: number, lines: string[], shown = count): string[][] {
  if (count === 0) return [];
  const more = count > shown ? [[`And ${count - shown} more, which \`proofplan release --json\` lists.`]] : [];
  return [[`## ${escapeText(title)} (${count})`], lines, ...more];
}

function bullet(text: string): string {
  return `- ${escapeText(text)}`;
}

/** The cases that have not run share a line, since "Left to run" has their titles. */
function reasonLines({ reasons }: ReleaseResult): string[] {
  const unrun = reasons.filter(({ kind }) => kind === 'notRun').map(({ caseId = '' }) => caseId);
  if (unrun.length < 2) return reasons.map(({ message }) => bullet(message));
  const others = reasons.filter(({ kind }) => kind !== 'notRun').map(({ message }) => message);
  return [...others, `${unrun.length} cases must run on this build, and have not: ${listed(unrun)}.`].map(bullet);
}

function waiverLines({ subject, reason, author, at, waives }: AppliedWaiver): string[] {
  const set = waives.length > 0 ? waives.map(({ message }) => message) : ['It does not stop this build at present.'];
  return [
    bullet(`${subject}, waived by ${author} on ${at.slice(0, 10)}: ${reason}`),
    ...set.map((each) => `  ${bullet(each)}`),
  ];
}

function flakiness({ history = [] }: ReleaseCase, builds: BuildSummary[]): string {
  const recent = builds.map(({ name }, index) => ({ name, result: history[index] })).slice(-FLAKY_BUILDS);
  const on = (wanted: Result) => recent.filter(({ result }) => result === wanted).map(({ name }) => name);
  const parts = (['fail', 'flaky', 'pass'] as const).filter((result) => on(result).length > 0);
  if (parts.every((result) => result === 'pass')) return 'failed, then passed on a rerun of this build';
  return parts.map((result) => `${RESULT_NAMES[result]} on ${listed(on(result))}`).join('; ');
}

function stateOf({ stale, result, history = [] }: ReleaseCase, builds: BuildSummary[]): string {
  const last = history.findLastIndex((each) => decided([each]).length > 0);
  return `${stale ? 'stale' : RESULT_NAMES[result]}${history[last] === 'fail' ? `; failed on ${builds[last]?.name}` : ''}`;
}

function caseSection(
  title: string,
  cases: ReleaseCase[],
  column?: [string, (each: ReleaseCase) => string],
): string[][] {
  const head = ['Case', 'Priority', 'Title', ...(column ? [column[0]] : [])];
  const rows = cases.map((each) =>
    [each.id, each.priority, each.title, ...(column ? [column[1](each)] : [])].map(escapeCell),
  );
  return section(title, cases.length, tableLines(head, rows.slice(0, MOST_ROWS)), MOST_ROWS);
}
