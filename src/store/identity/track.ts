import { groupBy } from '../../core/group-by.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Dismissal, Ledger, RequirementEntry } from '../ledger/schema.js';
import { findAdded, inDocumentOrder } from './added.js';
import { assemble } from './dismissed.js';
import { matchRequirements } from './match.js';
import type { Described } from './pairing.js';
import { bareStatement, wordingHash, wordingOf } from './wording.js';

/** A requirement of the documents as they are now, joined to its past. */
export interface Tracked {
  key: string;
  requirement: Requirement;
  wording: string;
  /** Its headings below the document's title. */
  section: string[];
  /** Its entry in the ledger, unless it is new. */
  known?: RequirementEntry;
  /** The drafter that found it, where the rules did not. */
  addedBy?: string;
  dismissal?: Dismissal;
}

export interface Tracking {
  /** With the ids that the plan shows. */
  evidence: Evidence;
  /** As `evidence`, but before any drafter added or dismissed a requirement. */
  byRules: Evidence;
  /** With the dismissed ones, which the rest leave out. */
  all: Tracked[];
  /** Both are in document order. */
  byKey: Map<string, Tracked>;
  byId: Map<string, Tracked>;
  /** The ids of the requirements that others detail. */
  parents: Set<string>;
  nextRequirement: number;
}

const GENERATED_ID = /^R-(\d+)$/;

export function describe(requirement: Requirement, documents: Document[]): Described {
  const { id, idOrigin, name, source, section } = requirement;
  const title = documents.find(({ file }) => file === source.file)?.title;
  return { id, idOrigin, name, wording: wordingOf(requirement), section: section.slice(section[0] === title ? 1 : 0) };
}

/** Finds each requirement in the ledger, and gives those without an author's id the one that they had. */
export function track(found: Evidence, ledger?: Ledger): Tracking {
  // A merge that kept both sides may hold an entry twice.
  const known = [...new Map(ledger?.requirements.map((entry) => [entry.key, entry])).values()];
  const added = findAdded(known, found);
  const now = inDocumentOrder(found.requirements, [...added.keys()], found.documents).map((requirement) => ({
    requirement,
    ...describe(requirement, found.documents),
  }));
  const traces = groupBy(ledger?.cases.flatMap((entry) => entry.traces) ?? [], ({ key }) => key);
  const formerly = (index: number) => traces.get(known[index]?.key ?? '')?.map(({ wording }) => wording) ?? [];
  const matches = matchRequirements(known, now, formerly);

  const keys = new Set(known.map(({ key }) => key));
  const taken = new Set(now.filter(({ idOrigin }) => idOrigin !== 'generated').map(({ id }) => id));
  const first = known.reduce((most, entry) => Math.max(most, generatedNumber(entry) + 1), ledger?.nextRequirement ?? 1);
  const counter = { next: first, taken };
  const dismissals = groupBy(ledger?.dismissals ?? [], ({ wording }) => bareStatement(wording));

  const ids = new Map<string, string>();
  const joined = now.map(({ requirement, wording, section }, index) => {
    const entry = known[matches[index] ?? -1];
    const key = entry?.key ?? newKey(wording, keys);
    const alike = dismissals.size > 0 ? dismissals.get(bareStatement(wording)) : undefined;
    const dismissal = alike?.find((each) => (each.key ?? key) === key);
    ids.set(requirement.id, requirement.idOrigin === 'generated' ? generatedId(counter, entry) : requirement.id);
    return { key, requirement, wording, section, known: entry, addedBy: added.get(requirement), dismissal };
  });
  const shown = (list: string[]) => list.flatMap((id) => ids.get(id) ?? []);
  const all = joined.map(({ requirement, ...rest }): Tracked => {
    const { id, parentId, refines } = requirement;
    const links = { parentId: parentId && ids.get(parentId), refines: refines.map((each) => ids.get(each) ?? each) };
    return { ...rest, requirement: { ...requirement, id: ids.get(id) ?? id, ...links } };
  });
  const byRules = {
    ...found,
    requirements: all.filter(({ addedBy }) => !addedBy).map(({ requirement }) => requirement),
    questions: found.questions.map((each) => ({ ...each, requirementIds: shown(each.requirementIds) })),
    claimedTests: found.claimedTests.map((each) => ({ ...each, requirementIds: shown(each.requirementIds) })),
  };
  return assemble(byRules, all, counter.next);
}

/** The tracking with more requirements, and with the dismissal that `dismissalOf` gives each. No id or key shifts. */
export function amend(
  { byRules, all, nextRequirement }: Tracking,
  added: { requirements: Requirement[]; drafter: string; ledger?: Ledger },
  dismissalOf: (tracked: Tracked) => Dismissal | undefined,
): Tracking & { added: Tracked[] } {
  const keys = new Set([...all, ...(added.ledger?.requirements ?? [])].map(({ key }) => key));
  const counter = { next: nextRequirement, taken: new Set(all.map(({ requirement }) => requirement.id)) };
  const fresh = added.requirements.map((found): Tracked => {
    const requirement = { ...found, id: generatedId(counter) };
    const { wording, section } = describe(requirement, byRules.documents);
    return { key: newKey(wording, keys), requirement, wording, section, addedBy: added.drafter };
  });
  const judged = all.map((each) => ({ ...each, dismissal: dismissalOf(each) }));
  const owners = new Map([...judged, ...fresh].map((each) => [each.requirement, each]));
  const requirementsOf = (list: Tracked[]) => list.map(({ requirement }) => requirement);
  const order = inDocumentOrder(requirementsOf(judged), requirementsOf(fresh), byRules.documents);
  const tracked = order.flatMap((requirement) => owners.get(requirement) ?? []);
  return { ...assemble(byRules, tracked, counter.next), added: fresh };
}

function generatedId(counter: { next: number; taken: Set<string> }, entry?: RequirementEntry): string {
  let id = entry?.idOrigin === 'generated' ? entry.id : undefined;
  while (id === undefined || counter.taken.has(id)) id = `R-${String(counter.next++).padStart(3, '0')}`;
  counter.taken.add(id);
  return id;
}

function generatedNumber({ id, idOrigin }: RequirementEntry): number {
  return idOrigin === 'generated' ? Number(GENERATED_ID.exec(id)?.[1] ?? 0) : 0;
}

// From the words rather than a counter, so that two branches never give one key to different requirements.
function newKey(wording: string, keys: Set<string>): string {
  const base = wordingHash(wording);
  const key = keys.has(base) ? `${base}-${keys.size}` : base;
  if (keys.has(key)) return newKey(key, keys);
  keys.add(key);
  return key;
}
