const EPOCHS = 8;
const NEWTON_STEPS = 6;

/**
 * L2-regularised logistic regression, by coordinate descent on its dual.
 * An example is `{ slots, values, positive, weight }`. A higher `cost` fits the examples more closely.
 */
export function fitLogistic(examples, size, cost, epochs = EPOCHS) {
  const weights = new Float64Array(size);
  let bias = 0;
  const duals = new Float64Array(examples.length);
  const norms = examples.map(({ values }) => squaredLength(values) + 1);
  for (const index of shuffledRounds(examples.length, epochs)) {
    const { slots, values, positive, weight } = examples[index];
    const sign = positive ? 1 : -1;
    let margin = bias;
    for (let at = 0; at < slots.length; at++) margin += weights[slots[at]] * values[at];
    const dual = bestDual(sign * margin - norms[index] * duals[index], norms[index], cost * weight);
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

function squaredLength(values) {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * values[at];
  return sum;
}

/** Each index once a round, in an order that is scattered and the same on every run. */
function* shuffledRounds(count, rounds) {
  const order = Array.from({ length: count }, (_, index) => index);
  let state = 1;
  for (let round = 0; round < rounds; round++) {
    for (let last = count - 1; last >= 0; last--) {
      state = (state * 48271) % 2147483647;
      const drawn = state % (last + 1);
      [order[last], order[drawn]] = [order[drawn], order[last]];
      yield order[last];
    }
  }
}
