// Which cases an argument of `--accept` means.
import { ProofplanError } from '../../core/errors.js';
import { formatSource } from '../../core/source.js';
import { listed } from '../../core/text.js';
import { caseName, parseCaseId, sameName } from '../../store/cases/ids.js';
import { findCaseFiles } from '../../store/cases/scan.js';
import type { CaseName } from '../../store/cases/types.js';
import { featureFolder } from '../../store/features.js';
import { readLedger } from '../../store/ledger/index.js';
import { isLive } from '../../store/state/view.js';
import type { WordingChange } from '../../store/text/changes.js';
import type { ReadingPlaces } from '../plans/load.js';
import { readPlans } from '../plans/read.js';

export function findCase(typed: string, features: string[], { plans }: ReadingPlaces): CaseName[] | undefined {
  const text = typed.trim().replace(/^.*[\\/]|^@|\.md$/g, '');
  const matches = features.flatMap((feature) => {
    const name = parseCaseId(/^\d+$/.test(text) ? `TC-${text}` : text, feature);
    if (!name || !sameName(name.feature, feature)) return [];
    const entries = readLedger(featureFolder(plans, feature))?.cases.filter(isLive) ?? [];
    const exists = [...entries, ...findCaseFiles(plans, feature)].some(({ number }) => number === name.number);
    return exists ? [caseName(feature, name.number)] : [];
  });
  if (matches.length < 2) return matches.length === 0 ? undefined : matches;
  throw new ProofplanError(
    'BAD_CASE_NUMBER',
    `${typed} could be ${listed(
      matches.map(({ id }) => id),
      'or',
    )}.`,
    'Pass the whole id as check prints it, such as login-TC-001.',
  );
}

/** The cases that only this change has made stale, so that no other change is accepted unseen. */
export async function casesOfChange(typed: string, features: string[], places: ReadingPlaces): Promise<CaseName[]> {
  const wanted = typed.trim();
  const isMeant = ({ requirementId, source }: WordingChange) =>
    requirementId === wanted || (source !== undefined && [formatSource(source), source.file].includes(wanted));
  const found = (await readPlans(places, features.length === 1 ? features[0] : undefined)).flatMap(
    ({ gathered, cases }) =>
      cases
        .filter(({ view }) => view.review?.changes.some(isMeant))
        .map(({ entry, view }) => ({
          name: caseName(gathered.feature.name, entry.number),
          changes: view.review?.changes ?? [],
        })),
  );
  const owners = [...new Set(found.map(({ name }) => name.feature))];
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
  return found.filter(({ changes }) => changes.every(isMeant)).map(({ name }) => name);
}
