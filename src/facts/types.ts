// A fact is plain JSON, so that a drafter can supply one as well as a reader can. Its texts are the author's words.
import type { Passage } from '../core/source.js';
import type { Document } from '../evidence/documents/types.js';
import type { Grant, Support, Transition } from '../evidence/requirements/notations.js';
import type { Requirement } from '../evidence/requirements/types.js';
import type { FactBase } from './base.js';
import type { ValueFact } from './values/types.js';

/** A situation, what is done in it, and what follows. */
export interface Flow extends FactBase {
  kind: 'flow';
  name?: string;
  given: string[];
  /** Conditions that do not hold, as those of the Ifs before an Else. */
  unmet?: string[];
  when: string[];
  outcomes: string[];
  /** `Name: value` lines. */
  data?: string[];
  /** The author wrote it as steps rather than as a sentence. */
  scripted?: boolean;
  /** It is loose prose, or its trigger has no subject, so it gives steps only if a person acts in one. */
  needsAction?: boolean;
  /** Its clauses are not in English, so no word of them is changed. */
  foreign?: boolean;
  /** The lines besides the quote that its clauses come from. */
  evidence?: Passage[];
}

/** A clause, or clauses joined by "and" or by "or". */
export type Logic = string | { all: Logic[] } | { any: Logic[] };

/** A rule whose outcome turns on several clauses, or that also says what happens when it does not apply. */
export interface Condition extends FactBase {
  kind: 'condition';
  logic: Logic;
  sense: 'if' | 'only if' | 'unless';
  outcome: string;
  otherwise?: string;
  /** The outcome is a denial, a permission or several statements, so that its absence is no plain result. */
  oneSided?: boolean;
  /** Those of the clauses that the author gave as triggers rather than as states. */
  events: string[];
}

/** A move between two states. */
export interface Move extends FactBase, Transition {
  kind: 'transition';
}

/** One cell of a permission table. */
export interface Permission extends FactBase, Grant {
  kind: 'permission';
}

/** A browser, platform, device or language, or a pair of them, that the product supports or does not. */
export interface Environment extends FactBase, Support {
  kind: 'environment';
}

export type Fact = Flow | Condition | Move | Permission | Environment | ValueFact;

export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

/** What facts are read from. */
export interface Spec {
  documents: Document[];
  requirements: Requirement[];
}

export type FactReader = (spec: Spec) => Fact[];
