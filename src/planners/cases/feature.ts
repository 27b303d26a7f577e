// Which feature a spec belongs to.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import { overlap } from '../../language/terms.js';
import { sameName } from '../../store/cases/ids.js';
import { featureFolder } from '../../store/features.js';
import { matchRequirements } from '../../store/identity/match.js';
import { describe } from '../../store/identity/pairing.js';
import { sameWords, traits } from '../../store/identity/wording.js';
import { ledgerPath, parseLedger, plannedFeatures, readLedgerText } from '../../store/ledger/index.js';
import type { Ledger } from '../../store/ledger/schema.js';
import { nameFeature } from '../../store/naming/name.js';
import type { Feature, Places } from '../../store/state/gathered.js';

/** The share of a plan's requirements that a spec at another path needs in common to be the same one. */
const MOVED = 0.5;
/** The share of their terms that two wordings need in common to count towards that. */
const ALIKE = 0.6;

/** A feature that has a ledger. `fault` says why that cannot be read. */
export interface Planned extends Omit<Feature, 'title'> {
  fault?: ProofplanError;
}

/** The features under `plans`, or only the one that is `wanted`. Each ledger is read here, and only here. */
export function readPlanned(plans: string, wanted?: string): Planned[] {
  const names = plannedFeatures(plans).filter((name) => wanted === undefined || sameName(name, wanted));
  return names.map((name) => {
    const planned: Planned = { name, folder: join(plans, name) };
    try {
      planned.ledgerText = readLedgerText(featureFolder(plans, name)) ?? '';
      planned.ledger = parseLedger(planned.ledgerText, ledgerPath(planned.folder));
    } catch (error) {
      if (!(error instanceof ProofplanError) || wanted !== undefined) throw error;
      planned.fault = error;
    }
    return planned;
  });
}

/** The feature that already plans these documents, else a new one under a name that no other spec has. */
export function resolveFeature(evidence: Evidence, planned: Planned[], places: Places, wanted?: string): Feature {
  const { title, names } = nameFeature(evidence.documents, places.workspace);
  const files = evidence.documents.map(({ file }) => file);
  const isGone = (file = '') => !existsSync(resolve(places.workspace, file));
  const fresh = (name: string): Feature => ({ name, title, folder: featureFolder(places.plans, name) });

  if (wanted !== undefined) {
    const [feature] = planned;
    if (!feature?.ledger) return fresh(wanted);
    const { documents, sources } = feature.ledger;
    const isOurs = documents.some((file) => files.includes(file)) || isGone(documents[0]);
    if (isOurs || shared(feature.ledger, evidence) >= MOVED) return { ...feature, title };
    throw new ProofplanError(
      'FEATURE_TAKEN',
      `The feature ${feature.name} is the plan of ${sources.join(', ')}, which is another spec.`,
      'Choose another --feature, or name both specs to plan them together.',
    );
  }

  // Another feature's broken ledger must not stop this plan, and this feature's must not start a second one.
  for (const { name, ledgerText, fault } of planned) {
    const mayBeOurs = () =>
      names.some((each) => sameName(each, name)) || files.some((file) => ledgerText?.includes(JSON.stringify(file)));
    if (fault && mayBeOurs()) throw fault;
  }
  const kinship = (ledger: Ledger): number => {
    const [leading = ''] = ledger.documents;
    const sameTitle = ledger.title === title;
    if (files.includes(leading)) {
      const common = ledger.documents.filter((file) => files.includes(file)).length;
      const fit = common / (files.length + ledger.documents.length - common);
      return sameTitle || shared(ledger, evidence) > 0 ? 2 + fit : 0;
    }
    const share = isGone(leading) ? shared(ledger, evidence) : 0;
    return share >= MOVED || (sameTitle && share > 0) ? share : 0;
  };
  const [best] = planned
    .map((feature) => ({
      feature,
      score: feature.ledger ? kinship(feature.ledger) : 0,
      isNamesake: feature.ledger?.title === title,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || Number(b.isNamesake) - Number(a.isNamesake));
  if (best) return { ...best.feature, title };

  const isTaken = (name: string) => planned.some((each) => sameName(each.name, name));
  let name = names.find((each) => !isTaken(each));
  for (let count = 2; name === undefined || isTaken(name); count++) name = `${names[0]}-${count}`;
  return fresh(name);
}

// Only the words count here: every spec has an FR-001, and a first requirement.
function shared(ledger: Ledger, { requirements, documents }: Evidence): number {
  const known = ledger.requirements.filter(({ removed }) => !removed);
  const now = requirements.map((requirement) => describe(requirement, documents));
  const alike = matchRequirements(known, now).filter((match, index) => {
    const [before, after] = [known[match ?? -1]?.wording, now[index]?.wording];
    return before && after && (sameWords(before, after) || overlap(traits(before), traits(after)) >= ALIKE);
  });
  return alike.length / Math.max(1, known.length);
}
