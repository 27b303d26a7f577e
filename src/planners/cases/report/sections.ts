import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { PRIORITIES } from '../../../core/priority.js';
import { listed } from '../../../core/text.js';
import type { Question } from '../../../evidence/requirements/types.js';
import type { Proof } from '../../../store/state/coverage.js';
import { explainChanges } from '../../../store/state/explain.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { executionOrder, type Stage } from '../../../store/state/order.js';
import { type NumberedQuestion, numberQuestions } from '../../../store/state/questions.js';
import type { PlannedCase } from '../../../store/state/view.js';
import type { PlanResult } from '../result.js';
import { caseTables } from './case-tables.js';
import { claimedCoverage, coverageGaps, coverageMatrix } from './coverage-matrix.js';
import { testsSection } from './existing-tests.js';
import { bullets, caseLink, idsInOrder, paragraphs, quoted, sourceLink } from './markup.js';
import type { Sections, Stamp } from './plan-file.js';
import { questionSection } from './questions.js';

interface Plan extends Pick<PlanResult, 'title' | 'cases' | 'candidates' | 'gaps' | 'coverage' | 'existingTests'> {
  questions: Question[];
  proof: Proof;
}

export function renderSections(plan: Plan, gathered: Gathered): Sections {
  const { cases, proof } = plan;
  const questions = numberQuestions(plan.questions, proof);
  const urgent = questions.filter(({ isUrgent }) => isUrgent);
  const stages = executionOrder(
    cases.filter(({ review }) => review?.kind !== 'orphaned'),
    [...gathered.byId.keys()],
  );
  const body = {
    attention: paragraphs(
      questionSection('Questions That Block P0 Cases', urgent, gathered),
      reviewSection(cases, gathered),
      smokeSection(stages, gathered),
    ),
    cases: caseTables(cases, questions, gathered),
    coverage: paragraphs(
      coverageMatrix(proof, gathered),
      coverageGaps(plan.gaps, proof, gathered),
      plan.existingTests && testsSection(plan.existingTests, proof, gathered),
      claimedCoverage(gathered),
    ),
    questions: questionSection(
      urgent.length > 0 ? 'Other Questions' : 'Questions',
      questions.slice(urgent.length),
      gathered,
    ),
    order: paragraphs(orderSection(stages, urgent), candidateSection(plan.candidates, gathered)),
  };
  return (stamp) => ({ header: header(plan, stamp, gathered), ...body });
}

function header({ title, cases, coverage }: Plan, stamp: Stamp, gathered: Gathered): string {
  const { percent, covered, designed, requirements, inferredOnly } = coverage;
  const inferred = inferredOnly > 0 ? `; ${inferredOnly} by inferred cases only` : '';
  const files = gathered.evidence.documents.map(({ file }) => sourceLink({ file }, gathered));
  const levels = PRIORITIES.map((level) => `${cases.filter(({ priority }) => priority === level).length} ${level}`);
  const drafters = [...groupBy(cases, ({ drafter }) => drafter)].map(
    ([name, own]) => `${escapeText(name)} (${own.length})`,
  );
  return paragraphs(
    `# Test Plan — ${escapeText(title)}`,
    `**Generated:** ${stamp.generated}`,
    `**Spec Version:** ${stamp.specVersion}`,
    `**Total Test Cases:** ${cases.length}`,
    `**Coverage:** ${percent}% of spec requirements mapped (${covered} of ${requirements}: ${designed} with designed cases, ${covered - designed} on the checklist${inferred})`,
    `From ${listed(files)}: ${listed(levels)}.${cases.length > 0 ? ` Drafted by: ${drafters.join(', ')}.` : ''}`,
  );
}

function reviewSection(cases: PlannedCase[], gathered: Gathered): string {
  const groups = groupBy(
    cases,
    ({ review }) => review && `**${review.kind}**: ${escapeText(explainChanges(review.changes))}`,
  );
  const items = [...groups].map(([why, own]) => `${own.map((each) => caseLink(each, gathered)).join(', ')} ${why}`);
  return items.length > 0 ? paragraphs('## Cases to Review', bullets(items)) : '';
}

function smokeSection(stages: Stage[], gathered: Gathered): string {
  const smoke = stages.flatMap(({ cases }) => cases).filter((testCase) => testCase.smoke);
  const items = smoke.map((testCase) => `${caseLink(testCase, gathered)} ${escapeText(testCase.title)}`);
  return items.length > 0 ? paragraphs('## Smoke Set', 'Run these first on a new build.', bullets(items)) : '';
}

function orderSection(stages: Stage[], urgent: NumberedQuestion[]): string {
  const settle = `**Settle ${listed(urgent.map(({ label }) => label))}**: until then, the P0 cases that wait for an answer can neither pass nor fail.`;
  const steps = [
    ...(urgent.length > 0 ? [settle] : []),
    ...stages.map(({ name, cases }) => `**${name}**: ${idsInOrder(cases)}`),
  ];
  return paragraphs(
    '## Test Execution Order',
    steps.map((step, index) => `${index + 1}. ${step}`).join('\n') || 'None.',
  );
}

function candidateSection(candidates: Plan['candidates'], gathered: Gathered): string {
  if (candidates.length === 0) return '';
  return paragraphs(
    '## Candidates',
    'These sentences may be requirements. They are not counted and have no case. Settle one with `proofplan plan SPEC --promote ID` or `--dismiss ID`.',
    bullets(candidates.map(({ id, quote, source }) => `${id} ${quoted(quote)} ${sourceLink(source, gathered)}`)),
  );
}
