import { groupBy } from '../../../core/group-by.js';
import { STOP_WORDS } from '../../../language/stop-words.js';
import { isAction, isAuxiliary } from '../../../language/verbs.js';
import { CONTEXT_LABEL } from '../../../store/cases/types.js';
import { finalResults } from '../../plans/cases.js';
import { cellText, provenance } from '../cells.js';
import { indented, singleLine } from '../code.js';
import type { ExportedCase, ExportFormat } from '../types.js';

type Clause = [keyword: 'Given' | 'When' | 'Then', text: string, table?: string[]];

const OWN_KEYWORD = /^(?:Given|When|Then|And) /;
/** A phrase that sets the scene for an order, as in "As a guest, open the page". */
const LEAD_IN = /^((?:As|After|Before|From|In|On|Starting|Using|While|With|Within|Without) [^,"“`]+), (.+)$/s;
const FIRST_WORD = /^\p{Lu}\p{Ll}*(?=[ ,]|$)/u;

export const gherkin: ExportFormat = {
  name: 'gherkin',
  suffix: '.feature',
  comment: '#',
  render({ title, cases }) {
    const sections = groupBy(cases, ({ section }) => section);
    // A scenario after a rule belongs to it, so those of no section come first.
    const loose = sections.get('')?.flatMap(scenario) ?? [];
    const rules = [...sections].flatMap(([name, own]) =>
      name ? ['', `Rule: ${cellText(name)}`, ...indented(own.flatMap(scenario))] : [],
    );
    return `${[`Feature: ${cellText(title)}`, ...indented([...loose, ...rules])].map(singleLine).join('\n')}\n`;
  },
};

function scenario(testCase: ExportedCase): string[] {
  const { testData, steps, tags } = testCase;
  const context = testCase.preconditions.filter((text) => text.startsWith(CONTEXT_LABEL));
  const preconditions = testCase.preconditions.filter((text) => !context.includes(text));
  const clauses: Clause[] = [
    ...preconditions.map((text): Clause => ['Given', statement(text)]),
    ...(testData.length > 0 ? [['Given', 'this test data:', dataTable(testData)] satisfies Clause] : []),
    ...steps.flatMap(({ text, expected }): Clause[] => [
      ['When', action(text)],
      ...(expected ? [['Then', statement(expected)] satisfies Clause] : []),
    ]),
    ...finalResults(testCase).map((text): Clause => ['Then', statement(text)]),
  ];
  const body = clauses.flatMap(([keyword, text, table = []], index) => [
    `${keyword === clauses[index - 1]?.[0] ? 'And' : keyword} ${text}`,
    ...indented(table),
  ]);
  return [
    '',
    ...[...provenance(testCase), ...context.map(cellText)].map((line) => `# ${line}`),
    tags.map((tag) => `@${tag.replace(/[@\s]/g, '_')}`).join(' '),
    // Cucumber's JUnit report leaves the tags out.
    `Scenario: ${cellText(testCase.title)} @${testCase.id}`,
    ...indented(body),
  ];
}

/** "Press Save" becomes "you press Save", in the voice of the preconditions. */
function action(text: string): string {
  if (isOrder(text)) return `you ${uncapitalised(text)}`;
  const [, lead, rest = ''] = LEAD_IN.exec(text) ?? [];
  return lead && isOrder(rest) ? `${uncapitalised(lead)}, you ${cellText(rest)}` : statement(text);
}

function isOrder(text: string): boolean {
  const [, word = '', next] = /^(\p{L}\p{Ll}*)(?:$|,| (\S*))/u.exec(text) ?? [];
  return isAction(word) && !isAuxiliary(next ?? '');
}

function uncapitalised(text: string): string {
  return cellText(text).replace(FIRST_WORD, (word) => word.toLowerCase());
}

/** Only a word that cannot be a name loses its capital. */
function statement(text: string): string {
  return cellText(text.replace(OWN_KEYWORD, '')).replace(FIRST_WORD, (word) =>
    word !== 'I' && STOP_WORDS.has(word.toLowerCase()) ? word.toLowerCase() : word,
  );
}

function dataTable(items: string[]): string[] {
  const rows = items.map((item) => {
    const [, name = '', value = item] = /^([^:`]+): (.*)$/s.exec(item) ?? [];
    return [name, value].map((cell) => cellText(cell).replace(/[\\|]/g, '\\$&'));
  });
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(width(column))).join(' | ')} |`);
}
