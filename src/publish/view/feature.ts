import { basename } from 'node:path';
import { EVIDENCE_LABEL } from '../../store/state/case-text.js';
import { sectionOf } from '../../store/state/coverage.js';
import { explainChanges } from '../../store/state/explain.js';
import { numberQuestions, ruledQuestions, standingQuestions } from '../../store/state/questions.js';
import { type FullCase, fullCases, inRunOrder } from '../plans/cases.js';
import type { StoredPlan } from '../plans/read.js';
import { scriptOf, wordingOf } from '../plans/wording.js';
import { requirementKey } from '../results/attribution.js';
import type { PageFeature, PageItem, PageQuestion, PageRequirement } from './data.js';
import { pageDocument } from './document.js';
import type { PageResults } from './results.js';

export function pageFeature(plan: StoredPlan, results: PageResults): PageFeature {
  const { feature, evidence } = plan.gathered;
  const order = new Map(inRunOrder(plan).map(({ id }, index) => [id, index]));
  return {
    name: feature.name,
    title: feature.title,
    documents: evidence.documents.map((document) => pageDocument(document, evidence.requirements)),
    requirements: pageRequirements(plan, results),
    cases: fullCases(plan).map((each) => pageCase(each, order.get(each.id) ?? 0, results)),
    questions: pageQuestions(plan),
  };
}

/** One spec may be planned under several names. */
export function withDistinctTitles(features: PageFeature[]): PageFeature[] {
  const isShared = ({ title }: PageFeature) => features.filter((each) => each.title === title).length > 1;
  return features.map((each) => (isShared(each) ? { ...each, title: `${each.title} (${each.name})` } : each));
}

function pageRequirements({ gathered, proof }: StoredPlan, results: PageResults): PageRequirement[] {
  const feature = gathered.feature.name;
  const counted = new Set(proof.counted);
  const isOneFile = new Set(gathered.evidence.requirements.map(({ source }) => source.file)).size === 1;
  return [...gathered.byId.values()].map(({ requirement, wording, known }) => {
    const { id, source } = requirement;
    const heading = sectionOf(id, gathered);
    const file = basename(source.file);
    return {
      feature,
      id,
      wording,
      source,
      section: heading === undefined ? file : isOneFile ? heading : `${heading} (${file})`,
      caseIds: proof.cases(id).map((each) => each.id),
      runs: results(requirementKey(feature, id)).runs,
      counted: counted.has(requirement),
      inferredOnly: proof.isInferredOnly(id),
      checklistOnly: proof.cases(id).length > 0 && proof.cases(id).every(({ depth }) => depth === 'checklist'),
      gap: known?.gap?.reason,
    };
  });
}

function pageCase(testCase: FullCase, order: number, results: PageResults): PageItem {
  const { id, file, priority, requirementIds, tags, errorPath, review } = testCase;
  const digest = wordingOf(testCase);
  return {
    kind: 'case',
    id,
    label: id.slice(testCase.feature.length + 1),
    group: testCase.feature,
    ...scriptOf(testCase),
    ...results(id, digest),
    digest,
    order,
    file,
    priority,
    notes: notesOf(testCase),
    requirementIds,
    facts: { Type: testCase.type, Category: testCase.category, Technique: testCase.technique, Status: testCase.status },
    tags,
    inferred: testCase.basis === 'inferred',
    errorPath,
    ...(testCase.depth !== 'designed' && { depth: testCase.depth }),
    review: review && { kind: review.kind, why: explainChanges(review.changes) },
  };
}

/** The page shows a case's requirements and questions itself. That leaves the other passages of its Source list. */
function notesOf({ otherSections }: FullCase): PageItem['notes'] {
  const lead = `${EVIDENCE_LABEL}, `;
  return otherSections
    .map(({ name, items }) => {
      const cited = items.filter((item) => item.startsWith(lead)).map((item) => item.slice(lead.length));
      return name === 'Source' ? { name: EVIDENCE_LABEL, items: cited } : { name, items };
    })
    .filter(({ items }) => items.length > 0);
}

// The ledger holds only a drafter's questions. The rules ask theirs again, of the documents as they are now.
function pageQuestions({ gathered, proof }: StoredPlan): PageQuestion[] {
  const feature = gathered.feature.name;
  const questions = standingQuestions(ruledQuestions(gathered.byRules.questions), gathered);
  return numberQuestions(questions, proof).map(({ label, question, blocks }) => {
    const { text, quote, source, conflictsWith, requirementIds, blocking } = question;
    const passages = [{ quote, source }, ...(conflictsWith ? [conflictsWith] : [])];
    return { feature, label, text, passages, requirementIds, blocking, blocks: blocks.map(({ id }) => id) };
  });
}
