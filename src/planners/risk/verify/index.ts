import { fold } from '../../../core/fold.js';
import type { DraftProblem } from '../../../drafting/job.js';
import { claimProblems, duplicates, fillerProblems, unsupported } from '../../../drafting/verify/index.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { MOST_RAISES } from '../approach.js';
import type { Evidence } from '../evidence.js';
import type { Raise, RiskDraft } from '../schema.js';
import { uncheckable, withoutQuotations } from './criteria.js';
import { problemIf, quotedProblems } from './problems.js';
import { riskProblems } from './risks.js';
import type { Sources } from './sources.js';
import { wordingProblems } from './wording.js';

const NO_REASON = /^(?:it is |this is )?(?:out of scope|not in scope|excluded|not tested|not covered)\.?$/i;
const MOST_SENTENCES = 4;

export function verifyDraft(draft: RiskDraft, evidence: Evidence, sources: Sources): DraftProblem[] {
  const sentences = sentenceSpans(withoutQuotations(draft.overview)).length;
  return [
    ...problemIf(
      sentences === 0 || sentences > MOST_SENTENCES,
      'overview',
      `It has ${sentences} sentences. Write two to four.`,
    ),
    ...riskProblems(draft, evidence, sources),
    ...scopeProblems(draft, sources),
    ...edgeCaseProblems(draft, sources),
    ...approachProblems(draft),
    ...draft.gaps.flatMap(({ quote }, index) => quotedProblems(`gaps[${index}].quote`, quote, sources)),
    ...draft.cadence.flatMap(({ when }, index) =>
      fillerProblems(`cadence[${index}].when`, when, 'Say how often, or on what event.'),
    ),
    ...criteriaProblems('entry', draft, sources),
    ...criteriaProblems('exit', draft, sources),
    ...wordingProblems(draft, evidence, sources),
  ];
}

function scopeProblems({ inScope, outOfScope, risks }: RiskDraft, sources: Sources): DraftProblem[] {
  const traced = new Set(risks.flatMap(({ mitigation }) => mitigation.scope));
  return [
    ...inScope.flatMap(({ area, items }, index) => [
      ...problemIf(
        !traced.has(area),
        `inScope[${index}].area`,
        `No risk's mitigation.scope names "${area}". Name it there, or take it out of scope.`,
      ),
      ...items.flatMap(({ text, quote }, at) => [
        ...fillerProblems(`inScope[${index}].items[${at}].text`, text, 'Name the behaviour.', [sources.text]),
        ...quotedProblems(`inScope[${index}].items[${at}].quote`, quote, sources),
      ]),
    ]),
    ...duplicates(inScope, ({ area }) => area).map(({ index }) => ({
      path: `inScope[${index}].area`,
      message: 'An earlier area has this name. Merge the two.',
    })),
    ...outOfScope.flatMap(({ area, reason, quote }, index) => [
      ...fillerProblems(`outOfScope[${index}].reason`, reason, 'Say why it is left out.', [sources.text]),
      ...problemIf(
        NO_REASON.test(reason) || fold(reason) === fold(area),
        `outOfScope[${index}].reason`,
        'That is no reason. Say who owns it, or why its risk is low.',
      ),
      ...quotedProblems(`outOfScope[${index}].quote`, quote, sources),
    ]),
  ];
}

function edgeCaseProblems({ edgeCases }: RiskDraft, sources: Sources): DraftProblem[] {
  return edgeCases.flatMap(({ situation, expected, basis, quote }, index) => {
    const path = `edgeCases[${index}]`;
    const claims =
      basis === 'stated' && quote !== null && !fold(quote).includes(fold(expected))
        ? unsupported(expected, [quote], [situation])
        : [];
    return [
      ...fillerProblems(`${path}.expected`, expected, 'Say what can be seen to happen.', [quote ?? '']),
      ...problemIf(
        basis === 'stated' && quote === null,
        `${path}.quote`,
        'A stated behaviour needs its quote. Add it, or set basis to inferred.',
      ),
      ...quotedProblems(`${path}.quote`, quote, sources),
      ...claimProblems(
        `${path}.expected`,
        claims.filter(({ kind, text }) => kind !== 'message' || !sources.holds(text)),
        'Quote the passage that does, or set basis to inferred.',
      ),
    ];
  });
}

function approachProblems({ approach, inScope }: RiskDraft): DraftProblem[] {
  const ofRaises = (path: string, raises: Raise[]) => [
    ...problemIf(
      raises.length > MOST_RAISES,
      path,
      `Raise ${MOST_RAISES} kinds at most: the share has to come from somewhere.`,
    ),
    ...duplicates(raises, ({ type }) => type).map(({ index }) => ({
      path: `${path}[${index}]`,
      message: 'This kind is raised already. Join the reasons.',
    })),
    ...raises.flatMap(({ reason }, index) =>
      fillerProblems(`${path}[${index}].reason`, reason, 'Say what in the design calls for it.'),
    ),
  ];
  return [
    ...ofRaises('approach.raises', approach.raises),
    ...approach.areas.flatMap(({ area, raises }, index) => [
      ...problemIf(
        !inScope.some((each) => each.area === area),
        `approach.areas[${index}].area`,
        `"${area}" is not in inScope. Use a name from there.`,
      ),
      ...ofRaises(`approach.areas[${index}].raises`, raises),
    ]),
  ];
}

function criteriaProblems(side: 'entry' | 'exit', draft: RiskDraft, sources: Sources): DraftProblem[] {
  return draft[side].flatMap(({ text, quote }, index) => {
    const opinion = uncheckable(text);
    return [
      ...fillerProblems(`${side}[${index}].text`, text, 'Name the build, run or record.', [sources.text]),
      ...problemIf(
        opinion !== undefined,
        `${side}[${index}].text`,
        `"${opinion}" is a matter of opinion. Name a result, a count or a record that anyone can check.`,
      ),
      ...quotedProblems(`${side}[${index}].quote`, quote, sources),
    ];
  });
}
