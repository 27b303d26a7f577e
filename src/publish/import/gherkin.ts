import { IdGenerator } from '@cucumber/messages';
import { PRIORITIES } from '../../core/priority.js';
import { oneLine } from '../../core/text.js';
import { parseGherkin, readFeature } from '../../evidence/documents/formats/gherkin.js';
import type { FeatureStep, ScenarioRun } from '../../evidence/documents/types.js';
import type { Section } from '../../store/cases/types.js';
import { shortened } from '../export/cells.js';
import { gherkin, TEST_DATA_STEP } from '../export/formats/gherkin.js';
import { ofStep } from '../export/script.js';
import { joined, linesOf } from './lists.js';
import { readNotes, revisionIn } from './notes.js';
import * as part from './parts.js';
import type { Incoming, IncomingCase } from './types.js';

const QUOTED_LENGTH = 80;
const TITLE_TAG = / ?@(\S+-TC-\d{3,})$/;
/** Such as `@FR-12` or `@SHOP-481`, but not a test's own id. */
const REFERENCE = /^(?!.*(?:\b|_)(?:TC|TEST)(?:\b|_))[A-Z][A-Z\d_]*(?:-[A-Z]+)*-\d[\d.]*$/;

/** A case for each scenario, and for each example of an outline. A background gives preconditions. */
export function gherkinCases(saved: string, file: string): Incoming {
  const text = saved.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  const lines = text.split('\n');
  const { feature } = parseGherkin(text, file, IdGenerator.incrementing());
  const children = feature?.children ?? [];
  const written = children.flatMap((child) => child.rule?.children ?? child).flatMap(({ scenario }) => scenario ?? []);
  const scenarios = readFeature(text, file).feature?.scenarios ?? [];
  const cases = scenarios.flatMap(({ source: { line = 1 }, section, runs }, index) => {
    const isVaried = new Set(runs.map(({ name }) => name)).size === runs.length;
    const around = { section, comment: commentAbove(lines, line), description: written[index]?.description ?? '' };
    return runs.map((run) => {
      const place = { file, row: run.example?.source.line ?? line };
      return { place, ...caseOf(run, titleOf(run, isVaried) || `Scenario at line ${line}`, around) };
    });
  });
  const skipped = scenarios
    .filter(({ runs }) => runs.length === 0)
    .map(({ source }) => ({ file, row: source.line ?? 1, reason: 'The outline has no examples.' }));
  const notices = [feature, ...children.map(({ rule }) => rule)].flatMap((each) => {
    const words = shortened(oneLine(each?.description ?? ''), QUOTED_LENGTH);
    return words ? `${file}:${each?.location.line}: A description outside a scenario is in no case: “${words}”` : [];
  });
  return { cases, skipped, notices };
}

function caseOf(
  run: ScenarioRun,
  title: string,
  { section, comment, description }: { section: string[]; comment: string; description: string },
): Omit<IncomingCase, 'place'> {
  const { ownId = TITLE_TAG.exec(run.name)?.[1], revision } = revisionIn(comment);
  const tags = part.freeTags(run.tags, ownId);
  const level = PRIORITIES.find((each) => run.tags.includes(each));
  // An export writes a note a line, after its sources and an empty comment.
  const noted =
    comment
      .split('\n\n')
      .at(-1)
      ?.replace(/^(?!proofplan revision)([^:\n]+): /gm, '\n$1:\n') ?? '';
  const notes = readNotes(revision === undefined ? comment : noted, 'Comment', revision !== undefined);
  const parts = part.joinParts([
    { name: part.TITLE, items: [title] },
    { name: part.SCENARIO, items: section.slice(ownId ? 1 : 0).slice(-1) },
    ...(level ? [{ name: part.PRIORITY, items: [level] }] : []),
    ...scriptParts(run.steps),
    ...(ownId ? [] : [{ name: part.TRACES, items: tags.filter((tag) => REFERENCE.test(tag)) }]),
    { name: part.TAGS, items: tags },
    { name: 'Description', items: linesOf(description) },
    ...notes.parts,
  ]);
  return { format: gherkin, parts, priority: level && { word: level, level }, ownId, revision };
}

function titleOf({ name, example }: ScenarioRun, isVaried: boolean): string {
  const values = example?.values.map(([column, value]) => `${column}: ${value}`).join(', ');
  return `${name.replace(TITLE_TAG, '')}${isVaried ? '' : ` (${values})`}`.trim();
}

function commentAbove(lines: string[], line: number): string {
  let start = line - 1;
  while (/^\s*[#@]/.test(lines[start - 1] ?? '')) start--;
  const comments = lines.slice(start, line - 1).flatMap((text) => /^\s*# ?(.*)/.exec(text)?.[1] ?? []);
  return comments.join('\n');
}

/** A Given that follows an action keeps its keyword, and so its role. */
function scriptParts(steps: FeatureStep[]): Section[] {
  const preconditions: string[] = [];
  const actions: string[] = [];
  const results: { after: number; text: string }[] = [];
  const data: string[] = [];
  for (const { role, text: words, table = [], docString = '' } of steps) {
    if (words === TEST_DATA_STEP) {
      data.push(...table.map((cells) => cells.filter(Boolean).join(': ')).filter(Boolean));
      continue;
    }
    const text = [words, joined([...table.map((cells) => cells.join(' | ')), ...linesOf(docString)])].join(' ').trim();
    if (role === 'outcome') results.push({ after: actions.length, text });
    else if (role === 'given' && actions.length === 0) preconditions.push(text);
    else actions.push(role === 'given' ? `Given ${text}` : text);
  }
  const isFinal = (after: number) => after === actions.length || after === 0;
  return [
    { name: part.PRECONDITIONS, items: preconditions },
    { name: part.STEPS, items: actions },
    { name: part.EXPECTED, items: results.map(({ after, text }) => (isFinal(after) ? text : ofStep(after, text))) },
    { name: part.DATA, items: data },
  ];
}
