import { groupBy } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { escapeText } from '../../../core/markdown.js';
import { counted, listed } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { AREA_FACTS } from '../risks/areas.js';
import { ACTIONS, type StrategyResult } from '../types.js';
import { clustered, headline } from './decisions.js';
import { evidenceSection } from './evidence.js';
import { bullets } from './parts.js';
import { renderWhy } from './why.js';

const HEADLINES = 3;

/** The report as Markdown. With `all`, every decision but the KEEPs is written out. */
export function renderStrategy(result: StrategyResult, all: boolean): string[] {
  if (result.why) return renderWhy(result.why);
  const fields: [string, string[]][] = [
    ['Result', resultSection(result)],
    ['Scope', scopeSection(result)],
    [
      'Evidence',
      result.decisions.length > 0 ? evidenceSection(result, all) : ['No risk and no test was found in scope.'],
    ],
    ['Verification', bullets([...result.verification, ...result.unverified.map((claim) => `UNVERIFIED: ${claim}`)])],
    ['Completion', completionSection(result)],
  ];
  return fields.flatMap(([name, lines]) => [`## ${name}`, '', ...lines, '']).slice(0, -1);
}

function resultSection({ verdict, reason, question, scope, risks, decisions, counts, net }: StrategyResult): string[] {
  if (reason) return [`${verdict}. ${escapeText(reason)}`, '', `Question: ${escapeText(question ?? '')}`];
  const critical = risks.filter(({ priority }) => priority < 'P2');
  const known = new Set(
    decisions.flatMap(({ action, unsure, riskIds }) => (action === 'ADD' && !unsure ? riskIds : [])),
  );
  const open = critical.filter(({ id }) => known.has(id));
  const doubtful = critical.filter(
    ({ id, proof, action }) => !known.has(id) && proof !== 'complete' && action !== 'NO_TEST',
  );
  const areas = [...groupBy(open, ({ area }) => AREA_FACTS[area].label.toLowerCase())]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([label]) => label);
  const standing =
    open.length > 0
      ? `${open.length} of ${counted(critical.length, 'P0 or P1 risk')} ${open.length === 1 ? 'lacks' : 'lack'} a test, in ${listed(areas)}.`
      : known.size > 0
        ? `${counted(known.size, 'risk')} of lower priority ${known.size === 1 ? 'lacks' : 'lack'} a test.`
        : scope.sourceFiles + risks.length === 0
          ? 'Only tests are in scope, so no risk was mapped.'
          : 'No risk is known to lack a test.';
  const actions = ACTIONS.filter((action) => counts[action] > 0).map((action) => `${counts[action]} ${action}`);
  const first = clustered(
    decisions.filter(({ action }) => action !== 'KEEP' && action !== 'NO_TEST'),
    risks,
  ).slice(0, HEADLINES);
  return [
    `${verdict}. ${standing}${doubtful.length > 0 ? ` For ${counted(doubtful.length, `${open.length > 0 ? 'other ' : ''}P0 or P1 risk`)}, the proof is not certain.` : ''}`,
    ...(actions.length > 0
      ? [
          `Decisions: ${actions.join(', ')}. Net effect: ${net.after === net.before ? `still ${counted(net.before, 'test')}` : `from ${net.before} to ${counted(net.after, 'test')}`}.`,
        ]
      : []),
    ...(first.length > 0 ? ['', 'Start with:', '', ...bullets(first.map((cluster) => headline(cluster, risks)))] : []),
  ];
}

function scopeSection({ scope, net, drafter }: StrategyResult): string[] {
  const { paths, specs, base, head, dirtyFiles, sourceFiles, actors, nonGoals, instructions, assumptions } = scope;
  const asked = [
    ...(paths.length > 0 ? [listedFirst(paths)] : []),
    ...(base ? [`the changes since ${base.ref} (${base.commit.slice(0, 7)})`] : []),
    ...(specs.length > 0 ? [`the requirements of ${listedFirst(specs)}`] : []),
  ];
  const dirty =
    dirtyFiles.length > 0 ? `with ${counted(dirtyFiles.length, 'uncommitted file')}` : 'with nothing uncommitted';
  return bullets([
    `Reviewed: ${listed(asked) || 'the whole workspace'}, with ${counted(sourceFiles, 'source file')} and ${counted(net.before, 'test')}.`,
    head
      ? `Baseline: commit ${head.commit.slice(0, 7)}${head.branch ? ` on ${head.branch}` : ''}, ${dirty}.`
      : 'Baseline: the files on disk. There is no git commit.',
    actors.length > 0 && `Actors: ${listed(actors)}.`,
    nonGoals.length > 0 && `Non-goals: ${nonGoals.join('; ')}.`,
    instructions.length > 0 && `Repository instructions: ${listedFirst(instructions)}.`,
    ...assumptions.map((line) => `Assumed: ${line}`),
    drafter !== BUILT_IN && `Drafter: ${drafter}. What it left alone is the built-in drafter's.`,
  ]);
}

function completionSection({ checklist: { complete, total, items }, reason, decisions }: StrategyResult): string[] {
  const open = items.filter(({ state }) => state === 'UNPROVEN');
  const accepted = decisions.filter(({ action, dismissed }) => action === 'NO_TEST' && !dismissed).length;
  const lines = reason
    ? ['Incomplete: every other item waits for the answer to the question above.']
    : open.length === 0
      ? ['Incomplete: None']
      : [
          'Incomplete:',
          '',
          ...bullets(
            open.map(
              ({ id, title, evidence, impact, nextAction }) =>
                `${title} (${id}): ${evidence} ${impact} Next: ${nextAction}`,
            ),
          ),
        ];
  return [
    `Checklist: ${complete}/${total} complete`,
    '',
    ...lines,
    ...(accepted > 0
      ? [
          '',
          `Decision required: accept the residual risk of ${counted(accepted, 'NO_TEST decision')}, or ask for tests.`,
        ]
      : []),
  ];
}
