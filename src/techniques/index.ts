import type { Fact } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { flows } from './flows.js';
import type { Technique } from './technique.js';

/** Where two techniques give a requirement a case with the same purpose, the earlier one wins. */
const TECHNIQUES: Technique[] = [flows];

export function designCases(facts: Fact[]): CaseIdea[] {
  return TECHNIQUES.flatMap((technique) => technique(facts));
}
