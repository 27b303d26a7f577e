import { ProofplanError } from '../../core/errors.js';
import { counted } from '../../core/text.js';
import { workspacePath } from '../../core/workspace.js';
import { cachedEvidence } from '../../evidence/requirements/cached.js';
import { featureFolder } from '../../store/features.js';
import { candidatesOf } from '../../store/identity/candidates.js';
import { type FeatureOptions, findPlaces, type Gathered, joinToFeature } from '../../store/state/gathered.js';
import { readPlanned, resolveFeature } from './feature.js';

/** Reads documents and finds their feature, also where no requirement is found, since a drafter may add some. */
export async function gather(paths: string[], options: FeatureOptions & { redraft?: boolean }): Promise<Gathered> {
  const places = findPlaces(options);
  if (options.feature !== undefined) featureFolder(places.plans, options.feature);
  const planned = readPlanned(places.plans, options.feature);
  // A sheet cannot be read without the columns that were chosen for it, so its plan is first found by its path.
  const sources = paths.map((path) => workspacePath(places.workspace, path) || '.');
  const earlier = planned.find(
    ({ ledger }) => ledger?.columns && ledger.sources.some((each) => sources.includes(each)),
  );
  const columns = options.columns ?? earlier?.ledger?.columns;
  const found = await cachedEvidence(paths, places.workspace, { ask: true, columns });
  const feature = resolveFeature(found, planned, places, options.feature);
  return { ...(await joinToFeature(found, feature, places, options.redraft ? 'redraft' : 'plan')), columns };
}

export function withRequirements(gathered: Gathered, paths: string[]): Gathered {
  if (gathered.all.length === 0) {
    const unsure = candidatesOf(gathered).length;
    const promote = `"proofplan requirements" lists ${counted(unsure, 'candidate')}, which --promote turns into requirements. `;
    throw new ProofplanError(
      'NO_REQUIREMENTS',
      [`No requirements were found in ${paths.join(', ')}.`, ...gathered.evidence.notices].join(' '),
      (unsure > 0 ? promote : '') +
        'Say what the product does, one behaviour a sentence, such as "When a payment fails, the shop must keep the basket." User stories and Given/When/Then scenarios work too.',
    );
  }
  return gathered;
}
