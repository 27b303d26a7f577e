// Figures and thresholds, from sentences given as `{ label, score }`.

/** The rules for structure lose about one in a hundred, so this leaves 0.96 to the whole extraction. */
const LEAST_RECALL_WITH_CANDIDATES = 0.97;
const STEPS = Array.from({ length: 50 }, (_, index) => (index + 1) / 100);

/** An unsure sentence is neither right nor wrong, but it does lengthen the lists that a user reads. */
export function measure(scored, thresholds) {
  const from = (least, label) =>
    scored.filter((each) => each.score >= least && (!label || each.label === label)).length;
  const counted = from(thresholds.requirement);
  const wanted = from(0, 'requirement');
  const found = from(thresholds.requirement, 'requirement');
  return {
    precision: found / (found + from(thresholds.requirement, 'other')),
    recall: found / wanted,
    recallWithCandidates: from(thresholds.candidate, 'requirement') / wanted,
    candidatesPerRequirement: (from(thresholds.candidate) - counted) / counted,
  };
}

/** A requirement is more likely one than not. The second threshold is the highest that misses few enough. */
export function chooseThresholds(scored) {
  const requirement = 0.5;
  const candidate = STEPS.findLast(
    (step) => measure(scored, { requirement, candidate: step }).recallWithCandidates >= LEAST_RECALL_WITH_CANDIDATES,
  );
  return { requirement, candidate: candidate ?? STEPS[0] };
}
