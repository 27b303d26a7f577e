import { plain } from '../core/text.js';
import type { Requirement } from '../evidence/requirements/types.js';
import { SHALL_OR_MUST } from '../language/english.js';
import type { CaseIdea } from './case.js';

/**
 * The case of a requirement that no fact describes: its own words, and no pretence of steps. `subject` is the heading
 * that says what those words are about.
 */
export function checklistCase(
  { id, text, quote, name, leadIn, row, items = [] }: Requirement,
  subject?: string,
): CaseIdea {
  const unquoted = items.filter((item) => !quote.includes(plain(item)));
  const listed = unquoted.length === 0 && !items.every((item) => text.includes(item)) ? ` ${items.join('; ')}` : '';
  // `text` joins a lead-in to what follows the label, which leaves out the words between them.
  const isSpliced = name && leadIn && text.startsWith(leadIn);
  const sentence = (isSpliced ? `${leadIn} ${quote}` : text + listed).replace(/(?<!\.|etc)[.:;,]$/, '');
  const label = name ?? (SHALL_OR_MUST.test(text) ? undefined : subject);
  const isNew = label && !isSpliced && !plain(sentence).toLowerCase().startsWith(plain(label).toLowerCase());
  return {
    requirementIds: [id],
    depth: 'checklist',
    technique: 'requirement',
    purpose: 'stated',
    basis: 'stated',
    path: 'main',
    title: isNew ? `${label}${/[?.:]$/.test(label) ? '' : ':'} ${sentence}` : sentence,
    preconditions: [],
    steps: [],
    // A row's cells mean little without the names of their columns.
    expectedResult: [row ? text : quote],
    testData: unquoted.map((item) => `Listed: ${item}`),
  };
}
