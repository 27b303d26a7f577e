const EPOCHS = 12;
const NEWTON_STEPS = 8;
/** A prime. Stepping by it visits the examples in a scattered order that is the same on every run. */
const STRIDE = 1_000_003;

/**
 * L2-regularised logistic regression, by coordinate descent on its dual.
 * An example is `{ slots, values, positive }`. A higher `cost` fits the examples more closely.
 */
export function fitLogistic(examples, size, cost, epochs = EPOCHS) {
  const weights = new Float64Array(size);
  let bias = 0;
  const duals = new Float64Array(examples.length);
  const norms = examples.map(({ values }) => values.reduce((sum, value) => sum + value * value, 1));
  for (let step = 0; step < epochs * examples.length; step++) {
    const epoch = Math.floor(step / examples.length);
    const index = (step * STRIDE * (epoch % 2 ? examples.length - 1 : 1) + epoch) % examples.length;
    const { slots, values, positive } = examples[index];
    const sign = positive ? 1 : -1;
    let margin = bias;
    for (let at = 0; at < slots.length; at++) margin += weights[slots[at]] * values[at];
    const dual = bestDual(sign * margin - norms[index] * duals[index], norms[index], cost);
    const change = sign * (dual - duals[index]);
    duals[index] = dual;
    bias += change;
    for (let at = 0; at < slots.length; at++) weights[slots[at]] += change * values[at];
  }
  return { bias, weights };
}

/** Solves `dual = cost * sigmoid(-(margin + norm * dual))`, on the log-odds of `dual / cost`. */
function bestDual(margin, norm, cost) {
  const reach = norm * cost;
  // Newton's method cannot overshoot from 0, where the curve turns.
  let odds = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const share = 1 / (1 + Math.exp(-odds));
    odds -= (odds + margin + reach * share) / (1 + reach * share * (1 - share));
  }
  return cost / (1 + Math.exp(-odds));
}
