import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../core/decode.js';
import { groupBy } from '../../core/group-by.js';
import { escapeText } from '../../core/markdown.js';
import { createFile } from '../../core/whole-files.js';
import { keptInside } from '../features.js';
import { patchFile } from '../files.js';
import { readCovered } from './parse.js';
import { renderCovered, renderItem } from './render.js';
import type { CoveredHunks, StoredScenario } from './types.js';

interface SummarySection {
  heading: string;
  summary: string;
  facts: string[];
  setAside: CoveredHunks[];
}

const FILE_NAME = 'change-summary.md';
const OPENING = '<!-- proofplan:change-summary -->\n\n# Summary of the change\n';
const FIRST_PARAGRAPH = /^## (.*)\r?\n\r?\n(?![-#] )(.+)/gm;

/** Each run adds a section to the plan's summary, and leaves the earlier ones as they are. */
export async function appendSummary(
  folder: string,
  { heading, summary, facts, setAside }: SummarySection,
): Promise<void> {
  const items = [...facts.map(renderItem), ...setAside.map(renderCovered)];
  const section = `\n## ${escapeText(heading)}\n\n${escapeText(summary)}\n\n${items.join('\n')}\n`;
  const path = summaryPath(folder);
  if (createFile(path, OPENING + section)) return;
  await patchFile(path, (text) => text + (text.includes('\r\n') ? section.replaceAll('\n', '\r\n') : section));
}

/** The heading of a run's section. */
export function runHeading(baseCommit: string, head: string): string {
  return `${baseCommit.slice(0, 7)} to ${head.slice(0, 7)}`;
}

/** What each run said of the change, as Markdown, less the runs that wrote a scenario which is now outdated. */
export function readSummaries(folder: string, scenarios: StoredScenario[]): string[] {
  const sections = [...readText(folder).matchAll(FIRST_PARAGRAPH)].map(([, heading, text = '']) => ({ heading, text }));
  const written = groupBy(scenarios, ({ baseCommit, generatedFromHead }) => runHeading(baseCommit, generatedFromHead));
  const standing = [...groupBy(sections, ({ heading }) => heading)].flatMap(([heading, same]) => {
    // Runs on uncommitted work share a heading, and differ in their time.
    const runs = [...groupBy(written.get(heading) ?? [], ({ createdAt }) => createdAt).values()];
    return same.filter(
      (_, index) => !runs.at(Math.max(index - same.length, -runs.length))?.some(({ outdated }) => outdated),
    );
  });
  return [...new Set(standing.map(({ text }) => text))];
}

export function setAsideHunks(folder: string): string[] {
  return readText(folder)
    .split('\n')
    .flatMap((line) => readCovered(line).ids);
}

function readText(folder: string): string {
  const path = summaryPath(folder);
  return existsSync(path) ? decodeText(readFileSync(path), path) : '';
}

function summaryPath(folder: string): string {
  return keptInside(folder, join(folder, FILE_NAME));
}
