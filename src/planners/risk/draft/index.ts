import { groupBy } from '../../../core/group-by.js';
import { counted } from '../../../core/text.js';
import { splitOf } from '../approach.js';
import type { Concern } from '../concerns/concern.js';
import { findConcerns } from '../concerns/index.js';
import type { Evidence } from '../evidence.js';
import type { DraftRisk, RiskDraft } from '../schema.js';
import { raisesOf } from './approach.js';
import { cadenceOf } from './cadence.js';
import { criteriaOf } from './criteria.js';
import { edgeCasesOf } from './edge-cases.js';
import { exclusionsOf } from './exclusions.js';
import { gapsOf } from './gaps.js';

const FOCUS_AREAS = 3;

export function draftRiskPlan(evidence: Evidence): RiskDraft {
  const { design, type } = evidence;
  const { concerns, leftOut, mentioned } = findConcerns(evidence);
  const raises = raisesOf(evidence, concerns);
  const split = splitOf(type, raises);
  return {
    overview: overviewOf(evidence, concerns),
    gaps: gapsOf(design, concerns, mentioned),
    risks: concerns.map((concern) => riskOf(concern, split[concern.testing] > 0)),
    inScope: [...groupBy(concerns, ({ area }) => area)].map(([area, own]) => ({
      area,
      items: own.flatMap(({ items }) => items),
    })),
    outOfScope: exclusionsOf(design, leftOut),
    edgeCases: [...edgeCasesOf(design), ...concerns.flatMap(({ edgeCases = [] }) => edgeCases)],
    approach: { raises, areas: [] },
    cadence: cadenceOf(evidence, concerns, split),
    ...criteriaOf(evidence, concerns),
  };
}

function overviewOf({ design: { purpose }, title }: Evidence, concerns: Concern[]): string {
  const focus = [...new Set(concerns.map(({ area }) => area))].slice(0, FOCUS_AREAS);
  const opening = purpose ? `In the design's words: “${purpose}”` : `This plan covers “${title}”.`;
  return `${opening} The plan answers ${counted(concerns.length, 'risk')}, and its testing concentrates on: ${focus.join('; ')}.`;
}

function riskOf(concern: Concern, hasShare: boolean): DraftRisk {
  const { title, cause, whys, likelihood, severity, quotes } = concern;
  return {
    title,
    cause,
    whys,
    likelihood,
    severity,
    context: concern.notes.join(' '),
    quotes,
    constraint: concern.constraint ?? null,
    code: concern.code ?? [],
    mitigation: {
      how: concern.mitigation,
      scope: [concern.area],
      approach: hasShare ? [concern.testing] : [],
      cadence: [concern.activity],
    },
  };
}
