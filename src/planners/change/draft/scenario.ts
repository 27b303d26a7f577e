import { codeSpan } from '../../../core/markdown.js';
import type { DraftScenario } from '../schema.js';
import { unique } from '../trace/identifiers.js';
import type { Place } from '../trace/types.js';
import type { ChangeEvidence } from '../types.js';
import { changeNotes, placeNote, testNotes, unplacedNote } from './notes.js';
import { contextFor } from './purpose.js';
import type { Finding } from './visits.js';
import { placeName, someOf, targetName } from './wording.js';

export const NO_NEW_ERRORS =
  'No error appears on the screen or in the log that the base version does not give, unless a step expects it.';

const MAX_STEPS = 12;

export function baseSetup({ base }: ChangeEvidence): string {
  return `This branch, and the base version (${codeSpan(base.commit.slice(0, 7))}) to compare it with.`;
}

/** What the code leaves open about the places that steps start from. */
export function placeSetup(places: Place[]): string[] {
  return [
    places.some(({ kind }) => kind === 'route' || kind === 'page') &&
      'Addresses are written as the code declares them. Add any prefix that the app puts before them, and fill in any name that stands for a value.',
    places.some(({ path }) => path.length > 1) &&
      'If the changed code cannot be run from the place that a step names, ask the author for another way in.',
  ].filter((line) => line !== false);
}

/** The steps of as many findings as fit, each whole, with what is known of their code. It covers the hunks of all. */
export function scenarioOf(findings: Finding[], evidence: ChangeEvidence, title?: string): DraftScenario {
  let count = 0;
  const shown = findings.filter(({ steps }, at) => {
    count += steps.length;
    return at === 0 || count <= MAX_STEPS;
  });
  const targetsOf = ({ target, sites }: Finding) => (target ? [target] : sites);
  const sites = unique(shown.flatMap((finding) => finding.sites));
  const placed = unique(
    shown.filter(({ place }) => place),
    ({ place }) => place?.name,
  );
  const places = placed.flatMap(({ place }) => place ?? []);
  const unplaced = shown.flatMap((finding) => (finding.place ? [] : targetsOf(finding)));
  const subject = title ?? shown[0]?.title ?? `Changes to ${someOf(findings.flatMap(targetsOf).map(targetName), 2)}`;
  const heading = places[0] && !title ? `${subject}, at ${someOf(places.map(placeName), 1)}` : subject;
  return {
    title: heading,
    priority: shown.map(({ priority }) => priority).sort()[0] ?? 'P2',
    why: unique([
      ...changeNotes(sites),
      ...shown.flatMap(({ why }) => why ?? []),
      ...placed.flatMap((finding) => (finding.place ? placeNote(finding.place, targetsOf(finding)) : [])),
      ...unplacedNote(
        unique(
          unplaced.filter(
            (target) => target.places.length === 0 && !('status' in target && target.status === 'removed'),
          ),
        ),
      ),
      ...testNotes(shown.flatMap(targetsOf)),
      ...(shown.length < findings.length ? ['The steps do not try every change in the lines under Covers.'] : []),
    ]),
    setup: [
      baseSetup(evidence),
      ...placeSetup(places),
      ...contextFor(evidence, [heading, ...places.map(placeName), ...sites.map(targetName)].join(' ')),
    ],
    steps: unique(
      shown.flatMap(({ steps }) => steps),
      (step) => JSON.stringify(step),
    ),
    assertions: [NO_NEW_ERRORS],
    hunks: unique(findings.flatMap((finding) => finding.sites.flatMap(({ hunks }) => hunks.map(({ id }) => id)))),
    sources: [],
  };
}
