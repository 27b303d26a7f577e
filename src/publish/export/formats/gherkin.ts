import { groupBy } from '../../../core/group-by.js';
import { STOP_WORDS } from '../../../language/stop-words.js';
import { isAction, isAuxiliary } from '../../../language/verbs.js';
import { CONTEXT_LABEL } from '../../../store/cases/types.js';
import { cellText, provenance } from '../cells.js';
import { indented, singleLine } from '../code.js';
import { revisionNote } from '../details.js';
import { byStep, resultsOf } from '../script.js';
import type { ExportedCase, ExportFormat } from '../types.js';

type Clause = [keyword: 'Given' | 'When' | 'Then', text: string, table?: string[]];

export const TEST_DATA_STEP = 'this test data:';
const OWN_KEYWORD = /^(Given|When|Then|And|But) /;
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
  const { testData, steps, tags, priority } = testCase;
  const context = testCase.preconditions.filter((text) => text.startsWith(CONTEXT_LABEL));
  const preconditions = testCase.preconditions.filter((text) => !context.includes(text));
  const notes = [
    { name: 'Requirements', items: [testCase.references.join(', ')].filter(Boolean) },
    { name: 'Type', items: testCase.type === 'Functional' ? [] : [testCase.type] },
    ...testCase.details,
  ].flatMap(({ name, items }) => items.map((item) => `${name}: ${cellText(item)}`));
  const sources = [...provenance(testCase), ...context.map(cellText)];
  // An import reads only the notes, which follow an empty comment.
  const comments = [...sources, ...(sources.length > 0 ? [''] : []), ...notes, revisionNote(testCase)];
  const results = byStep(resultsOf(testCase), Math.max(1, steps.length), 'last');
  const outcomes = (index: number) => results[index]?.map((text): Clause => ['Then', statement(text)]) ?? [];
  let role: Clause[0] = 'When';
  const clauses: Clause[] = [
    ...preconditions.map((text): Clause => ['Given', statement(text)]),
    ...(testData.length > 0 ? [['Given', TEST_DATA_STEP, dataTable(testData)] satisfies Clause] : []),
    ...steps.flatMap(({ text }, index): Clause[] => {
      const keyword = OWN_KEYWORD.exec(text)?.[1] ?? 'When';
      if (keyword !== 'And' && keyword !== 'But') role = keyword as Clause[0];
      return [[role, action(text)], ...outcomes(index)];
    }),
    ...(steps.length === 0 ? outcomes(0) : []),
  ];
  const body = clauses.flatMap(([keyword, text, table = []], index) => [
    `${keyword === clauses[index - 1]?.[0] ? 'And' : keyword} ${text}`,
    ...indented(table),
  ]);
  return [
    '',
    ...comments.map((line) => `# ${line}`.trim()),
    [...(tags.includes(priority) ? [] : [priority]), ...tags].map((tag) => `@${tag.replace(/[@\s]/g, '_')}`).join(' '),
    // Cucumber's JUnit report leaves the tags out.
    `Scenario: ${cellText(testCase.title)} @${testCase.id}`,
    ...indented(body),
  ];
}

/** "Press Save" becomes "you press Save", in the voice of the preconditions. A step that came from Gherkin has no capital, and stays. */
function action(text: string): string {
  const [, word, next = ''] = /^(\p{Lu}\p{Ll}*)(?:$|,| (\S*))/u.exec(text) ?? [];
  const isOrder = word && isAction(word) && !isAuxiliary(next);
  if (isOrder) return `you ${cellText(text).replace(word, word.toLowerCase())}`;
  return word ? statement(text) : cellText(text);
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
