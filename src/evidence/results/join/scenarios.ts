import { compile } from '@cucumber/gherkin';
import { type GherkinDocument, IdGenerator, type Scenario } from '@cucumber/messages';
import { ProofplanError } from '../../../core/errors.js';
import { parseGherkin } from '../../documents/formats/gherkin.js';
import { caseIdsIn } from '../case-ids.js';
import { cucumber, featurePlace } from './namings.js';
import type { Declared } from './types.js';

/** Each scenario of a feature file, and each row of an outline, as Cucumber's JUnit report names it. */
export function declaredScenarios(file: string, text: string): Declared[] {
  const newId = IdGenerator.incrementing();
  const document = parsed(text, file, newId);
  const feature = document?.feature;
  if (!feature) return [];
  const paths = new Map(
    feature.children.flatMap(({ scenario, rule }) =>
      (rule?.children ?? [{ scenario }]).flatMap((child) =>
        child.scenario ? pathsOf(child.scenario, rule?.name) : [],
      ),
    ),
  );
  return compile(document, file, newId).map(({ name, tags, location, astNodeIds }) => {
    const path = paths.get(astNodeIds.at(-1) ?? '') ?? '';
    const labels = [name, feature.name, ...tags.map((tag) => tag.name)];
    const line = location?.line ?? 1;
    return {
      ...{ file, line, endLine: line, title: name, labels, caseIds: caseIdsIn(labels), mentions: [] },
      framework: 'cucumber',
      naming: cucumber,
      place: featurePlace(feature.name),
      names: [[path], [`${path}: ${name}`]],
    };
  });
}

/** By the id of the scenario, or of each of its rows. */
function pathsOf({ id, name, examples }: Scenario, rule = ''): [string, string][] {
  const path = (...more: string[]) => [rule, name, ...more].filter(Boolean).join(' - ');
  const rows = examples.flatMap((table, tableIndex) =>
    table.tableBody.map((row, index): [string, string] => [
      row.id,
      path(table.name, `#${tableIndex + 1}.${index + 1}`),
    ]),
  );
  return [[id, path()], ...rows];
}

/** Cucumber cannot have run a file that does not parse. */
function parsed(text: string, file: string, newId: IdGenerator.NewId): GherkinDocument | undefined {
  try {
    return parseGherkin(text, file, newId);
  } catch (error) {
    if (error instanceof ProofplanError) return undefined;
    throw error;
  }
}
