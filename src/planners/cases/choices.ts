// What a person decides about single statements, with `--promote` and `--dismiss`.
import { ProofplanError } from '../../core/errors.js';
import { amend } from '../../store/identity/amend.js';
import { candidatesOf } from '../../store/identity/candidates.js';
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
  const known = [...candidatesOf(gathered), ...gathered.all.map(({ requirement }) => requirement)];
  const ids = new Set(known.map(({ id }) => id));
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
  const wanted = known.filter(({ id }) => promote.includes(id));
  const dismissed = new Map(dismiss.map((id) => [id, REASON]));
  return { ...gathered, ...amend(gathered, { wanted, dismissed, drafter: BY_HAND }).tracking };
}
