// Which cases an argument of `--accept` means.
import { ProofplanError } from '../../core/errors.js';
import { formatSource } from '../../core/source.js';
import { listed } from '../../core/text.js';
import type { WordingChange } from '../../store/text/changes.js';
import type { StoredPlan } from '../plans/read.js';
import { onlyIdMeant } from '../plans/typed-id.js';

/** The id of the case that it names. For a change, those of the cases that no other change has made stale as well. */
export function casesMeant(typed: string, plans: StoredPlan[]): string[] {
  const wanted = typed.trim();
  const cases = plans.flatMap(({ gathered, cases }) =>
    cases.map(({ view: { id, review } }) => ({ id, feature: gathered.feature.name, changes: review?.changes ?? [] })),
  );
  const ids = cases.map(({ id }) => id);
  const named = onlyIdMeant(wanted.replace(/^.*[\\/]|\.md$/g, ''), ids);
  if (named) return [named];

  const isMeant = ({ requirementId, source }: WordingChange) =>
    requirementId === wanted || (source !== undefined && [formatSource(source), source.file].includes(wanted));
  const found = cases.filter(({ changes }) => changes.some(isMeant));
  const owners = [...new Set(found.map(({ feature }) => feature))];
  if (owners.length === 0) {
    throw new ProofplanError(
      'CASE_NOT_FOUND',
      `No plan has a case ${typed}, or a case that is stale through a change to ${typed}.`,
      'Pass a case, a requirement or a place as check prints it, such as login-TC-001, FR-003 or spec.md:12.',
    );
  }
  if (owners.length > 1 && found.some(({ changes }) => changes.some(({ requirementId }) => requirementId === wanted))) {
    throw new ProofplanError('BAD_USAGE', `${typed} has changed in ${listed(owners)}.`, 'Choose one with --feature.');
  }
  return found.filter(({ changes }) => changes.every(isMeant)).map(({ id }) => id);
}
