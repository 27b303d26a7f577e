import { fold } from '../../core/fold.js';
import type { DraftProblem } from '../../drafting/job.js';
import { withoutFaulty } from '../../drafting/verify/index.js';
import type { DraftRisk, RiskDraft } from './schema.js';

const MARK = 'The built-in rules drafted this risk.';
/** Dropping an item can orphan another: an area loses its risk, or a risk its area. */
const ROUNDS = 4;

/** Drops what is at fault, and fills the holes from the built-in draft. */
export function salvageDraft(
  draft: RiskDraft,
  builtIn: RiskDraft,
  verify: (draft: RiskDraft) => DraftProblem[],
): RiskDraft {
  const marked = {
    ...builtIn,
    risks: builtIn.risks.map((risk) => ({ ...risk, context: `${risk.context} ${MARK}`.trim() })),
  };
  let current = draft;
  for (let round = 0; round <= ROUNDS; round++) {
    const problems = verify(current);
    if (problems.length === 0) return current;
    current = mended(current, marked, problems);
  }
  return marked;
}

function mended(draft: RiskDraft, builtIn: RiskDraft, problems: DraftProblem[]): RiskDraft {
  const isFaulty = (part: string) => problems.some(({ path }) => path.startsWith(part));
  const filled = <Item>(items: Item[], spare: Item[]) => (items.length > 0 ? items : spare);
  const sound = draft.risks
    .map((risk, index) => ({ risk, index }))
    .filter(
      ({ index }) =>
        !problems.some(
          ({ path }) => path.startsWith(`risks[${index}]`) && !/\.mitigation\.(?:scope|cadence|approach)/.test(path),
        ),
    )
    .map(({ risk, index }) => withSoundCitations(risk, `risks[${index}].mitigation`, problems));
  const standIns = standInsFor(sound, draft.risks.length - sound.length, builtIn.risks);
  const inScope = draft.inScope
    .map((area, index) => ({ ...area, items: withoutFaulty(area.items, `inScope[${index}].items`, problems) }))
    .filter(({ items }, index) => items.length > 0 && !isFaulty(`inScope[${index}].area`));
  const cadence = withoutFaulty(draft.cadence, 'cadence', problems);
  const needs = (key: 'scope' | 'cadence', name: string) =>
    standIns.some(({ mitigation }) => mitigation[key].includes(name));
  const lacksArea = (area: string) => needs('scope', area) && !inScope.some((other) => other.area === area);
  const lacksActivity = (activity: string) =>
    needs('cadence', activity) && !cadence.some((other) => other.activity === activity);
  return {
    overview: isFaulty('overview') ? builtIn.overview : draft.overview,
    gaps: withoutFaulty(draft.gaps, 'gaps', problems),
    risks: [...sound, ...standIns],
    inScope: [...inScope, ...builtIn.inScope.filter(({ area }) => lacksArea(area))],
    outOfScope: withoutFaulty(draft.outOfScope, 'outOfScope', problems),
    edgeCases: withoutFaulty(draft.edgeCases, 'edgeCases', problems),
    approach: {
      raises: isFaulty('approach.raises') ? builtIn.approach.raises : draft.approach.raises,
      areas: withoutFaulty(draft.approach.areas, 'approach.areas', problems),
    },
    cadence: filled(
      [...cadence, ...builtIn.cadence.filter(({ activity }) => lacksActivity(activity))],
      builtIn.cadence,
    ),
    entry: filled(withoutFaulty(draft.entry, 'entry', problems), builtIn.entry),
    exit: filled(withoutFaulty(draft.exit, 'exit', problems), builtIn.exit),
  };
}

function withSoundCitations(risk: DraftRisk, path: string, problems: DraftProblem[]): DraftRisk {
  const { how, scope, approach, cadence } = risk.mitigation;
  return {
    ...risk,
    mitigation: {
      how,
      scope: withoutFaulty(scope, `${path}.scope`, problems),
      approach: withoutFaulty(approach, `${path}.approach`, problems),
      cadence: withoutFaulty(cadence, `${path}.cadence`, problems),
    },
  };
}

/** A built-in risk for each constraint that has none, and one on another passage for each risk that was dropped. */
function standInsFor(kept: DraftRisk[], dropped: number, spare: DraftRisk[]): DraftRisk[] {
  const grounds = ({ quotes, code, constraint }: DraftRisk) =>
    [...quotes, ...code, constraint ?? ''].map(fold).filter(Boolean);
  const taken = kept.flatMap(grounds);
  const fresh = spare.filter(
    (risk) => !grounds(risk).some((ground) => taken.some((other) => other.includes(ground) || ground.includes(other))),
  );
  return [
    ...fresh.filter(({ constraint }) => constraint !== null),
    ...fresh.filter(({ constraint }) => constraint === null).slice(0, dropped),
  ];
}
