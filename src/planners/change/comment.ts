import { resolve } from 'node:path';
import { codeSpan, escapeText } from '../../core/markdown.js';
import { counted } from '../../core/text.js';
import { readPlan } from '../../store/scenarios/folder.js';
import { renderItem, renderStep } from '../../store/scenarios/render.js';
import { readSummaries } from '../../store/scenarios/summary.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { modelNote } from './describe.js';
import type { ChangePlanOutcome } from './types.js';

/** GitHub refuses a comment over 65,536 characters. */
const MAX_CHARACTERS = 60_000;
const MENTION = /(`+).*?\1|(?<![\w`])@[\w/-]+/g;

/** The whole plan as a pull-request checklist. The mark lets a workflow find its earlier comment. */
export function renderComment(workspace: string, { folder, summary, emptyReason }: ChangePlanOutcome): string {
  const path = resolve(workspace, folder);
  const hasChange = emptyReason === undefined || emptyReason === 'already-planned';
  const scenarios = hasChange ? readPlan(workspace, path) : [];
  const summaries = scenarios.length > 0 ? readSummaries(path, scenarios) : [];
  const current = scenarios.filter(({ outdated }) => !outdated);
  const outdated = scenarios.length - current.length;
  const ranked = current.toSorted((a, b) => (a.priority ?? 'P9').localeCompare(b.priority ?? 'P9'));
  const render = (item: (scenario: StoredScenario) => string) =>
    [
      '<!-- proofplan:comment -->\n## What to test',
      ...(summaries.length > 0 ? summaries : [escapeText(summary)]),
      ...ranked.map(item),
      ...modelNote(current),
      ...(outdated > 0
        ? [`Not listed: ${counted(outdated, 'outdated scenario')}, for code that has changed since.`]
        : []),
    ]
      .join('\n\n')
      // In code, a name such as `@media` notifies nobody.
      .replace(MENTION, (found, fence) => (fence ? found : codeSpan(found)));
  const full = render(withSteps);
  return full.length <= MAX_CHARACTERS
    ? full
    : render((scenario) => `${checkbox(scenario)} (${codeSpan(scenario.file)})`);
}

function checkbox({ priority, title }: StoredScenario): string {
  return `- [ ] ${priority ? `**${priority}** ` : ''}${escapeText(title)}`;
}

function withSteps(scenario: StoredScenario): string {
  const section = (name: string, items: string[]) => (items.length > 0 ? [`**${name}**`, items.join('\n')] : []);
  const details = [
    `<details><summary>Steps</summary>`,
    ...scenario.why.map(escapeText),
    ...section('Setup', scenario.setup.map(renderItem)),
    ...section('Steps', scenario.steps.map(renderStep)),
    ...section('Assertions', scenario.assertions.map(renderItem)),
    '</details>',
  ];
  return `${checkbox(scenario)}\n${details.join('\n\n').replace(/^(?=.)/gm, '  ')}`;
}
