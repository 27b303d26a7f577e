import type { Source } from '../../core/source.js';
import type { Design } from './design/understand.js';
import type { FeatureType, RiskAnswers } from './questions.js';

/** Something in the existing code that bears on the design. */
export interface CodeFinding {
  id: string;
  kind: 'regression' | 'untested' | 'hotspot';
  symbol: string;
  /** A sentence of measured facts. */
  text: string;
  source: Source;
  /** The design's words that name the code. */
  mention?: string;
  /** Its opening lines, for a model to read. */
  excerpt: string;
}

export interface Evidence {
  workspace: string;
  title: string;
  design: Design;
  answers: RiskAnswers;
  /** The user's answer, else the likely one. */
  type: FeatureType;
  code: CodeFinding[];
  /** What could not be learnt from the code. */
  limits: string[];
}
