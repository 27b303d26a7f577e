import { groupBy } from '../../../core/group-by.js';
import { grammarOf } from '../../../evidence/code/parser.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import { matchCodeTopics } from '../../../topics/index.js';
import type { DraftScenario } from '../schema.js';
import { compact, STRING, unique } from '../trace/identifiers.js';
import { MAX_LINE } from '../trace/version.js';
import type { ChangeEvidence } from '../types.js';
import { contextFor } from './purpose.js';
import { baseSetup, placeSetup } from './scenario.js';
import type { Visit } from './visits.js';
import { inferredStep, lineName, placeName, quote, someOf, targetName } from './wording.js';

const MAX_TOPICS = 2;
const MAX_CITED = 3;
const MAX_IDEAS = 5;

/** An exploratory scenario for each topic whose words the new lines use. Its steps are the catalogue's, and say so. */
export function charters(visits: Visit[], evidence: ChangeEvidence): DraftScenario[] {
  const matches = matchCodeTopics(newCode(visits), evidence.workspace).filter(
    ({ topic, ideas }) => topic.about === 'product' && ideas.length > 0,
  );
  return matches.slice(0, MAX_TOPICS).map(({ topic, ideas, cues, files }) => {
    const cited = files.flatMap(({ file, lines }) => lines.map(({ line }) => ({ file, line })));
    const hunks = evidence.hunks.filter(({ file, line, added }) =>
      cited.some((one) => one.file === file && line <= one.line && one.line < line + added.length),
    );
    const own = visits.filter(({ site }) => site.hunks.some((hunk) => hunks.includes(hunk)));
    const places = own.flatMap(({ place }) => place ?? []);
    const starts =
      places.length > 0
        ? someOf(places.map(placeName))
        : `a feature that depends on ${someOf(files.map(({ file }) => targetName({ path: file })))}`;
    return {
      title: `Explore: ${topic.name}`,
      priority: 'P2',
      why: [
        topic.mission,
        `This was suggested by the words ${someOf(cues.map(quote))} in or around ${someOf(cited.map(lineName), MAX_CITED)}.`,
        'The steps are general ideas, and were not read from the change. Skip those that do not apply.',
      ],
      setup: [
        baseSetup(evidence),
        `Start from ${starts}.`,
        ...placeSetup(places),
        ...contextFor(evidence, `${topic.name} ${starts}`),
      ],
      steps: ideas.slice(0, MAX_IDEAS).map((idea) => inferredStep(idea.try, idea.expect)),
      assertions: [
        'Each fault that turns up is also tried on the base version, to tell whether this change brought it.',
      ],
      hunks: hunks.map(({ id }) => id),
      sources: [],
    };
  });
}

/** The added lines of each file of code. Imports, strings, and lines that the file already had, name no topic. */
function newCode(visits: Visit[]) {
  return [
    ...groupBy(
      visits.map(({ site }) => site),
      ({ file }) => file,
    ),
  ]
    .filter(([{ path }]) => !path.endsWith('.css') && (grammarOf(path) || isOtherLanguage(path)))
    .map(([{ path, before = '' }, sites]) => {
      const known = new Set(splitLines(before).map(compact));
      const lines = unique(sites.flatMap(({ hunks }) => hunks))
        .flatMap(({ line, added }) => added.map((text, at) => ({ line: line + at, text })))
        .filter(({ text }) => !known.has(compact(text)) && !text.includes('require('))
        .map(({ line, text }) => ({ line, text: text.slice(0, MAX_LINE).replace(STRING, '""') }));
      return { file: path, names: sites.flatMap(({ symbol }) => symbol ?? []), lines };
    });
}
