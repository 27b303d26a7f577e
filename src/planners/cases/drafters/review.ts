import type { Claim, Review } from '../../../drafting/job.js';
import { asInferred, isInferred, withoutMark } from '../../../store/state/inferred.js';
import type { Baseline } from './baseline.js';
import { DraftEffect } from './effect.js';
import type { FullDraft, WrittenCase } from './schema.js';
import { evidenceOf, preconditionsOf } from './support.js';

const pathOf = (index: number, at: number): string => `cases[${index}].expectedResult[${at}]`;

export function planReview(baseline: () => Baseline): Review<FullDraft> {
  return {
    claims(draft) {
      const effect = new DraftEffect(draft, baseline());
      return draft.cases.flatMap((item, index) => claimsOf(item, index, effect));
    },
    doubt: (draft, paths) => ({
      ...draft,
      cases: draft.cases.map((item, index) => ({
        ...item,
        expectedResult: item.expectedResult.map((line, at) =>
          paths.includes(pathOf(index, at)) ? asInferred(line) : line,
        ),
      })),
    }),
  };
}

function claimsOf(item: WrittenCase, index: number, effect: DraftEffect): Claim[] {
  const wordsOf = (id: string | undefined): string[] => {
    const { requirement, wording = '' } = effect.requirement(id ?? '') ?? {};
    if (!requirement) return [];
    const { parentId, leadIn, previous, example } = requirement;
    return [...wordsOf(parentId), [leadIn, previous, wording, example].filter(Boolean).join(' ')];
  };
  const quotes = [
    ...new Set([...item.requirementIds.flatMap(wordsOf), ...evidenceOf(item, effect).map(({ quote }) => quote)]),
  ];
  const situation = [...preconditionsOf(item, effect), ...item.steps, ...item.testData];
  return item.expectedResult.map((line, at) => ({
    path: pathOf(index, at),
    situation,
    result: withoutMark(line).replace(/\.$/, ''),
    isInferred: item.basis === 'inferred' || isInferred(line),
    quotes,
  }));
}
