import { fold } from '../../../core/fold.js';
import { groupsOf } from '../../../core/group-by.js';
import { TESTING_NAMES } from '../../../store/risk-plans/types.js';
import { shareOut } from '../approach.js';
import type { Concern } from '../concerns/concern.js';
import { findConcerns } from '../concerns/index.js';
import type { Evidence } from '../evidence.js';
import type { DraftRisk, RiskDraft, WholeDraft } from '../schema.js';
import { raisesOf } from './approach.js';
import { cadenceOf } from './cadence.js';
import { criteriaOf } from './criteria.js';
import { edgeCasesOf } from './edge-cases.js';
import { exclusionsOf } from './exclusions.js';
import { gapsOf } from './gaps.js';

/**
 * The draft, with a built-in section for each that it leaves out. Its risks replace the built-in ones, except that a
 * constraint with no risk keeps its own. A built-in risk that stays brings its area of the scope.
 */
export function wholeDraft(draft: RiskDraft, evidence: Evidence): WholeDraft {
  const { design, type, title } = evidence;
  const drafted = draft.risks ?? [];
  const found = findConcerns(evidence);
  const isUnmet = ({ constraint }: Concern) =>
    constraint !== undefined && !drafted.some((risk) => fold(risk.constraint ?? '') === fold(constraint));
  const { concerns, mentioned } = draft.risks ? { concerns: found.concerns.filter(isUnmet), mentioned: [] } : found;
  const approach = draft.approach ?? { split: null, reason: '', raises: raisesOf(evidence, concerns), areas: [] };
  const split = shareOut(type, approach);
  const criteria = criteriaOf(evidence, concerns);
  const areas = [
    ...(draft.inScope ?? drafted.flatMap(areasOf)),
    ...concerns.map(({ area, items }) => ({ area, items })),
  ];
  return {
    overview:
      draft.overview ??
      (design.purpose ? `In the design's words: “${design.purpose}”` : `This plan covers “${title}”.`),
    gaps: draft.gaps ?? gapsOf(design, mentioned).map((gap) => ({ ...gap, assumption: '' })),
    risks: [...drafted, ...concerns.map((concern) => riskOf(concern, split[concern.testing]))],
    inScope: groupsOf(areas, ({ area }) => fold(area)).map((same) => ({
      area: same[0].area,
      items: groupsOf(
        same.flatMap(({ items }) => items),
        ({ text }) => text,
      ).map(([first]) => first),
    })),
    outOfScope: draft.outOfScope ?? exclusionsOf(design),
    edgeCases:
      draft.edgeCases ??
      [{ area: 'From the design', edgeCases: edgeCasesOf(design) }, ...concerns].flatMap(({ area, edgeCases = [] }) =>
        edgeCases.map((row) => ({ ...row, group: area, gap: null })),
      ),
    approach,
    cadence: draft.cadence ?? cadenceOf(evidence, concerns, split),
    entry: draft.entry ?? criteria.entry,
    exit: draft.exit ?? criteria.exit,
  };
}

function areasOf({ title, mitigation: { scope } }: DraftRisk): WholeDraft['inScope'] {
  return (scope.length > 0 ? scope : ['The risks below']).map((area) => ({
    area,
    items: [{ text: title, quote: null }],
  }));
}

function riskOf(concern: Concern, share: number): DraftRisk {
  const { title, cause, whys, likelihood, severity, quotes, activity, testing, mitigation } = concern;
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
      how: `${activity}${share > 0 ? `, from the ${share}% ${TESTING_NAMES[testing]} share` : ''}: ${mitigation.replace(/^./, (letter) => letter.toLowerCase())}`,
      scope: [concern.area],
      approach: [],
      cadence: [activity],
    },
  };
}
