import { fold } from '../../../core/fold.js';
import type { DraftProblem } from '../../../drafting/job.js';
import { claimProblems, duplicates, fillerProblems, idProblems, unsupported } from '../../../drafting/verify/index.js';
import { containing } from '../../../evidence/requirements/vocabulary/patterns.js';
import { TESTING_NAMES } from '../../../store/risk-plans/types.js';
import { splitOf } from '../approach.js';
import type { Evidence } from '../evidence.js';
import type { DraftRisk, RiskDraft } from '../schema.js';
import { problemIf, quotedProblems } from './problems.js';
import type { Sources } from './sources.js';

const OTHER_SECTION = containing('(?:entry|exit) (?:criteri(?:on|a)|gates?|conditions?), edge[- ]cases?');
const PERCENTAGE = /\d ?(?:%|percent)/;

export function riskProblems(draft: RiskDraft, evidence: Evidence, sources: Sources): DraftProblem[] {
  const covered = new Set(draft.risks.map(({ constraint }) => fold(constraint ?? '')));
  return [
    ...draft.risks.flatMap((risk, index) => [
      ...groundProblems(`risks[${index}]`, risk, evidence, sources),
      ...chainProblems(`risks[${index}]`, risk, sources),
      ...mitigationProblems(`risks[${index}].mitigation`, risk, draft, evidence),
    ]),
    ...duplicates(draft.risks, ({ title, constraint }) => title + (constraint ?? '')).map(({ index, first }) => ({
      path: `risks[${index}].title`,
      message: `risks[${first}] has the same title. Merge the two, or say how they differ.`,
    })),
    ...(evidence.answers.constraints ?? []).flatMap((text) =>
      problemIf(
        !covered.has(fold(text)),
        'risks',
        `No risk is about the constraint "${text}". Add one with that as its constraint.`,
      ),
    ),
  ];
}

function groundProblems(path: string, risk: DraftRisk, { answers, code }: Evidence, sources: Sources): DraftProblem[] {
  const { quotes, constraint } = risk;
  const given = (answers.constraints ?? []).map(fold);
  return [
    ...problemIf(
      quotes.length + risk.code.length === 0 && constraint === null,
      `${path}.quotes`,
      'The risk rests on nothing in this design. Quote the passage that gives rise to it, or drop it.',
    ),
    ...quotes.flatMap((quote, at) => quotedProblems(`${path}.quotes[${at}]`, quote, sources)),
    ...risk.code.flatMap((id, at) =>
      idProblems(
        `${path}.code[${at}]`,
        id,
        code.map((finding) => finding.id),
        'code finding',
      ),
    ),
    ...problemIf(
      constraint !== null && !given.includes(fold(constraint)),
      `${path}.constraint`,
      'The user gave no such constraint. Copy one from answers.constraints, or use null.',
    ),
  ];
}

function chainProblems(path: string, { title, cause, whys }: DraftRisk, sources: Sources): DraftProblem[] {
  const figures = unsupported(cause, []).filter(
    ({ kind, text }) =>
      kind !== 'message' && (text.match(/\d+/g) ?? []).some((digits) => !sources.text.includes(digits)),
  );
  return [
    ...fillerProblems(`${path}.title`, title, 'Name what goes wrong.', [sources.text]),
    ...fillerProblems(`${path}.cause`, cause, 'Say what in this design gives rise to the risk.', [sources.text]),
    ...claimProblems(`${path}.cause`, figures, 'A cause states only what the sources say.'),
    ...whys.flatMap((why, at) => fillerProblems(`${path}.whys[${at}]`, why, 'Say why the step before it matters.')),
    ...duplicates([cause, ...whys], (step) => step).map(({ index }) => ({
      path: `${path}.whys[${index - 1}]`,
      message: 'It repeats an earlier step. Each why goes one step nearer to the harm.',
    })),
  ];
}

function mitigationProblems(
  path: string,
  { mitigation }: DraftRisk,
  draft: RiskDraft,
  { type }: Evidence,
): DraftProblem[] {
  const { how, scope, approach, cadence } = mitigation;
  const split = splitOf(type, draft.approach.raises);
  const known = (key: string, cited: string[], names: string[], list: string) =>
    cited.flatMap((name, at) =>
      problemIf(
        !names.includes(name),
        `${path}.${key}[${at}]`,
        `"${name}" is not in ${list}. Add it there, or use one of: ${names.join('; ')}.`,
      ),
    );
  return [
    ...problemIf(
      scope.length + approach.length + cadence.length === 0,
      path,
      'It cites nothing. Name a scope area, a kind of testing or a cadence activity.',
    ),
    ...known(
      'scope',
      scope,
      draft.inScope.map(({ area }) => area),
      'inScope',
    ),
    ...known(
      'cadence',
      cadence,
      draft.cadence.map(({ activity }) => activity),
      'cadence',
    ),
    ...approach.flatMap((kind, at) =>
      problemIf(
        split[kind] === 0,
        `${path}.approach[${at}]`,
        `${TESTING_NAMES[kind]} has 0% in this plan. Raise it in approach.raises, or leave it out.`,
      ),
    ),
    ...problemIf(
      OTHER_SECTION.test(how),
      `${path}.how`,
      'A mitigation cites only scope, allocation and cadence. Criteria and edge cases have their own sections.',
    ),
    ...problemIf(
      PERCENTAGE.test(how),
      `${path}.how`,
      'Percentages are computed. List the kind of testing in mitigation.approach instead.',
    ),
  ];
}
