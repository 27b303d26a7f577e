import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { codeSpan, escapeCell, tableLines } from '../../../core/markdown.js';
import { formatSource } from '../../../core/source.js';
import { capitalise, counted, listed } from '../../../core/text.js';
import { AREA_FACTS } from '../risks/areas.js';
import type { Decision, StrategyResult, StrategyRisk } from '../types.js';
import { type Cluster, clustered, inBrief, inFull, LEVELS } from './decisions.js';
import { bullets, section, sentence } from './parts.js';

const IN_FULL = 6;
const IN_BRIEF = 10;
const CHECKS = 4;
const OMISSIONS = 3;

export function evidenceSection(result: StrategyResult, all: boolean): string[] {
  const { decisions, risks, groups, exclusions } = result;
  const having = (...actions: Decision['action'][]) => decisions.filter(({ action }) => actions.includes(action));
  const work = having('ADD', 'UPDATE');
  const clusters = all ? work.map((one): Cluster => [one]) : clustered(work, risks);
  const full = all || clusters.length <= IN_FULL + 2 ? clusters : clusters.slice(0, IN_FULL);
  const rest = clusters.slice(full.length);
  // Each action keeps a few places, so that many ADDs do not hide every UPDATE.
  const updates = rest.filter(([{ action }]) => action === 'UPDATE').slice(0, IN_BRIEF / 2);
  const adds = rest.filter(([{ action }]) => action === 'ADD').slice(0, IN_BRIEF - updates.length);
  const brief = rest.filter((one) => adds.includes(one) || updates.includes(one));
  const omitted = decisions.filter(({ action, dismissed }) => action === 'NO_TEST' || dismissed);
  const shown = all ? omitted : omitted.slice(0, OMISSIONS);
  const unlisted = (count: number) => (count > 0 ? ['', `--all and --json give ${count} more.`] : []);
  const areaOf = new Map(risks.map(({ id, area }) => [id, AREA_FACTS[area].label.toLowerCase()]));
  return [
    ...section(
      'Tests to add or update',
      full
        .flatMap((one) => ['', ...inFull(one, areaOf.get(one[0].riskIds[0] ?? ''), all ? Infinity : CHECKS)])
        .slice(1),
    ),
    ...section('Next in line', [...bullets(brief.map(inBrief)), ...unlisted(rest.flat().length - brief.flat().length)]),
    ...section('Tests to remove', bullets(having('MERGE', 'DELETE').map((one) => inBrief([one])))),
    ...section('Accepted risks', [
      ...bullets(shown.map((one) => `${inBrief([one])} Review: ${sentence(one.trigger)}`)),
      ...unlisted(omitted.length - shown.length),
    ]),
    ...section('Leads, not proofs', leads(risks, all)),
    ...section('Tests to keep', kept(having('KEEP'))),
    ...section('Risk map', risks.length > 0 ? riskMap(risks) : []),
    ...section('Order', work.length > 1 ? order(groups) : []),
    ...section('Exclusions', bullets(exclusions)),
  ].slice(0, -1);
}

/** The urgent risks that get no new test only because an existing one may prove them. */
function leads(risks: StrategyRisk[], all: boolean): string[] {
  const unsure = risks.filter(
    ({ action, proof, priority }) => action === 'KEEP' && proof === 'partial' && (all || priority < 'P2'),
  );
  const lines = unsure.map(({ id, priority, subject, source, leads: [test] }) => {
    const lead = test ? `${codeSpan(test.name)} (${formatSource(test)})` : 'A test';
    return `${id} (${priority}) ${subject} at ${formatSource(source)}. ${lead} may prove it.`;
  });
  const shown = all ? lines : lines.slice(0, IN_FULL);
  return bullets([
    ...shown,
    lines.length > shown.length && `There are ${lines.length - shown.length} more, which --all gives.`,
  ]);
}

function kept(decisions: Decision[]): string[] {
  if (decisions.length === 0) return [];
  const tally = (keyOf: (one: Decision) => string | undefined) =>
    [...groupBy(decisions, keyOf)].sort((a, b) => b[1].length - a[1].length);
  const levels = tally(({ level }) => level && (level === 'e2e' ? LEVELS.e2e : level)).map(
    ([level, { length }]) => `${length} ${level}`,
  );
  const byFolder = tally(({ source }) => posix.dirname(source.file));
  const places = (byFolder.length > 2 ? byFolder : tally(({ source }) => source.file)).map(
    ([place, { length }]) => `${place} (${length})`,
  );
  const tied = decisions.filter(({ riskIds }) => riskIds.length > 0).length;
  const failing = decisions.filter(({ state }) => state === 'FAIL');
  return bullets([
    `KEEP ${counted(decisions.length, 'test')}: ${listed(levels)}. ${tied > 0 ? `${tied} of them ${tied === 1 ? 'bears' : 'bear'} on a risk of the map.` : ''}`,
    `Where: ${listedFirst(places, 4)}.`,
    ...failing
      .slice(0, IN_BRIEF)
      .map(
        ({ subject, source, stateReason }) =>
          `FAIL: ${subject} at ${formatSource(source)}${stateReason ? `: ${stateReason}` : ''}`,
      ),
  ]);
}

function riskMap(risks: StrategyRisk[]): string[] {
  const rows = [...groupBy(risks, ({ outcome }) => outcome).values()].flatMap((same) =>
    same.slice(0, 1).map(({ outcome, defectClass, impact, subject, source }) => [
      `${outcome}: ${subject}${same.length > 1 ? ` and ${same.length - 1} more` : ` (${formatSource(source)})`}`,
      capitalise(defectClass),
      impact,
      [...groupBy(same, ({ proof, basis }) => `${proof}${basis === 'run' ? ' (run)' : ''}`)]
        .sort()
        .map(([proof, { length }]) => (same.length === 1 ? proof : `${length} ${proof}`))
        .join(', '),
      [...new Set(same.map(({ priority }) => priority))].sort().join(', '),
    ]),
  );
  return [
    ...tableLines(
      ['Protected outcome', 'Defect class', 'Impact', 'Existing proof', 'Priority'],
      rows.map((cells) => cells.map(escapeCell)),
    ),
    '',
    'Areas and priorities are inferred from names, statuses and messages. Proof is read from the code unless it is marked "run". --why with a key or an id gives the grounds.',
  ];
}

function order(groups: StrategyResult['groups']): string[] {
  const serial = groups.filter(({ parallel, decisionIds }) => !parallel && decisionIds.length > 1);
  return bullets([
    'Work in the order of the numbers.',
    ...serial.map(
      ({ shares, decisionIds }) => `Run ${listedFirst(decisionIds, 6)} one at a time: they share ${shares}.`,
    ),
    `${serial.length > 0 ? 'The other' : 'The'} tests can run in parallel, each with data of its own.`,
  ]);
}
