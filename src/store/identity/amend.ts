// The requirements that a person or a drafter adds and dismisses.
import { fold } from '../../core/fold.js';
import type { Passage, Source } from '../../core/source.js';
import { withPromoted } from '../../evidence/requirements/questions/vague.js';
import { BY_HAND } from '../ledger/schema.js';
import { candidatesOf } from './candidates.js';
import { assemble } from './dismissed.js';
import { describe } from './pairing.js';
import { inDocumentOrder, requirementAt } from './reconcile.js';
import { freeId, newKey } from './track.js';
import type { Tracked, Tracking } from './types.js';

export interface Amendments {
  /** The passages that are to be requirements, each under a label. One that was dismissed comes back. */
  wanted: (Passage & { id: string })[];
  /** The reason for each requirement or candidate that is to be left out, by its id. */
  dismissed: Map<string, string>;
  drafter: string;
}

/** No id or key shifts. `ids` gives the requirement's id for each label. */
export function amend(
  tracking: Tracking,
  { wanted, dismissed, drafter }: Amendments,
): { tracking: Tracking; ids: Map<string, string> } {
  const { byRules, all, entries, text } = tracking;
  const keys = new Set([...all.map(({ key }) => key), ...entries.keys()]);
  const counter = { next: tracking.nextRequirement, taken: new Set(all.map(({ requirement }) => requirement.id)) };
  const ids = new Map<string, string>();
  const fresh: Tracked[] = [];
  // New ids rise through the text.
  for (const passage of wanted.toSorted((a, b) => byPlace(a.source, b.source))) {
    let holder = holderOf(passage, [...all, ...fresh]);
    if (!holder) {
      const units = text.unitsAt(passage);
      const requirement = requirementAt(passage, freeId(counter), units[0]?.block.section ?? []);
      const { wording, section } = describe(requirement, byRules.documents);
      holder = { key: newKey(wording, keys), requirement, wording, section, units, addedBy: drafter };
      fresh.push(holder);
    }
    ids.set(passage.id, holder.requirement.id);
  }

  const restored = new Set(ids.values());
  const judged = all.map((each): Tracked => {
    const { key, wording, requirement } = each;
    const reason = dismissed.get(requirement.id);
    if (reason !== undefined) return { ...each, dismissal: { key, wording, reason, drafter } };
    return restored.has(requirement.id) ? { ...each, dismissal: undefined } : each;
  });
  const refused = (dismissed.size > 0 ? candidatesOf(tracking) : []).flatMap(({ id, quote }) => {
    const reason = dismissed.get(id);
    return reason === undefined || ids.has(id) ? [] : { wording: quote, reason, drafter };
  });
  const amended = inDocumentOrder(judged, fresh);
  // The built-in drafter writes cases for what a person adds. A drafter writes its own.
  const promoted = drafter === BY_HAND ? fresh.map((each) => each.requirement) : [];
  const ruled = new Set([...byRules.requirements, ...promoted]);
  const questions = withPromoted(byRules.questions, promoted);
  const requirements = amended.map(({ requirement }) => requirement).filter((each) => ruled.has(each));
  const looseDismissals = [...tracking.looseDismissals, ...refused];
  const rest = { all: amended, nextRequirement: counter.next, looseDismissals };
  return { ids, tracking: assemble({ ...tracking, ...rest, byRules: { ...byRules, requirements, questions } }) };
}

function holderOf(passage: Passage & { id: string }, all: Tracked[]): Tracked | undefined {
  const words = fold(passage.quote);
  const holders = all.filter(({ requirement: { quote, source } }) =>
    isWithin(passage.source, source) ? fold(quote).includes(words) : fold(quote) === words,
  );
  return holders.find(({ requirement }) => requirement.id === passage.id) ?? holders[0];
}

function isWithin(inner: Source, { file, line = 0, endLine = line }: Source): boolean {
  return file === inner.file && line <= (inner.line ?? 0) && (inner.line ?? 0) <= endLine;
}

function byPlace(a: Source, b: Source): number {
  return a.file.localeCompare(b.file) || (a.line ?? a.page ?? 0) - (b.line ?? b.page ?? 0);
}
