import { resolve } from 'node:path';
import { listedFirst } from '../../core/lists.js';
import { counted, oneLine, plain } from '../../core/text.js';
import { BUILT_IN } from '../../drafting/job.js';
import type { CorrelatedReport } from '../../store/findings/report.js';
import type { Finding } from '../../store/findings/schema.js';
import { readScenario } from '../../store/scenarios/folder.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import type { ChangePlanOutcome } from './types.js';

const NAMED_FILES = 8;
const WHAT_A_MODEL_ADDS =
  'A model would add the inputs that follow from what the changed code means: pass --agent or --model, or give --brief to an agent.';

export function describePlan(
  workspace: string,
  { summary, baseCommit }: ChangePlanOutcome,
  written: string[],
): string[] {
  if (written.length === 0) return [plain(summary)];
  const scenarios = written.map((file) => readScenario(workspace, resolve(workspace, file)));
  return [
    plain(summary),
    '',
    `Wrote ${counted(scenarios.length, 'scenario')} for the changes since ${baseCommit.slice(0, 7)}:`,
    ...scenarios.flatMap(({ priority, title, file }) => [`  ${priority}  ${plain(title)}`, `      ${file}`]),
    ...modelNote(scenarios).flatMap((note) => ['', note]),
  ];
}

/** One line for a plan that no model or agent has had a hand in. */
export function modelNote(scenarios: StoredScenario[]): string[] {
  return scenarios.length > 0 && scenarios.every(({ drafter }) => drafter === BUILT_IN) ? [WHAT_A_MODEL_ADDS] : [];
}

export function noticesOf({ uncommitted, skipped, outdated }: ChangePlanOutcome): string[] {
  const untracked = skipped.filter(({ reason }) => reason === 'untracked').map(({ file }) => file);
  return [
    ...(uncommitted.length > 0 ? [`Includes uncommitted work in ${counted(uncommitted.length, 'file')}.`] : []),
    ...skipped
      .filter(({ reason }) => reason === 'secret')
      .map(({ file }) => `${file} changed, but may hold secrets and was left out. Check its effect by hand.`),
    ...(untracked.length > 0
      ? [`Left out as untracked: ${listedFirst(untracked, NAMED_FILES)}. To plan a file, \`git add\` it.`]
      : []),
    ...outdated.map(
      (file) => `${file} is outdated, as the branch has changed its code since. It is off the checklist.`,
    ),
  ];
}

export function describeReport({ file, scenarios, unmatched }: CorrelatedReport): string[] {
  const indent = ' '.repeat(9);
  const line = ({ step, description }: Finding, steps = Infinity) => {
    const place = step ? `step ${step}${step > steps ? ', which the scenario does not have' : ''}: ` : '';
    return place + oneLine(description);
  };
  return [
    ...scenarios.flatMap(({ status, title, scenarioId, findings, steps, outdated }) => [
      `${status.padEnd(indent.length)}${plain(title)} (${scenarioId}${outdated ? ', outdated' : ''})`,
      ...findings.filter(({ description }) => description).map((finding) => indent + line(finding, steps.length)),
    ]),
    ...(unmatched.length > 0 ? ['', `${counted(unmatched.length, 'finding')} matched no scenario:`] : []),
    ...unmatched.map((finding) => `  ${finding.scenarioId ?? finding.caseId ?? 'no id'}: ${line(finding)}`),
    '',
    `Wrote ${file}`,
  ];
}
