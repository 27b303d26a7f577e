import { readConditionals } from './conditionals.js';
import { readNotations } from './notations.js';
import { readScenarios } from './scenarios.js';
import type { Fact, FactReader, Spec } from './types.js';
import { readValues } from './values/index.js';

const READERS: FactReader[] = [readScenarios, readConditionals, readNotations];

export function readFacts(spec: Spec): Fact[] {
  const values = readValues(spec);
  // A sentence that its limit or its list tests in full needs no flow, which would repeat one case without its value.
  const valued = new Set(values.flatMap(({ whole, requirementId }) => (whole ? requirementId : [])));
  const others = READERS.flatMap((read) => read(spec));
  return [...others.filter(({ kind, requirementId }) => kind !== 'flow' || !valued.has(requirementId)), ...values];
}
