import { fold } from '../../../core/fold.js';
import type { DraftProblem } from '../../../drafting/job.js';
import { claimProblems, duplicates, fillerProblems, unsupported } from '../../../drafting/verify/index.js';
import { shareOut } from '../approach.js';
import { wholeDraft } from '../draft/index.js';
import type { Evidence } from '../evidence.js';
import type { RiskDraft } from '../schema.js';
import { uncheckable } from './criteria.js';
import { riskProblems } from './risks.js';
import { problemIf, type Sources } from './sources.js';

const NO_REASON = /^(?:it is |this is )?(?:out of scope|not in scope|excluded|not tested|not covered)?\.?$/i;

/** Only what the drafter wrote is checked, and only for what would mislead a reader. */
export function verifyDraft(draft: RiskDraft, evidence: Evidence, sources: Sources): DraftProblem[] {
  const split = shareOut(evidence.type, draft.approach ?? wholeDraft(draft, evidence).approach);
  const shares = Object.values(split);
  return [
    ...problemIf(
      draft.overview?.trim() === '',
      'overview',
      'It is empty. Say what changes, and what testing must show.',
    ),
    ...(draft.gaps ?? []).flatMap(({ quote }, index) => sources.problems(`gaps[${index}].quote`, quote)),
    ...riskProblems(draft, split, evidence, sources),
    ...scopeProblems(draft, sources),
    ...edgeCaseProblems(draft, sources),
    ...problemIf(
      shares.some((share) => share < 0 || !Number.isInteger(share)) || shares.reduce((a, b) => a + b) !== 100,
      'approach.split',
      'The shares must be whole percentages that sum to 100.',
    ),
    ...(draft.cadence ?? []).flatMap(({ when }, index) => milestoneProblems(`cadence[${index}].when`, when, sources)),
    ...criteriaProblems('entry', draft, sources),
    ...criteriaProblems('exit', draft, sources),
  ];
}

function scopeProblems({ inScope, outOfScope }: RiskDraft, sources: Sources): DraftProblem[] {
  return [
    ...(inScope ?? []).flatMap(({ items }, index) =>
      items.flatMap(({ quote }, at) => sources.problems(`inScope[${index}].items[${at}].quote`, quote)),
    ),
    ...duplicates(inScope ?? [], ({ area }) => area).map(({ index }) => ({
      path: `inScope[${index}].area`,
      message: 'An earlier area has this name. Merge the two.',
    })),
    ...(outOfScope ?? []).flatMap(({ reason, quote }, index) => [
      ...problemIf(
        NO_REASON.test(reason),
        `outOfScope[${index}].reason`,
        'That is no reason. Say who owns it, or why its risk is low.',
      ),
      ...sources.problems(`outOfScope[${index}].quote`, quote),
    ]),
  ];
}

function edgeCaseProblems({ edgeCases }: RiskDraft, sources: Sources): DraftProblem[] {
  return (edgeCases ?? []).flatMap(({ situation, expected, basis, quote }, index) => {
    const path = `edgeCases[${index}]`;
    const claims =
      basis === 'stated' && quote !== null && !fold(quote).includes(fold(expected))
        ? unsupported(expected, [quote, ...sources.around(quote)], [situation])
        : [];
    return [
      ...fillerProblems(`${path}.expected`, expected, 'Say what can be seen to happen.', [quote ?? '']),
      ...sources.problems(`${path}.quote`, quote),
      ...claimProblems(
        `${path}.expected`,
        claims.filter(({ kind, text }) => kind !== 'message' || !sources.holds(text)),
        'Quote the passage that does, or set basis to inferred.',
      ),
    ];
  });
}

function criteriaProblems(side: 'entry' | 'exit', draft: RiskDraft, sources: Sources): DraftProblem[] {
  return (draft[side] ?? []).flatMap(({ text, quote }, index) => {
    const opinion = uncheckable(text);
    return [
      ...fillerProblems(`${side}[${index}].text`, text, 'Name the build, run or record.', [sources.text]),
      ...problemIf(
        opinion !== undefined,
        `${side}[${index}].text`,
        `"${opinion}" is a matter of opinion. Name a result, a count or a record that anyone can check.`,
      ),
      ...sources.problems(`${side}[${index}].quote`, quote),
    ];
  });
}

function milestoneProblems(path: string, text: string, sources: Sources): DraftProblem[] {
  const invented = sources.inventedMilestone(text);
  return problemIf(
    invented !== undefined,
    path,
    `Neither the design nor the user names "${invented}". Use their milestones, or an event such as each build.`,
  );
}
