import type { Passage } from '../../core/source.js';
import { capitalise, listed, oneLine } from '../../core/text.js';
import {
  type Approach,
  type Cited,
  type RiskPlan,
  TESTING_NAMES,
  TESTING_TYPES,
} from '../../store/risk-plans/types.js';
import { BASELINES, describeRaises, splitOf } from './approach.js';
import { exposure } from './concerns/concern.js';
import type { Evidence } from './evidence.js';
import { FEATURE_TYPES } from './questions.js';
import type { DraftLine, DraftRisk, Raise, RiskDraft } from './schema.js';
import type { Sources } from './verify/sources.js';

const UNKNOWN_TEAM = 'Team not named';
const MOST_TARGETS = 3;

/** Turns a verified draft into a plan. Order, numbers, percentages and places are computed here for every drafter. */
export function assemble(draft: RiskDraft, evidence: Evidence, sources: Sources): Omit<RiskPlan, 'drafter' | 'links'> {
  const { design, answers, type, title } = evidence;
  const cite = ({ text, quote }: DraftLine): Cited => ({
    text,
    source: quote === null ? undefined : sources.find(quote)?.source,
  });
  const risks = draft.risks.toSorted((a, b) => exposure(b) - exposure(a));
  const split = splitOf(type, draft.approach.raises);
  const served = (key: 'scope' | 'cadence', name: string) => {
    const ranks = risks.flatMap(({ mitigation }, at) => (mitigation[key].includes(name) ? [String(at + 1)] : []));
    return ranks.length > 0 ? `${ranks.length > 1 ? 'Risks' : 'Risk'} ${listed(ranks)}` : '';
  };
  return {
    team: answers.team ?? UNKNOWN_TEAM,
    title,
    overview: draft.overview,
    documents: design.documents.map(({ file }) => file),
    facts: factsOf(evidence),
    assumptions: assumptionsOf(evidence),
    gaps: draft.gaps.map(cite),
    inScope: draft.inScope.map(({ area, items }) => ({ area, risks: served('scope', area), items: items.map(cite) })),
    outOfScope: draft.outOfScope.map(({ area, reason, quote }) => ({ area, reason: cite({ text: reason, quote }) })),
    risks: risks.map((risk) => {
      const passages: Passage[] = risk.quotes.flatMap((quote) => sources.find(quote) ?? []);
      const code = evidence.code.filter(({ id }) => risk.code.includes(id));
      return {
        title: oneLine(risk.title),
        statement: [risk.cause, ...risk.whys].map(asSentence).join(' '),
        likelihood: risk.likelihood,
        severity: risk.severity,
        sources: [...code, ...passages].map(({ source }) => source),
        context: risk.context,
        evidence: [...code, ...passages.map(({ quote, source }) => ({ text: `“${quote}”`, source }))],
        mitigation: mitigationOf(risk, split),
      };
    }),
    edgeCases: draft.edgeCases.map(({ situation, expected, basis, quote }) => ({
      situation,
      expected: cite({ text: expected, quote }),
      basis,
    })),
    approach: approachOf(draft, evidence),
    cadence: draft.cadence.map(({ activity, when }) => {
      const numbers = served('cadence', activity);
      return { activity: numbers ? `${activity} (${numbers})` : activity, when };
    }),
    entry: draft.entry.map(cite),
    exit: draft.exit.map(cite),
  };
}

function asSentence(text: string): string {
  const line = capitalise(oneLine(text));
  return /[.!?。]["”)]{0,2}$/.test(line) ? line : `${line}.`;
}

function mitigationOf({ mitigation: { how, scope, approach, cadence } }: DraftRisk, split: Approach): string {
  const choices = [
    ['scope', scope],
    ['approach', approach.map((type) => `${TESTING_NAMES[type]} at ${split[type]}%`)],
    ['cadence', cadence],
  ] as const;
  const cited = choices
    .filter(([, names]) => names.length > 0)
    .map(([part, names]) => `its ${part} (${names.join('; ')})`);
  return [...(how.trim() ? [asSentence(how)] : []), `The plan provides for this in ${listed(cited)}.`].join(' ');
}

function approachOf({ approach }: RiskDraft, { type }: Evidence): RiskPlan['approach'] {
  const baseline = `The baseline for “${FEATURE_TYPES[type]}” is ${TESTING_TYPES.map((each) => BASELINES[type][each]).join('/')}`;
  const playtest = type === 'seasonal' ? '' : ', where Playtest means a hands-on trial';
  const moves = (raises: Raise[]) =>
    `${describeRaises(type, raises) || 'Nothing in the design calls for a change to the baseline'}.`;
  return {
    split: splitOf(type, approach.raises),
    reasons: `${baseline}${playtest}. ${moves(approach.raises)}`,
    areas: approach.areas.map(({ area, raises }) => ({
      area,
      split: splitOf(type, raises),
      reasons: moves(raises),
    })),
  };
}

function factsOf({ design, answers, type }: Evidence): RiskPlan['facts'] {
  const facts: [label: string, values: string[]][] = [
    ['Feature type', [FEATURE_TYPES[type]]],
    ['Target release', answers.milestone ? [answers.milestone] : []],
    ['Phases', design.phases],
    ['Dependencies', design.dependencies.map(({ text }) => `“${text}”`)],
    ['Platforms named', design.platforms],
    ['Targets', design.targets.slice(0, MOST_TARGETS).map(({ text }) => `“${text}”`)],
  ];
  return facts.filter(([, values]) => values.length > 0).map(([label, values]) => ({ label, text: values.join('; ') }));
}

function assumptionsOf({ answers, design, type, limits }: Evidence): string[] {
  const signs = design.likelyType.signs.map((word) => `“${word}”`);
  const basis = signs.length > 0 ? `from words such as ${listed(signs)}` : 'for want of clear signs';
  const cadence = design.phases.length > 0 ? "the design's own phases" : 'builds and the release';
  return [
    !answers.type &&
      `The feature type is assumed ${basis}, so the split starts from “${FEATURE_TYPES[type]}” (\`--type\`).`,
    !answers.team && 'No owning team was given (`--team`).',
    !answers.milestone && `No target release was given, so the cadence follows ${cadence} (\`--milestone\`).`,
    !answers.constraints && 'No constraints are assumed beyond those in the design (`--constraint`).',
    ...limits,
  ].filter((line) => line !== false);
}
