// What a person decides about single statements, with `--promote` and `--dismiss`.
import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { requirementAt } from '../../store/identity/added.js';
import { candidatesOf } from '../../store/identity/candidates.js';
import { amend } from '../../store/identity/track.js';
import { BY_HAND } from '../../store/ledger/schema.js';
import type { Gathered } from '../../store/state/gathered.js';

export interface Choices {
  /** Candidates to make requirements, or dismissed requirements to restore, by id. */
  promote?: string[];
  /** Candidates or requirements to leave out for as long as their words stand, by id. */
  dismiss?: string[];
}

const REASON = 'Dismissed with --dismiss.';

export function withChoices(gathered: Gathered, { promote = [], dismiss = [] }: Choices): Gathered {
  if (promote.length + dismiss.length === 0) return gathered;
  const candidates = groupBy(candidatesOf(gathered), ({ id }) => id);
  const ids = new Set([...candidates.keys(), ...gathered.all.map(({ requirement }) => requirement.id)]);
  const unknown = [...promote, ...dismiss].find((id) => !ids.has(id));
  const twice = promote.find((id) => dismiss.includes(id));
  if (unknown !== undefined || twice !== undefined) {
    throw new ProofplanError(
      'BAD_USAGE',
      unknown === undefined
        ? `${twice} is both promoted and dismissed.`
        : `${unknown} is neither an open candidate nor a requirement.`,
      '"proofplan requirements" lists both with their ids.',
    );
  }
  const chosen = (typed: string[]) => [...new Set(typed)].flatMap((id) => candidates.get(id) ?? []);
  const requirements = chosen(promote).map((each) => requirementAt(each, each.id, gathered.evidence.documents));
  const { added, ...tracking } = amend(
    gathered,
    { requirements, drafter: BY_HAND },
    ({ key, wording, requirement: { id }, dismissal }) => {
      if (dismiss.includes(id)) return dismissal ?? { key, wording, reason: REASON, drafter: BY_HAND };
      return promote.includes(id) ? undefined : dismissal;
    },
  );
  const drafted = new Set([...gathered.byRules.requirements, ...added.map(({ requirement }) => requirement)]);
  return {
    ...gathered,
    ...tracking,
    byRules: {
      ...gathered.byRules,
      requirements: tracking.all.map(({ requirement }) => requirement).filter((each) => drafted.has(each)),
    },
    looseDismissals: [
      ...gathered.looseDismissals,
      ...chosen(dismiss).map(({ quote }) => ({ wording: quote, reason: REASON, drafter: BY_HAND })),
    ],
  };
}
