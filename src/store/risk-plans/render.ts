import { basename } from 'node:path';
import { escapeText } from '../../core/markdown.js';
import { plain } from '../../core/text.js';
import { bullets, type LinkBase, linkTo, paragraphs, table } from '../markup.js';
import { withStamp } from './stamp.js';
import { type Approach, type Basis, type Cited, type RiskPlan, TESTING_NAMES, TESTING_TYPES } from './types.js';

export const RISKS_HEADING = 'Risks & Constraints';
export const INFERRED_NOTE = 'Each risk opens with its evidence, and the consequences that follow are inferred.';
const BASIS_MARKS: Record<Basis, string> = {
  stated: '',
  inferred: ' *(inferred)*',
  open: ' *(open: needs a decision)*',
};

export function renderRiskPlan(plan: RiskPlan, base: LinkBase): string {
  const cite = (line: Cited) => citation(line, base);
  const criteria = Array.from({ length: Math.max(plan.entry.length, plan.exit.length) }, (_, row) =>
    [plan.entry[row], plan.exit[row]].map((criterion) => (criterion ? cite(criterion) : '')),
  );
  const body = paragraphs(
    '## Overview',
    escapeText(plan.overview),
    bullets([
      `${bold('Design')}: ${plan.documents.map((file) => linkTo({ file }, base)).join(', ')}`,
      ...(plan.links.length > 0 ? [`${bold('References')}: ${plan.links.map(webLink).join(', ')}`] : []),
      ...plan.facts.map(({ label, text }) => `${bold(label)}: ${escapeText(text)}`),
    ]),
    labelledList('Assumptions', plan.assumptions.map(escapeText)),
    '## Scope',
    '### In Scope',
    bullets(
      plan.inScope.map(({ area, risks, items }) =>
        [`${bold(area)} — for ${escapeText(risks)}`, ...items.map(cite)].join('\n  - '),
      ),
    ),
    '### Out of Scope',
    bullets(plan.outOfScope.map(({ area, reason }) => `${bold(area)} — ${cite(reason)}`)) ||
      'This plan lists no exclusion, though the design may state some. Agree on what to leave out before testing starts.',
    `## ${RISKS_HEADING}`,
    `*${INFERRED_NOTE}${plan.caveat ? ` ${escapeText(plan.caveat)}` : ''}*`,
    labelledList('Gaps in the design', plan.gaps.map(cite)),
    plan.risks.map((risk, index) => riskBlock(risk, index + 1, base)).join('\n\n---\n\n'),
    '## Edge Cases and Integration Testing',
    table(
      ['Edge Case / Integration', 'Expected Behavior'],
      plan.edgeCases.map(({ situation, expected, basis }) => [
        escapeText(situation),
        cite(expected) + BASIS_MARKS[basis],
      ]),
    ),
    plan.edgeCases.length === 0 &&
      'This plan lists no edge case, though the design may state some. Go through it with its authors.',
    '## Test Approach',
    splitTable(plan.approach.split),
    escapeText(plan.approach.reasons),
    ...plan.approach.areas.flatMap(({ area, split, reasons }) => [
      `${bold(area)}: ${escapeText(reasons)}`,
      splitTable(split),
    ]),
    '## Cadence',
    table(
      ['Test Activity', 'Cadence'],
      plan.cadence.map(({ activity, when }) => [escapeText(activity), escapeText(when)]),
    ),
    '## Entry / Exit Criteria',
    table(['Entry Criteria', 'Exit Criteria'], criteria),
    '---',
    `*Written by proofplan (drafter: ${escapeText(plan.drafter)}). Quotations are the design's words. Ratings and whatever is marked inferred are for the team to confirm.*`,
  );
  const title = `# ${escapeText(`${plan.team} - ${plan.title}`)}`;
  return withStamp(title, body, basename(plan.documents[0] ?? ''), plan.drafter);
}

function riskBlock(risk: RiskPlan['risks'][number], rank: number, base: LinkBase): string {
  const isTold = ({ text }: Cited) => plain(risk.statement).includes(plain(text));
  const links = risk.evidence.filter(isTold).flatMap(({ source }) => (source ? [linkTo(source, base)] : []));
  const others = risk.evidence.filter((line) => !isTold(line));
  return paragraphs(
    `### ${escapeText(`Risk ${rank}: ${risk.title}`)}`,
    `**Risk**: ${escapeText(risk.statement)}`,
    `**Likelihood**: ${risk.likelihood} | **Severity**: ${risk.severity}`,
    `${escapeText(risk.context)}${links.length > 0 ? ` Source: ${links.join(', ')}.` : ''}`.trim(),
    bullets(others.map((line) => citation(line, base))),
    `**Mitigation**: ${escapeText(risk.mitigation)}`,
  );
}

function citation({ text, source }: Cited, base: LinkBase): string {
  return escapeText(text) + (source ? ` (${linkTo(source, base)})` : '');
}

function splitTable(split: Approach): string {
  return table(
    TESTING_TYPES.map((type) => TESTING_NAMES[type]),
    [TESTING_TYPES.map((type) => `${split[type]}%`)],
  );
}

function labelledList(label: string, items: string[]): string | false {
  return items.length > 0 && paragraphs(bold(label), bullets(items));
}

function webLink({ label, url }: RiskPlan['links'][number]): string {
  return `[${escapeText(label).replace(/(?<!\\)[[\]]/g, '\\$&')}](<${url}>)`;
}

function bold(text: string): string {
  return `**${escapeText(text)}**`;
}
