import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { PRIORITIES } from '../../../core/priority.js';
import { counted, listed } from '../../../core/text.js';
import type { Ledger, Outline } from '../../../store/ledger/schema.js';
import { bullets, paragraphs } from '../../../store/markup.js';
import { TRACE_FILE } from '../../../store/plan-file.js';
import { explainChanges } from '../../../store/state/explain.js';
import { executionOrder, type Stage } from '../../../store/state/order.js';
import { numberQuestions } from '../../../store/state/questions.js';
import type { PlannedCase } from '../../../store/state/view.js';
import type { PlanResult } from '../result.js';
import type { Revision } from '../write/revise.js';
import { caseTables } from './case-tables.js';
import { claimedCoverage, coverageGaps, coverageMatrix, importedGaps } from './coverage-matrix.js';
import { decisionLists, requirementTable } from './decisions.js';
import { testsSection } from './existing-tests.js';
import { idRanges, idsInOrder } from './id-ranges.js';
import { PlanLinks } from './links.js';
import type { Report, Stamp } from './plan-file.js';
import { questionSection } from './questions.js';

/** More built-in questions than this would bury the cases, so those that block none follow them. */
const QUESTIONS_FIRST = 10;

/** A drafted plan keeps its `decisions` in a file of their own. A built-in one has only a few, which come last. */
export function renderSections(plan: PlanResult, { gathered, draft, ledger, live, proof }: Revision): Report {
  const { cases } = plan;
  const { summary, notes = [], untested = [], releaseCriteria = [], states = [], order } = ledger.outline ?? {};
  const links = new PlanLinks(gathered);
  const questions = numberQuestions(draft.questions, proof);
  const first = ledger.outline
    ? questions.length
    : Math.max(QUESTIONS_FIRST, questions.filter(({ blocks }) => blocks.length > 0).length);
  const blocked = [...new Set(questions.flatMap(({ blocks }) => blocks))];
  const asked = ledger.questions?.map(({ text }) => text) ?? [];
  const runnable = cases.filter(({ review }) => review?.kind !== 'orphaned');
  const stages = executionOrder(runnable, [...gathered.byId.keys()], order);
  const lists = decisionLists(draft.setAside ?? [], plan.candidates, links);
  const decisions = ledger.outline
    ? paragraphs(`# Requirements — ${escapeText(plan.title)}`, requirementTable(proof, links), lists)
    : '';
  const body = {
    attention: paragraphs(
      summary && escapeText(summary),
      reviewSection(cases, links),
      questionSection('Questions for the Author', questions.slice(0, first), links, asked),
      unreadImages(links),
      listSection('Before You Start', notes),
      stateSection(states, cases),
    ),
    cases: caseTables(live, questions, states, links),
    coverage: paragraphs(
      coverageMatrix(proof, gathered),
      coverageGaps({ gaps: plan.gaps, untested, blocked }, proof, links),
      decisions &&
        `[${TRACE_FILE}](${TRACE_FILE}) lists each requirement with its words and its cases, and what was not counted.`,
      plan.imported && importedGaps(plan.imported, proof, links),
      plan.existingTests && testsSection(plan.existingTests, proof, links),
      claimedCoverage(links),
    ),
    questions: questionSection('Other Questions', questions.slice(first), links, asked),
    order: paragraphs(orderSection(stages), listSection('Release Criteria', releaseCriteria), !ledger.outline && lists),
  };
  const definitions = links.definitions();
  return {
    sections: (stamp) => ({ header: header(plan, ledger, stamp, links), ...body, links: definitions }),
    decisions,
  };
}

function header({ title, cases, coverage }: PlanResult, ledger: Ledger, stamp: Stamp, links: PlanLinks): string {
  const { percent, covered, designed, requirements, inferredOnly } = coverage;
  const unlisted = ledger.outline && covered === designed;
  const depths = `: ${designed} with designed cases${unlisted ? '' : `, ${covered - designed} on the checklist`}`;
  const inferred = inferredOnly > 0 ? `; ${inferredOnly} by inferred cases only` : '';
  const files = links.gathered.evidence.documents.map(({ file }) => links.inline({ file }));
  const levels = PRIORITIES.map((level) => `${cases.filter(({ priority }) => priority === level).length} ${level}`);
  const drafters = [...groupBy(cases, ({ drafter }) => drafter)].map(
    ([name, own]) => `${escapeText(name)} (${own.length})`,
  );
  return paragraphs(
    `# Test Plan — ${escapeText(title)}`,
    `**Generated:** ${stamp.generated}`,
    `**Spec Version:** ${stamp.specVersion}`,
    `**Total Test Cases:** ${cases.length}`,
    `**Coverage:** ${percent}% of spec requirements mapped (${covered} of ${requirements}${depths}${inferred})`,
    `From ${listed(files)}: ${listed(levels)}.${cases.length > 0 ? ` Drafted by: ${drafters.join(', ')}.` : ''}`,
    ledger.outline?.unreviewed && 'The last draft was not reviewed, so check its stated results against their sources.',
  );
}

function listSection(heading: string, items: string[]): string {
  return items.length > 0 ? paragraphs(`## ${heading}`, bullets(items.map((item) => escapeText(item)))) : '';
}

function unreadImages(links: PlanLinks): string {
  const sources = links.gathered.evidence.documents.flatMap(({ images = [] }) => images.map(({ source }) => source));
  if (sources.length === 0) return '';
  return `proofplan does not read pictures. The documents show ${counted(sources.length, 'picture')}, at ${links.cite(sources)}.`;
}

function reviewSection(cases: PlannedCase[], links: PlanLinks): string {
  const groups = groupBy(
    cases,
    ({ review }) => review && `**${review.kind}**: ${escapeText(explainChanges(review.changes))}`,
  );
  const items = [...groups].map(([why, own]) => `${own.map((each) => links.case(each)).join(', ')} ${why}`);
  return items.length > 0 ? paragraphs('## Cases to Review', bullets(items)) : '';
}

function stateSection(states: Outline['states'], cases: PlannedCase[]): string {
  const used = new Set(cases.flatMap(({ preconditions }) => preconditions));
  const items = states
    .filter(({ name, description }) => used.has(`${name}: ${description}`))
    .map(({ name, description }) => `**${escapeText(name)}:** ${escapeText(description)}`);
  return items.length > 0 ? paragraphs('## Starting States', bullets(items)) : '';
}

function orderSection(stages: Stage[]): string {
  const smoke = stages.flatMap(({ cases }) => cases).filter((each) => each.smoke);
  const steps = stages.map(({ name, note, cases }, index) =>
    [`${index + 1}. **${escapeText(name)}:** ${idsInOrder(cases)}.`, note && escapeText(note)]
      .filter(Boolean)
      .join(' '),
  );
  return paragraphs(
    '## Test Execution Order',
    smoke.some(({ stage }) => stage) && `**Smoke set**, to run first on each new build: ${idRanges(smoke)}.`,
    steps.join('\n') || 'None.',
  );
}
