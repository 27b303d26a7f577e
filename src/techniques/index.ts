import type { Fact } from '../facts/types.js';
import { boundaries } from './boundaries.js';
import type { CaseIdea } from './case.js';
import { decisions } from './decisions.js';
import { endpoints } from './endpoints.js';
import { flows } from './flows.js';
import { openapi } from './openapi/index.js';
import { pairs } from './pairs/index.js';
import { partitions } from './partitions.js';
import { performance } from './performance.js';
import { roles } from './roles.js';
import type { Technique } from './technique.js';
import { transitions } from './transitions.js';

/** Where two techniques give a requirement a case with the same purpose, the earlier one wins. */
const TECHNIQUES: Technique[] = [
  flows,
  decisions,
  transitions,
  roles,
  pairs,
  boundaries,
  partitions,
  performance,
  endpoints,
  openapi,
];

export function designCases(facts: Fact[]): CaseIdea[] {
  return TECHNIQUES.flatMap((technique) => technique(facts));
}
