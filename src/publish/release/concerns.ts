// Everything that could stop a release. The criteria say which of it does.
import { groupByEach } from '../../core/group-by.js';
import { PRIORITIES, type Priority } from '../../core/priority.js';
import { formatSource } from '../../core/source.js';
import type { StoredScenario } from '../../store/scenarios/types.js';
import { ruledQuestions, standingQuestions } from '../../store/state/questions.js';
import type { Problem, ProblemKind } from '../check/types.js';
import type { StoredPlan } from '../plans/read.js';
import { requirementKey } from '../results/attribution.js';
import { gistOf } from '../results/verdict.js';
import { describeRun, failureOf, type JudgedCase } from './cases.js';
import { type BuildResults, type Entry, runOf } from './standing.js';
import type { Criterion, Reason } from './verdict.js';

/** One with a priority is a reason only where the criteria name that priority. */
export type Concern = (Reason & { kind: Criterion; priority: Priority }) | (Reason & { priority?: undefined });

/** Of a scenario or a requirement that has none, as of a hand-written case. */
const USUAL_PRIORITY = 'P1';
const UNREADABLE: ProblemKind[] = [
  'malformed',
  'duplicate-id',
  'missing-source',
  'unreadable-source',
  'missing-ledger',
];

export function caseConcerns({ id, title, priority, result, failure, staleness, standing }: JudgedCase): Concern[] {
  const concern = (kind: Criterion, what: string, detail?: string): Concern => {
    const message = `${id} (${priority}) ${what}: ${title.replace(/\.$/, '')}.${detail ? ` ${detail}` : ''}`;
    return { kind, priority, message, caseId: id, subject: id };
  };
  const run = standing.find(({ outcome }) => outcome === result);
  const why = run && describeRun(run);
  return [
    result === 'fail' && concern('failed', 'failed', failure),
    result === 'blocked' && concern('blocked', 'is blocked', why),
    result === 'skipped' && concern('skipped', 'was skipped', why),
    result === 'flaky' && concern('flaky', 'passed only on a retry', why),
    staleness !== undefined && concern('stale', `is stale, as ${staleness}`),
    result === 'not-run' && concern('notRun', 'has not run on this build'),
  ].filter((each) => each !== false);
}

export function scenarioConcerns(
  { scenarioId, title, priority = USUAL_PRIORITY }: StoredScenario,
  build: BuildResults,
): Concern[] {
  const failure = failureOf(build.runsOf(scenarioId).standing);
  const message = `${scenarioId} (${priority}) failed: ${title}. ${failure}`;
  return failure ? [{ kind: 'failed', priority, message, subject: scenarioId }] : [];
}

/** A requirement has the highest priority of its author's and of its cases', deleted ones included. */
export function requirementConcerns({ gathered, proof }: StoredPlan, build?: BuildResults): Concern[] {
  const counted = new Set(proof.counted);
  const questions = standingQuestions(ruledQuestions(gathered.byRules.questions), gathered);
  const blocking = groupByEach(questions, (each) => (each.blocking ? each.requirementIds : []));
  const entries = groupByEach(gathered.feature.ledger?.cases ?? [], ({ traces }) => traces.map(({ key }) => key));
  return [...gathered.byId.values()].flatMap(({ key, requirement, wording }) => {
    const subject = requirementKey(gathered.feature.name, requirement.id);
    const cases = proof.cases(requirement.id);
    const ranked = cases.length > 0 ? cases : (entries.get(key) ?? []).map(({ design }) => design);
    const levels = [requirement, ...ranked].map((each) => each?.priority);
    const known = PRIORITIES.find((level) => levels.includes(level));
    const priority = known ?? USUAL_PRIORITY;
    const concern = (kind: Criterion, what: string): Concern => ({
      kind,
      priority,
      subject,
      message: `${subject}${known ? ` (${known})` : ''} ${what}`,
    });
    const failure = failureOf(build?.runsOf(subject).standing ?? []);
    const hasFailed = ({ id }: { id: string }) => failureOf(build?.runsOf(id).standing ?? []) !== undefined;
    // Cases that rank below their requirement would not stop the release themselves.
    const isOutranked = cases.every((each) => each.priority > priority);
    const disproofs = isOutranked && cases.every(hasFailed) ? cases : [];
    return [
      ...disproofs.map(({ id }) => ({
        ...concern('failed', `has no case that passed: ${id} failed.`),
        caseId: id,
        subject: id,
      })),
      ...(failure ? [concern('failed', `failed. ${failure}`)] : []),
      ...(counted.has(requirement) && cases.length === 0 ? [concern('uncovered', `has no case: “${wording}”`)] : []),
      ...(blocking.get(requirement.id) ?? []).map(({ text }) =>
        concern('blockingQuestion', `waits for an answer: ${text}`),
      ),
    ];
  });
}

export function strayConcern(entry: Entry): Concern {
  const { fault, name, file } = entry.result;
  const [subject, run] = [file ?? name, runOf(entry)];
  const message = {
    unreported: `${subject}: ${gistOf(run)}`,
    'outside-test': `${subject} failed outside any test, so results may be missing. ${gistOf(run)}`,
    unmatched: `${subject} has a failure that fits no case, and may belong to one. ${describeRun(run)}`,
  }[fault ?? 'unmatched'];
  return { kind: 'brokenRun', message: message.trim(), subject };
}

export function planConcern({ kind, message, feature, caseId, requirementId, source }: Problem): Concern {
  const isUnreadable = UNREADABLE.includes(kind);
  const subject = caseId ?? (feature && requirementId && requirementKey(feature, requirementId));
  const about = subject ?? (source ? formatSource(source) : feature);
  return {
    kind: isUnreadable ? 'unreadablePlan' : 'outdatedPlan',
    message: `The plan ${isUnreadable ? 'cannot be read' : 'is out of date'}${about ? ` at ${about}` : ''}. ${message}`,
    caseId,
    subject: isUnreadable ? undefined : subject,
  };
}
