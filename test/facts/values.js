import { boundaryValues } from '../../src/facts/values/boundary-values.js';
import { readValues } from '../../src/facts/values/index.js';

/** The value facts of one sentence that is known to be a requirement. */
export function factsOf(text, more = {}) {
  const requirement = { id: 'R', text, quote: text, english: true, section: [], source: { file: 'spec.md' }, ...more };
  return readValues({ documents: [], requirements: [requirement] });
}

/** `3..20` is accepted with both ends, and `~5..` switches something on from 5. */
export function limitsOf(text, more) {
  const limits = factsOf(text, more).filter(({ kind }) => kind === 'limit');
  return limits.map((limit) => {
    const inside = boundaryValues(limit).filter((point) => point.inside);
    const [low, high] = [limit.min && inside[0].value, limit.max && inside.at(-1).value];
    return `${limit.effect === 'switches' ? '~' : ''}${low ?? ''}..${high ?? ''}`;
  });
}
