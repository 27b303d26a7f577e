import type { Evidence } from '../../../evidence/requirements/evidence.js';
import { readFacts } from '../../../facts/index.js';
import type { CaseIdea } from '../../../techniques/case.js';
import { checklistCase } from '../../../techniques/checklist.js';
import { designCases } from '../../../techniques/index.js';
import type { Draft } from '../types.js';
import { distinctCases } from './distinct.js';
import { findGaps } from './gaps.js';
import { rankCases } from './rank.js';

/** The built-in drafter. The same evidence always gives the same draft. */
export function draftCases(evidence: Evidence): Draft {
  const { requirements, questions } = evidence;
  const facts = readFacts(evidence);
  const designed = designCases(facts);
  const tested = new Set(designed.flatMap(({ basis, requirementIds }) => (basis === 'stated' ? requirementIds : [])));
  const settled = new Set([
    ...facts.flatMap(({ whole, requirementId }) => (whole && tested.has(requirementId) ? requirementId : [])),
    ...designed.flatMap(({ purpose, requirementIds }) => (purpose === 'stated' ? requirementIds : [])),
    ...requirements.flatMap(({ parentId }) => parentId ?? []),
  ]);
  const open = requirements.filter(({ id }) => !settled.has(id));
  const gaps = findGaps(
    open.filter(({ id }) => !tested.has(id)),
    questions,
  );
  const untestable = new Set(gaps.map(({ requirementId }) => requirementId));
  const listed = open.filter(({ id }) => !untestable.has(id)).map(checklistCase);
  const position = new Map(requirements.map(({ id }, index) => [id, index]));
  const place = ({ requirementIds: [id = ''] }: CaseIdea): number => position.get(id) ?? requirements.length;
  const ideas = [...listed, ...designed].sort((a, b) => place(a) - place(b));
  return { cases: rankCases(distinctCases(ideas), requirements), gaps, questions };
}
