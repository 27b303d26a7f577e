import { z } from 'zod';
import { PRIORITIES } from '../priority.js';
import { CASE_ROLES, REQUIREMENT_ROLES } from '../sheets/roles.js';

export type Config = z.output<ReturnType<typeof configSchema>>;

/** A function, so that a workspace without the file never builds the validator. schemas/ holds its published form. */
export function configSchema() {
  const path = z.string().trim().min(1);
  const paths = z.union([path, z.array(path).min(1)], 'Give a path, or a list of paths');
  const percent = z.number().min(0).max(100);
  const section = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();
  const each = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) =>
    Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
  const column = z.string().trim().min(1);
  return section({
    $schema: z.string(),
    specs: z.record(z.string(), paths).describe('Each feature, with the documents or folders that specify it.'),
    plans: path.describe('The folder that holds the plans. Default: plans.'),
    results: paths.describe('Where the test runner writes its reports: files, or folders of them.'),
    minCoverage: percent.describe('`check` fails if a smaller percentage of requirements have a case.'),
    minPassed: percent.describe('`check` fails if a smaller percentage of requirements passed all their cases.'),
    release: section({
      ...each(
        ['failed', 'blocked', 'skipped', 'stale', 'notRun', 'flaky', 'uncovered', 'blockingQuestion'],
        z.array(z.enum(PRIORITIES)).describe('The priorities at which this is NO-GO.'),
      ),
      outdatedPlan: z.boolean().describe('Whether a plan that no longer fits its spec is NO-GO.'),
    }).describe('The criteria of `release`.'),
    columns: section({
      requirements: section(each(REQUIREMENT_ROLES, column)).describe('In sheets of requirements.'),
      cases: section(each(CASE_ROLES, column)).describe('In sheets that `import` reads.'),
    }).describe("The names of a sheet's columns, by what they hold."),
    topics: path.describe("A folder of the team's own topics, as YAML files."),
  }).meta({ title: 'proofplan.config.json', description: "A project's defaults. Paths are relative to this file." });
}
