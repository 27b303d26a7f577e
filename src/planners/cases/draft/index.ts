import type { Evidence } from '../../../evidence/requirements/evidence.js';
import type { CaseIdea } from '../../../techniques/case.js';
import { TECHNIQUES } from '../../../techniques/index.js';
import { joinEvidence } from '../../../techniques/joins/index.js';
import { statedCase } from '../../../techniques/stated.js';
import type { Draft } from '../types.js';
import { distinctCases } from './distinct.js';
import { findGaps, untestable } from './gaps.js';
import { rankCases } from './rank.js';

/** The built-in drafter: test-design rules over the evidence. The same evidence always gives the same draft. */
export function draftCases(evidence: Evidence): Draft {
  const { spec, questions: asked, join } = joinEvidence(evidence);
  const derived = TECHNIQUES.map((technique) => technique(spec));
  const questions = [...asked, ...derived.flatMap((result) => result.questions ?? [])];
  const replaced = new Set(derived.flatMap(({ replaces = [] }) => replaces));
  const tested = new Set(
    derived
      .flatMap(({ cases }) => cases)
      .flatMap(({ basis, requirementIds }) => (basis === 'stated' ? requirementIds : [])),
  );
  const reasons = untestable(spec.readings, questions);
  const stated = spec.readings.flatMap((reading) => {
    const { id } = reading.requirement;
    const needless = replaced.has(id) || (reading.plain && tested.has(id));
    return needless || reasons.has(id) ? [] : (statedCase(reading) ?? []);
  });
  const position = new Map(evidence.requirements.map(({ id }, index) => [id, index]));
  const place = ({ requirementIds: [id = ''] }: CaseIdea): number => position.get(id) ?? 0;
  const ideas = [...stated, ...derived.flatMap(({ cases }) => cases)].sort((a, b) => place(a) - place(b));
  const joined = join(ideas, questions);
  const cases = rankCases(distinctCases(joined.cases, spec.readings), spec.readings);
  return { cases, gaps: findGaps(spec.readings, cases, reasons), questions: joined.questions };
}
