// Which case or scenario each finding of a tester or of the explorer belongs to.
import { posix } from 'node:path';
import { groupsOf } from '../../core/group-by.js';
import { capitalise, oneLine } from '../../core/text.js';
import { timeOf } from '../../evidence/results/time.js';
import { parseCaseId } from '../../store/cases/ids.js';
import { type Finding, statusOf, textOf } from '../../store/findings/schema.js';
import type { Problem } from '../check/types.js';
import { wordingOf } from '../plans/wording.js';
import type { Attribution } from './attribution.js';
import type { ReportedFinding } from './read.js';
import type { Targets } from './targets.js';
import { type CaseRun, hasFailed, isExplorers } from './verdict.js';

export function attributeFindings(findings: ReportedFinding[], targets: Targets): Attribution[] {
  return groupsOf(findings, (each) => `${each.report}\n${subjectOf(each, targets) ?? typedId(each)}`).flatMap((own) => {
    const [{ report }] = own;
    const id = subjectOf(own[0], targets);
    const script = id === undefined ? undefined : targets.scriptNamed(id);
    const runs = decisive(own, script?.steps.length).flatMap((each) => runOf(each, script && wordingOf(script)));
    return runs.map((run): Attribution => {
      if (id !== undefined) return { run, report, ids: [id] };
      const named = { ...run, name: typedId(own[0]) || report };
      return { run: named, report, ids: [], fault: hasFailed(run) ? 'unmatched' : undefined };
    });
  });
}

/** The id of its case or its scenario. A bare `TC-001` will do where only one feature can be meant. */
export function subjectOf(finding: Finding, targets: Targets): string | undefined {
  const typed = typedId(finding);
  if (!finding.caseId?.trim()) return typed && targets.scriptNamed(typed) ? typed : undefined;
  return targets.known([parseCaseId(typed, targets.onlyFeature)?.id ?? ''])[0];
}

/** Why a finding should be about a case, and is not. */
export function findingProblems(finding: ReportedFinding, targets: Targets): Problem[] {
  const [typed, isFailure] = [typedId(finding), statusOf(finding) === 'fail'];
  const problem = (message: string): Problem => ({
    kind: 'unmatched-result',
    message,
    source: { file: finding.report },
  });
  if (!typed && isFailure) {
    return [problem(`A finding failed, and has neither a caseId nor a scenarioId: “${oneLine(finding.description)}”`)];
  }
  const name = parseCaseId(typed, targets.onlyFeature);
  const isMistake = finding.caseId?.trim() && (!name || targets.isMistake(name.id, isFailure));
  return isMistake
    ? [problem(`A finding ${isFailure ? 'failed, and ' : ''}names ${typed}, which is no case's id.`)]
    : [];
}

function typedId({ caseId, scenarioId }: Finding): string {
  return caseId?.trim().replace(/^@/, '') || scenarioId || '';
}

/** Of one file's findings about one case or scenario. Steps that passed count only if all of them did, and then as one. */
function decisive(findings: ReportedFinding[], stepCount = 0): ReportedFinding[] {
  const passedSteps = findings.filter((each) => each.step && statusOf(each) === 'pass');
  const others = findings.filter((each) => statusOf(each) && !passedSteps.includes(each));
  const passed = new Set(passedSteps.map(({ step = 0 }) => Number(step)).filter((step) => step <= stepCount));
  const last = passedSteps.at(-1);
  const isWhole = others.length === 0 && stepCount > 0 && passed.size === stepCount;
  return isWhole && last ? [{ ...last, step: undefined, description: '' }] : others;
}

function runOf(finding: ReportedFinding, wordingNow?: string): CaseRun[] {
  const outcome = statusOf(finding);
  if (!outcome) return [];
  const { step, description, report } = finding;
  const details = {
    Expected: textOf(finding.expected),
    Seen: textOf(finding.seen),
    'Not checked': [finding.notChecked].flat().map(textOf).filter(Boolean).join('; '),
  };
  const lines = [description.trim(), ...Object.entries(details).map(([name, text]) => text && `${name}: ${text}`)];
  const [by, screenshot, wording] = [finding.tester, finding.screenshot, finding.wording].map(textOf);
  const kind = isExplorers({ by }) ? "the explorer's run" : 'a manual run';
  const run: CaseRun = {
    name: step ? `Step ${step} of ${kind}` : capitalise(kind),
    outcome,
    message: lines.filter(Boolean).join('\n') || undefined,
    manual: true,
    at: timeOf(finding.recordedAt),
    by,
    screenshot: screenshot && posix.join(posix.dirname(report), screenshot.replaceAll('\\', '/')),
    earlierWording: wordingNow && wording !== wordingNow ? wording : undefined,
  };
  return [run];
}
