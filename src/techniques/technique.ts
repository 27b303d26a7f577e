import type { Fact, FactOf } from '../facts/types.js';
import type { CaseIdea } from './case.js';

/** Fills fixed templates from facts. It is given no sentence to read. */
export type Technique = (facts: Fact[]) => CaseIdea[];

export function factsOf<Kind extends Fact['kind']>(facts: Fact[], kind: Kind): FactOf<Kind>[] {
  return facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);
}
