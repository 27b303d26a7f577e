import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ProofplanError } from '../../../core/errors.js';
import type { Evidence } from '../../../evidence/requirements/evidence.js';
import { overlap } from '../../../language/terms.js';
import { sameName } from '../../../store/cases/ids.js';
import { featureFolder } from '../../../store/features.js';
import { matchRequirements } from '../../../store/identity/match.js';
import { describe } from '../../../store/identity/pairing.js';
import { sameWords, traits } from '../../../store/identity/wording.js';
import { ledgerPath, parseLedger, plannedFeatures, readLedgerText } from '../../../store/ledger/index.js';
import type { Ledger } from '../../../store/ledger/schema.js';
import { leadingFirst, nameFeature } from '../../../store/naming/name.js';
import type { Feature } from '../../../store/state/gathered.js';

/** The share of a plan's requirements that a spec at another path needs in common to be the same one. */
const MOVED = 0.5;
/** The share of their terms that two wordings need in common to count towards that. */
const ALIKE = 0.6;

/** The feature that already plans these documents, else a new one under a name that no other spec has. */
export function resolveFeature(evidence: Evidence, workspace: string, plans: string, wanted?: string): Feature {
  const { title, names } = nameFeature(evidence.documents, workspace);
  const files = leadingFirst(evidence.documents).map(({ file }) => file);
  const existing = plannedFeatures(plans);
  const spelled = (name: string) => existing.find((each) => sameName(each, name));
  const open = (name: string): Feature => {
    const folder = featureFolder(plans, name);
    const ledgerText = readLedgerText(folder);
    const ledger = ledgerText === undefined ? undefined : parseLedger(ledgerText, ledgerPath(folder));
    return { name, title, folder, ledger, ledgerText };
  };
  const isGone = (file = '') => !existsSync(resolve(workspace, file));

  if (wanted !== undefined) {
    const feature = open(spelled(wanted) ?? wanted);
    const { ledger } = feature;
    const isOurs = (each: Ledger) => each.documents.some((file) => files.includes(file)) || isGone(each.documents[0]);
    if (!ledger || isOurs(ledger) || shared(ledger, evidence) >= MOVED) return feature;
    throw new ProofplanError(
      'FEATURE_TAKEN',
      `The feature ${feature.name} is the plan of ${ledger.sources.join(', ')}, which is another spec.`,
      'Choose another --feature, or name both specs to plan them together.',
    );
  }

  const kinship = ({ ledger }: Feature): number => {
    if (!ledger) return 0;
    const [leading = ''] = ledger.documents;
    if (!files.includes(leading) && !isGone(leading)) return 0;
    const sameTitle = ledger.title === title;
    if (files.includes(leading)) {
      const common = ledger.documents.filter((file) => files.includes(file)).length;
      const fit = common / (files.length + ledger.documents.length - common);
      return sameTitle || shared(ledger, evidence) > 0 ? 2 + fit : 0;
    }
    const share = shared(ledger, evidence);
    return share >= MOVED || (sameTitle && share > 0) ? share : 0;
  };
  // Another feature's broken ledger must not stop this plan, and this feature's must not start a second one.
  const mayBeOurs = (name: string) =>
    names.some((each) => sameName(each, name)) ||
    files.some((file) => readLedgerText(join(plans, name))?.includes(JSON.stringify(file)));
  const [best] = existing
    .flatMap((name) => {
      try {
        return [open(name)];
      } catch (error) {
        if (error instanceof ProofplanError && !mayBeOurs(name)) return [];
        throw error;
      }
    })
    .map((feature) => ({ feature, score: kinship(feature) + Number(feature.ledger?.title === title) / 100 }))
    .filter(({ score }) => score > 0.01)
    .sort((a, b) => b.score - a.score);
  if (best) return best.feature;

  let name = names.find((each) => !spelled(each));
  for (let count = 2; name === undefined || spelled(name); count++) name = `${names[0]}-${count}`;
  // A ledger that appeared since the listing may be another spec's.
  const feature = open(name);
  return feature.ledger ? resolveFeature(evidence, workspace, plans) : feature;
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
