// Figures and thresholds, from sentences given as `{ label, score }`.
import { verdictOf } from '../src/evidence/requirements/classifier/index.ts';

const MAX_CANDIDATES_PER_REQUIREMENT = 0.45;
const STEPS = Array.from({ length: 99 }, (_, index) => (index + 1) / 100);

/** An unsure sentence is neither right nor wrong, but it does lengthen the lists that a user reads. */
export function measure(scored, thresholds) {
  const count = (verdict, label) =>
    scored.filter((each) => verdictOf(each.score, thresholds) === verdict && (!label || each.label === label)).length;
  const wanted = scored.filter(({ label }) => label === 'requirement').length;
  const found = count('requirement', 'requirement');
  return {
    precision: found / (found + count('requirement', 'other')),
    recall: found / wanted,
    recallWithCandidates: (found + count('candidate', 'requirement')) / wanted,
    candidatesPerRequirement: count('candidate') / count('requirement'),
  };
}

/** A requirement is more likely one than not. The second threshold admits as many candidates as fit. */
export function chooseThresholds(scored) {
  const requirement = 0.5;
  const candidate = STEPS.find(
    (step) =>
      measure(scored, { requirement, candidate: step }).candidatesPerRequirement <= MAX_CANDIDATES_PER_REQUIREMENT,
  );
  return { requirement, candidate };
}
