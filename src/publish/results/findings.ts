import { oneLine } from '../../core/text.js';
import { keyOf } from '../../evidence/results/case-ids.js';
import { parseCaseId, sameName } from '../../store/cases/ids.js';
import { type Finding, statusOf } from '../../store/findings/schema.js';
import type { Targets } from './attribute.js';
import type { CaseRun } from './verdict.js';

/** What the findings about one case or scenario prove. Steps that passed count only if all of them did. */
export function runsOfFindings(findings: Finding[], stepCount: number): CaseRun[] {
  const passedSteps = new Set(findings.filter((each) => statusOf(each) === 'pass').map(({ step }) => step));
  const runs = findings.flatMap((finding): CaseRun[] => {
    const outcome = statusOf(finding);
    if (!outcome || (finding.step && outcome === 'pass')) return [];
    const name = finding.step ? `Step ${finding.step} of a manual run` : 'A manual run';
    return [{ name, outcome, message: finding.description.trim() || undefined, manual: true }];
  });
  const steps = Array.from({ length: stepCount }, (_, index) => index + 1);
  const passedEach = runs.length === 0 && stepCount > 0 && steps.every((step) => passedSteps.has(step));
  return passedEach ? [{ name: 'A manual run', outcome: 'pass', manual: true }] : runs;
}

/** With the file that it comes from. */
export type ReportedFinding = Finding & { report: string };

export interface AttributedFinding {
  finding: ReportedFinding;
  outcome?: CaseRun['outcome'];
  /** The case that it is about. */
  caseId?: string;
  /** Why it should be about a case, and is not. */
  fault?: string;
}

/** Finds each finding's case. A bare `TC-001` will do where only one feature can be meant. */
export function attributeFindings(
  findings: ReportedFinding[],
  { features, otherFeatures, areAll }: Targets,
): AttributedFinding[] {
  const known = new Map(features.flatMap(({ cases }) => cases.map(({ id }) => [keyOf(id), id])));
  const names = features.map(({ feature }) => feature);
  const only = names.length + otherFeatures.length === 1 ? names[0] : undefined;
  return findings.map((finding) => {
    const outcome = statusOf(finding);
    const typed = finding.caseId?.trim().replace(/^@/, '');
    if (!typed) {
      const isLost = outcome === 'fail' && !finding.scenarioId;
      const fault = `A finding failed, and has neither a caseId nor a scenarioId: “${oneLine(finding.description)}”`;
      return { finding, outcome, fault: isLost ? fault : undefined };
    }
    const name = parseCaseId(typed, only);
    const caseId = name && known.get(keyOf(name.id));
    if (caseId) return { finding, outcome, caseId };
    const isIn = (list: string[]) => list.some((each) => sameName(each, name?.feature ?? ''));
    const isElsewhere = name && !isIn(names) && (isIn(otherFeatures) || (!areAll && outcome !== 'fail'));
    const fault = `A finding ${outcome === 'fail' ? 'failed, and ' : ''}names ${typed}, which is no case's id.`;
    return { finding, outcome, fault: isElsewhere ? undefined : fault };
  });
}
