// A fact is plain JSON, so that a drafter can supply one as well as a reader can. Its texts are the author's words.
import type { Passage } from '../core/source.js';
import type { Document } from '../evidence/documents/types.js';
import type { Requirement } from '../evidence/requirements/types.js';

/** The passage is where the fact stands, which need not be the requirement's own sentence. */
export interface FactBase extends Passage {
  requirementId: string;
  /**
   * Set when the fact is all that its requirement says. Otherwise the requirement keeps its own case beside those of
   * the fact, so that the rest of it does not go untested.
   */
  whole?: boolean;
}

/** A situation, what is done in it, and what follows. */
export interface Flow extends FactBase {
  kind: 'flow';
  name?: string;
  given: string[];
  when: string[];
  outcomes: string[];
}

export type Fact = Flow;

export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

/** What facts are read from. */
export interface Spec {
  documents: Document[];
  requirements: Requirement[];
}

export type FactReader = (spec: Spec) => Fact[];
