import { listedFirst } from '../../../core/lists.js';
import { capitalise } from '../../../core/text.js';
import type { Evidence } from '../evidence.js';
import { basisOf, type Claim, standingOf, testsOf } from '../proof/claims.js';
import { lowered, writes } from '../risks/index.js';
import type { Risk } from '../risks/types.js';
import type { Area, Check } from '../types.js';
import { levelFor, needsOf } from './level.js';
import { cite, code, type Proposal } from './proposal.js';
import { describeMutant, inputOf, mutantsOf, outcomeOf, reasonOf } from './wording.js';

const RESULT_CHECKS: Partial<Record<Area, [input: string, oracle: string]>> = {
  deletion: [
    'Records that it must take, and others that it must leave',
    'A fresh read lacks the former and still has the latter',
  ],
  migration: [
    'Rows in the old schema that the statement touches, and others that it must leave',
    'Each row reads afterwards as the new schema intends',
  ],
  money: ['Amounts that give zero, and others that need rounding', 'The amount equals one worked out by hand'],
  change: ['A call that runs the changed lines', 'An exact result that the code before the branch would not give'],
};
const DECISION_CHECK = ['A caller that it must accept, and one that it must refuse', 'Only the first is let through'];

/** ADD or NO_TEST for each risk that existing tests leave open. */
export function decideRisks(evidence: Evidence): Proposal[] {
  return evidence.risks.flatMap((risk) => {
    const proposal = addFor(risk, evidence);
    const omission = omissionOf(risk, evidence);
    if (risk.gaps.length === 0) return [];
    if (!omission) return proposal;
    const { priority, subject, source, basis } = proposal;
    return { risk, priority, subject, source, basis, action: 'NO_TEST' as const, setup: [], checks: [], ...omission };
  });
}

export function addFor(risk: Risk, evidence: Evidence): Proposal {
  const { area, priority, subject, gaps, requirement } = risk;
  const isUnsure = gaps.some((gap) => standingOf(gap) === 'unsure');
  return {
    ...{ risk, subject, action: 'ADD', ...levelFor(risk) },
    // Work that may be done already never comes before work that is known to be needed.
    priority: isUnsure ? lowered(priority, priority === 'P0' ? 2 : 1) : priority,
    source: gaps[0]?.source ?? risk.source,
    basis: basisOf(gaps),
    unsure: isUnsure || undefined,
    mutants: mutantsOf(gaps),
    rationale: whyAdd(risk),
    setup: needsOf(risk, evidence),
    checks: gaps.flatMap((gap) => checksOf(gap, risk, evidence)),
    trigger:
      area === 'migration'
        ? 'Retire it when no supported installation has the old schema'
        : requirement
          ? `The wording of ${requirement.id} changes`
          : `The rules in ${subject} change`,
  };
}

function omissionOf({ area, gaps, priority, subject, requirement }: Risk, { spec }: Evidence) {
  if (area === 'dependency')
    return {
      rationale: `${gaps.length === 1 ? 'This branch only reports' : `${gaps.length} branches, from this one on, only report`} a failed call or an internal error. Accepted risk: an error that is dropped goes unseen.`,
      trigger: 'Such a branch starts to retry, roll back or recover',
    };
  const manual = spec?.cases.find(({ requirementIds }) => requirementIds.includes(requirement?.id ?? ''));
  if (!manual || priority !== 'P3') return undefined;
  return {
    rationale: `It has the lowest priority. Control: the manual case ${manual.id}.`,
    trigger: `The priority of ${subject} rises`,
  };
}

function whyAdd({ requirement, blockedBy, statement, area, gaps, claims }: Risk): string {
  const [gap] = gaps;
  const [proving] = testsOf(claims, 'proved');
  const [alike] = gap?.witnesses ?? [];
  return [
    requirement && `The spec says: "${requirement.text}"`,
    statement && `It ${area === 'money' ? 'works out' : 'runs'} ${code(statement.text)}.`,
    area === 'change' && gap?.cause !== 'older' && 'The branch changes it.',
    gaps.length > 1 && `${gaps.length} places need a check. The first is line ${gap?.source.line}.`,
    gap && reasonOf(gap),
    proving && gap?.cause !== 'unexpected' && `${cite(proving)} proves another branch.`,
    gap &&
      standingOf(gap) === 'unsure' &&
      `A ${basisOf([gap]) === 'run' ? 'mutation' : 'coverage or mutation'} report would settle it.`,
    requirement &&
      alike &&
      `Like words are only a lead. If ${cite(alike.test)} proves it, put the feature and ${requirement.id} in that test's title instead.`,
    blockedBy && `The author must first answer: ${blockedBy}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function checksOf({ source, branch, fork, mutants }: Claim, risk: Risk, evidence: Evidence): Check[] {
  const { area, requirement, blockedBy } = risk;
  if (blockedBy) return [{ oracle: 'Not known until the author answers' }];
  if (requirement) {
    const derived = evidence.spec?.checks.get(requirement.id) ?? [];
    return derived.length > 0 ? derived : [{ oracle: requirement.text }];
  }
  if (branch) {
    const isUnchanged =
      writes(risk) && area !== 'contract' && area !== 'authentication' && branch.returns === undefined;
    const oracle = `${capitalise(outcomeOf(branch))}${isUnchanged ? ', and stored data is unchanged' : ''}`;
    return [{ input: inputOf(branch, evidence.code), oracle, source }];
  }
  const written = evidence.linesOf(source.file)[(source.line ?? 1) - 1] ?? '';
  const [input, oracle = ''] = mutants
    ? [
        `One for which ${code(written)} matters`,
        `A result that differs under the mutant ${listedFirst(mutants.map(describeMutant), 2)}`,
      ]
    : fork
      ? [`The nearest values on each side of ${code(fork)}`, 'Each amount equals one worked out by hand']
      : (RESULT_CHECKS[area] ?? DECISION_CHECK);
  return [{ input, oracle, source }];
}
