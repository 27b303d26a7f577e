import { posix } from 'node:path';
import { groupsOf } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { escapeText } from '../../../core/markdown.js';
import { formatSource } from '../../../core/source.js';
import { counted } from '../../../core/text.js';
import { describeMutant } from '../decide/wording.js';
import type { Check, Decision, StrategyRisk } from '../types.js';
import { BASES, bullets, sentence } from './parts.js';

/** Decisions that are one piece of work. The first stands for the others. */
export type Cluster = [Decision, ...Decision[]];

export const LEVELS = { e2e: 'E2E', integration: 'Integration', unit: 'Unit' };
const PARTICULARS = /(`+).*?\1|\S+:\d+|\d+|"[^"]*"/g;
/** Fewer than this are read as quickly one by one. */
const FEWEST_ALIKE = 3;

/** ADDs are alike if they need the same check in one folder, and UPDATEs if one file has the same fault. */
export function clustered(decisions: Decision[], risks: StrategyRisk[]): Cluster[] {
  const areas = new Map(risks.map(({ id, area }) => [id, area]));
  const keyOf = ({ id, action, priority, source, rationale, checks, riskIds, drafted, unsure }: Decision) => {
    const area = areas.get(riskIds[0] ?? '');
    const kind =
      action === 'ADD'
        ? area === 'deletion'
          ? area
          : shapeOf(checks[0])
        : rationale.split('. ')[0]?.replace(PARTICULARS, '');
    return kind && !drafted
      ? [
          action,
          priority,
          unsure,
          kind,
          ...(action === 'ADD' ? [area, posix.dirname(source.file)] : [source.file]),
        ].join('\0')
      : id;
  };
  const places = new Map(decisions.map((one, at) => [one, at]));
  return groupsOf(decisions, keyOf)
    .flatMap((alike) => (alike.length >= FEWEST_ALIKE ? [alike] : alike.map((one): Cluster => [one])))
    .sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

/** The status that a check wants, and its input without what differs from copy to copy. */
function shapeOf({ input = '', oracle = '' }: Partial<Check> = {}): string | undefined {
  const status = /^Status \d+/.exec(oracle)?.[0];
  return status && `${status} ${input.replace(/[\w$]+\??\./g, '')}`;
}

export function headline(
  [{ id, action, subject, source, rationale, riskIds, unsure }, ...others]: Cluster,
  risks: StrategyRisk[],
): string {
  const risk = action === 'ADD' ? risks.find((one) => one.id === riskIds[0]) : undefined;
  const more = others.length > 0 ? `, and ${others.length} more like it` : '';
  return `${id}: ${action} ${risk ? 'a test of ' : ''}${subject} (${formatSource(source)})${more}.${risk ? `${unsure ? ' One may exist already.' : ''} At stake: ${sentence(risk.impact)}` : ` ${rationale}`}`;
}

export function inFull([decision, ...others]: Cluster, area: string | undefined, mostChecks: number): string[] {
  const {
    id,
    key,
    action,
    priority,
    subject,
    source,
    level = 'unit',
    levelReason = '',
    setup,
    checks,
    gate,
  } = decision;
  const isAdd = action === 'ADD';
  const why = levelReason && `${levelReason.startsWith('through ') ? ' ' : ', as '}${levelReason}`;
  const job = gate?.job ? `, in the job ${gate.job.replace(/ \(.*/, '')}` : '';
  const alike = others.map((one) => `${one.id} ${one.subject} (${formatSource(one.source)})`);
  const mutants = isAdd
    ? (decision.mutants ?? []).map((one) => `${describeMutant(one)} at line ${one.source.line}`)
    : [];
  return [
    `**${id} ${action}** (${priority}${isAdd && area ? `, ${area}` : ''}) ${escapeText(`${subject} at ${formatSource(source)}`)}. Key: ${key}.`,
    '',
    ...bullets([
      `${BASES[decision.basis]}: ${decision.rationale}`,
      mutants.length > 0 && `Mutants that no test noticed: ${listedFirst(mutants)}.`,
      ...checks
        .slice(0, mostChecks)
        .map((check) => `${check.source && checks.length > 1 ? `Line ${check.source.line}. ` : ''}${checkText(check)}`),
      checks.length > mostChecks && `With --all, it has ${counted(checks.length - mostChecks, 'more check')}.`,
      isAdd &&
        `Level: ${LEVELS[level]}${sentence(why)}${setup.length > 0 ? ` Set-up: ${setup.map(sentence).join(' ')}` : ''}`,
      `${isAdd ? '' : `Level: ${LEVELS[level]}. `}Gate: ${gate?.role}${job}. State: ${decision.state}${decision.stateReason ? ` (${decision.stateReason})` : ''}. Review: ${sentence(decision.trigger)}`,
      alike.length > 0 && `The same is needed for ${listedFirst(alike, 4)}.`,
    ]),
  ];
}

export function inBrief([decision, ...others]: Cluster): string {
  const { id, key, action, priority, subject, source, rationale, state, basis, unsure, checks } = decision;
  const more = others.length > 0 ? `, and ${others.length} more like it` : '';
  const said = action === 'ADD' && checks[0] && state !== 'BLOCKED' ? checkText(checks[0]) : rationale;
  return `${id} ${action} (${priority}${unsure ? ', a test may exist' : ''}) ${subject} at ${formatSource(source)}${more}. ${sentence(said)} ${BASES[basis]}. Key: ${key}.`;
}

function checkText({ input, oracle }: Check): string {
  return `${input ? `Input: ${sentence(input)} ` : ''}Oracle: ${sentence(oracle)}`;
}
