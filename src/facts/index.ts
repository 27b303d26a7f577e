import { readScenarios } from './scenarios.js';
import type { Fact, FactReader, Spec } from './types.js';

const READERS: FactReader[] = [readScenarios];

export function readFacts(spec: Spec): Fact[] {
  return READERS.flatMap((read) => read(spec));
}
