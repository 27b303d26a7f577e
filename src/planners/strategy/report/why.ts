import { listedFirst } from '../../../core/lists.js';
import { codeSpan, escapeText } from '../../../core/markdown.js';
import { formatSource } from '../../../core/source.js';
import { describeMutant } from '../decide/wording.js';
import type { StrategyResult } from '../types.js';
import { BASES, bullets } from './parts.js';

const STANDINGS = { proved: 'is proved', lead: 'has a lead', unsure: 'may lack a test', open: 'lacks a test' };

/** The grounds of one decision or risk, as Markdown. */
export function renderWhy({ id, subject, rationale = '', traces }: NonNullable<StrategyResult['why']>): string[] {
  return [
    `**${id}** ${escapeText(`${subject}. ${rationale}`)}`,
    ...traces.flatMap(({ source, standing, basis, reason, path, assertion, mutants }) => [
      '',
      escapeText(`${formatSource(source)} ${STANDINGS[standing]}.`),
      '',
      ...bullets([
        `${BASES[basis]}: ${reason}`,
        path.length > 0 &&
          `Path: ${path.map((step) => `${codeSpan(step.symbol)} (${formatSource(step)}${step.widened ? `; ${step.widened}` : ''})`).join(' → ')}`,
        assertion && `Assertion: ${codeSpan(assertion.quote)} (${formatSource(assertion.source)})`,
        mutants &&
          `Mutants: ${listedFirst(
            mutants.map((one) => `${describeMutant(one)} (${one.status})`),
            6,
          )}`,
      ]),
    ]),
  ];
}
