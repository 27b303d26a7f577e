import { codeSpan } from '../../../core/markdown.js';
import type { DraftScenario } from '../schema.js';
import { unique } from '../trace/identifiers.js';
import { topicsOf } from '../trace/topics.js';
import type { ChangeEvidence, ChangeHunk } from '../types.js';
import type { Visit } from './groups.js';
import { baseSetup, placeSetup } from './notes.js';
import { contextFor } from './purpose.js';
import { excerpt, placeName, someOf, targetName } from './wording.js';

const MAX_CITED = 3;
const MAX_IDEAS = 5;

/** An exploratory scenario for each topic of the new lines. Its steps are the catalogue's, and say so. */
export function charters(visits: Visit[], evidence: ChangeEvidence): DraftScenario[] {
  return topicsOf(evidence, evidence.hunks).map(({ topic, ideas, files }) => {
    const cited = files.flatMap(({ file, lines }) => lines.map((line) => ({ file, ...line })));
    const isCited = ({ file, line, added }: ChangeHunk) =>
      cited.some((one) => one.file === file && line <= one.line && one.line < line + added.length);
    const hunks = evidence.hunks.filter(isCited);
    const own = visits.filter(({ site }) => site.hunks.some((hunk) => hunks.includes(hunk)));
    const starts = unique(
      own.flatMap(({ place }) => place ?? []),
      ({ name }) => name,
    ).slice(0, MAX_CITED);
    const places = starts.map(placeName);
    const names = own.length > 0 ? own.map(({ site }) => targetName(site)) : files.map(({ file }) => codeSpan(file));
    return {
      title: `Explore: ${topic.name}`,
      priority: 'P2',
      why: [
        topic.mission,
        ...cited
          .slice(0, MAX_CITED)
          .map(({ file, line, text }) => `${codeSpan(`${file}:${line}`)} has ${excerpt(text)}.`),
        'The steps are common ways for such work to fail, and were not read from the change. Skip those that do not apply.',
      ],
      setup: [
        baseSetup(evidence),
        places.length > 0 ? `Start from ${someOf(places)}.` : `Start from a feature that depends on ${someOf(names)}.`,
        ...placeSetup(starts.map(({ depth, ...start }) => start)),
        ...contextFor(evidence, `${topic.name} ${places.join(' ')}`),
      ],
      steps: ideas
        .slice(0, MAX_IDEAS)
        .map((idea) => ({ action: idea.try, outcome: idea.expect, inferred: true, before: null })),
      assertions: [
        'Each fault that turns up is also tried on the base version, to tell whether this change brought it.',
      ],
      hunks: hunks.map(({ id }) => id),
      sources: [],
    };
  });
}
