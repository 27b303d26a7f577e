import { codeSpan } from '../core/markdown.js';
import { capitalise, oneLine } from '../core/text.js';
import type { FeatureStep, ScenarioRun } from '../evidence/documents/types.js';
import type { Scenario } from '../evidence/requirements/types.js';
import { wholeOf } from './base.js';
import type { Flow, Spec } from './types.js';

type Parts = Pick<Flow, 'given' | 'when' | 'outcomes' | 'data' | 'name'>;

const MOST_NAMED_VALUES = 4;

/** The requirements whose author wrote them as steps: Given, When and Then, a use case, or a Gherkin scenario. */
export function readScenarios({ requirements }: Spec): Flow[] {
  return requirements.flatMap((requirement): Flow[] => {
    const { name, scenario, run, english, row = {} } = requirement;
    if (!scenario) return [];
    const { isSketch, ...steps } = scenario;
    const parts: Parts = run ? partsOf(run) : { ...steps, name, data: otherCells(row, scenario, name) };
    const isTest = parts.outcomes.length > 0 && parts.given.length + parts.when.length > 0;
    const manner = { scripted: true, needsAction: isSketch, foreign: !english };
    return isTest ? [{ kind: 'flow', ...wholeOf(requirement), ...manner, ...parts }] : [];
  });
}

/** The columns of a scenario's row that are none of its steps. */
function otherCells(row: Record<string, string>, scenario: Scenario, name = ''): string[] {
  const used = [name, ...scenario.given, ...scenario.when, ...scenario.outcomes].join('\n');
  return Object.entries(row)
    .filter(([, cell]) => /[\p{L}\p{N}]/u.test(cell) && !used.includes(cell.replace(/\.$/, '')))
    .map(([heading, cell]) => `${heading}: ${cell}`);
}

/** A Then before the last When stays in its place among the steps. */
function partsOf({ name, steps, example }: ScenarioRun): Parts {
  const end = steps.findLastIndex(({ role }) => role !== 'outcome') + 1;
  const acts = steps.findIndex(({ role }) => role !== 'given');
  const start = acts === -1 ? end : acts;
  const withData = steps.filter(({ table, docString }) => table !== undefined || docString !== undefined);
  const worded = (step: FeatureStep): string =>
    withData.includes(step) ? `${step.text.replace(/\s?[:：]$/, '')} (data ${withData.indexOf(step) + 1})` : step.text;
  const values = example?.values ?? [];
  const variant = values
    .filter(([, value]) => !value || !name.includes(value))
    .slice(0, MOST_NAMED_VALUES)
    .map(([key, value]) => `${key}: ${value || 'empty'}`)
    .join(', ');
  return {
    ...(name && { name: variant ? `${name} (${variant})` : name }),
    given: steps.slice(0, start).map(worded),
    when: steps.slice(start, end).map((step) => (step.role === 'outcome' ? `Check: ${worded(step)}` : worded(step))),
    outcomes: steps.slice(end).map(worded),
    data: [
      ...values.map(([key, value]) => `${capitalise(key)}: ${value ? codeSpan(value) : 'empty'}`),
      ...withData.flatMap((step, index) => dataLines(step, `Data ${index + 1}`)),
    ],
  };
}

/** Only the step definition knows whether a table has a header, so every row is given as it is. */
function dataLines({ table = [], docString }: FeatureStep, label: string): string[] {
  const text = docString?.split('\n') ?? [];
  return [
    ...table.map((cells, row) => `${label}, row ${row + 1}: ${codeSpan(cells.map(oneLine).join(' | '))}`),
    ...text.map(
      (line, at) => `${label}${text.length > 1 ? `, line ${at + 1}` : ''}: ${line.trim() ? codeSpan(line) : 'empty'}`,
    ),
  ];
}
