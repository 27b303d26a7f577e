import { AstBuilder, compile, Errors, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { type GherkinDocument, IdGenerator, type PickleStep, type Scenario } from '@cucumber/messages';
import { ProofplanError } from '../../../core/errors.js';
import { groupBy } from '../../../core/group-by.js';
import type { Passage } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import { type Content, verbatim } from '../builder.js';
import type { FeatureScenario, FeatureStep } from '../types.js';

const ROLES: Record<string, FeatureStep['role']> = { Context: 'given', Action: 'when', Outcome: 'outcome' };

export function readFeature(saved: string, file: string): Content {
  // Gherkin's keywords end in a plain space, which pasted text often has as a no-break one.
  const text = saved.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  const newId = IdGenerator.incrementing();
  const document = parseGherkin(text, file, newId);
  const { feature } = document;
  if (!feature) return { blocks: [] };
  const lines = text.split('\n');
  const passage = (numbers: number[]): Passage => ({
    quote: oneLine(lines.slice((numbers[0] ?? 1) - 1, numbers.at(-1)).join(' ')),
    source: { file, line: numbers[0], endLine: numbers.at(-1) },
  });
  const runs = groupBy(compile(document, file, newId), ({ astNodeIds }) => astNodeIds[0]);
  const read = (scenario: Scenario, section: string[]): FeatureScenario => {
    const rows = new Map(
      scenario.examples.flatMap(({ tableHeader, tableBody }) =>
        tableBody.map(({ id, cells }) => [
          id,
          cells.map(({ value }, at) => [tableHeader?.cells[at]?.value ?? '', value] as [string, string]),
        ]),
      ),
    );
    return {
      ...passage([scenario, ...scenario.steps].map(({ location }) => location.line)),
      name: scenario.name,
      section: section.filter(Boolean),
      tags: scenario.tags.map(({ name }) => name.slice(1)),
      runs: (runs.get(scenario.id) ?? []).map(({ name, tags, steps, location, astNodeIds: [, row = ''] }) => ({
        name,
        tags: tags.map((tag) => tag.name.slice(1)),
        steps: stepsOf(steps, steps.length - scenario.steps.length),
        example: rows.has(row) ? { ...passage([location?.line ?? 1]), values: rows.get(row) ?? [] } : undefined,
      })),
    };
  };
  const scenarios = feature.children.flatMap(({ scenario, rule }) => [
    ...(scenario ? [read(scenario, [feature.name])] : []),
    ...(rule?.children ?? []).flatMap((child) =>
      child.scenario ? [read(child.scenario, [feature.name, rule?.name ?? ''])] : [],
    ),
  ]);
  return {
    title: feature.name || undefined,
    blocks: verbatim(text, file, 'gherkin'),
    feature: { language: feature.language, scenarios },
  };
}

export function parseGherkin(text: string, file: string, newId: IdGenerator.NewId): GherkinDocument {
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text);
  } catch (thrown) {
    if (!(thrown instanceof Errors.GherkinException)) throw thrown;
    const [first = thrown] = thrown.errors ?? [];
    const line = first instanceof Errors.GherkinException ? first.location.line : 1;
    const cause = first.message
      .replace(/^\(.*?\): /, '')
      .replace(/^expected: .*?, got (.*)/s, '$1 is not expected here');
    throw new ProofplanError(
      'BAD_SYNTAX',
      `${file}:${line} is not valid Gherkin: ${cause.replace(/, expected: .*/, '')}.`,
      'Correct that line. A file that is not in English begins with a line such as "# language: fr".',
    );
  }
}

/** A background only sets the scene. `*` continues the step before it, and acts where it comes first with no When after it. */
function stepsOf(steps: readonly PickleStep[], background: number): FeatureStep[] {
  let role: FeatureStep['role'] = steps.slice(background).some(({ type }) => type === 'Action') ? 'given' : 'when';
  return steps.map(({ type, text, argument }, index) => {
    if (index >= background) role = ROLES[type ?? ''] ?? role;
    return {
      role: index < background ? 'given' : role,
      text,
      table: argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value)),
      docString: argument?.docString?.content,
    };
  });
}
