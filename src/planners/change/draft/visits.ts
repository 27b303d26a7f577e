import type { Priority } from '../../../core/priority.js';
import { sharedTerms, terms } from '../../../language/terms.js';
import type { ScenarioStep } from '../../../store/scenarios/types.js';
import type { Place, Site, Target } from '../trace/types.js';
import type { ChangeEvidence } from '../types.js';
import { subjectsOf } from './purpose.js';

/** A site, and the place where it will be tried. */
export interface Visit {
  site: Site;
  place?: Place;
}

/** Something that the old and the new code show to be different, and the steps that try it. */
export interface Finding {
  title?: string;
  priority: Priority;
  why?: string;
  steps: ScenarioStep[];
  /** The sites whose hunks it covers. */
  sites: Site[];
  /** The code that the steps run, where that is not those sites. */
  target?: Target;
  place?: Place;
}

/** How much farther than its nearest place a site may be tried, to share a step with others. */
const DETOUR = 2;

/** The most changed site comes first. Of its nearest places, it takes the one that most of the change and of the author's words point to. */
export function visitsOf(evidence: ChangeEvidence): Visit[] {
  const { traced } = evidence.trace;
  const said = terms(subjectsOf(evidence).join(' '));
  const near = (site: Site) => {
    // A way through new lines may not exist in the base version, so an old condition is tried by another if there is one.
    const old = site.places.filter(({ path }) => !path.slice(0, -1).some((step) => isAdded(step, evidence)));
    const places = site.old.conditions.length > 0 && old.length > 0 ? old : site.places;
    return places.filter(
      ({ distance, kind }) => distance <= (places[0]?.distance ?? 0) + (kind === 'api' ? 0 : DETOUR),
    );
  };
  const votes = new Map<string, number>();
  for (const places of traced.map(near))
    for (const { name } of places) votes.set(name, (votes.get(name) ?? 0) + 1 / Math.sqrt(places.length));
  const score = ({ name, distance }: Place) =>
    (votes.get(name) ?? 0) + sharedTerms(terms(name), said).length * 0.5 - distance * 0.2 - name.length / 1000;
  return traced.map((site) => ({ site, place: near(site).sort((a, b) => score(b) - score(a))[0] }));
}

/** Whether the change wrote that line. */
export function isAdded({ file, line }: Place['declared'], { hunks }: ChangeEvidence): boolean {
  return hunks.some((hunk) => hunk.file === file && hunk.line <= line && line < hunk.line + hunk.added.length);
}
