import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Dismissal, RequirementEntry } from '../ledger/schema.js';
import type { TextHistory } from '../text/history.js';
import type { Unit } from '../text/units.js';

/** A requirement of the documents as they are now, joined to its past. */
export interface Tracked {
  key: string;
  requirement: Requirement;
  wording: string;
  /** Its headings below the document's title. */
  section: string[];
  units: Unit[];
  /** Only the ledger takes its words for a requirement. */
  isUnread?: boolean;
  /** Its entry in the ledger, unless it is new. */
  known?: RequirementEntry;
  /** The drafter that found it, where the rules did not. */
  addedBy?: string;
  dismissal?: Dismissal;
}

export interface Tracking {
  /** With the ids that the plan shows. */
  evidence: Evidence;
  /** As `evidence`, but before any model or agent added a requirement, and with the dismissed ones. */
  byRules: Evidence;
  /** With the dismissed ones, which the rest leave out. */
  all: Tracked[];
  /** Both are in document order. */
  byKey: Map<string, Tracked>;
  byId: Map<string, Tracked>;
  /** The ids of the requirements that others detail. */
  parents: Set<string>;
  nextRequirement: number;
  /** The ledger's requirements, by key. */
  entries: Map<string, RequirementEntry>;
  text: TextHistory;
  /** Set while a plan is written: a trace without a context of its own then rests on the present text. */
  isReplacingText?: boolean;
  /** What this version reads as a requirement in text that the last plan saw and did not. */
  passedOver: Requirement[];
  /** Those that fit no requirement: of candidates, and of words that have since changed. */
  looseDismissals: Dismissal[];
}
