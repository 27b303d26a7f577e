import { z } from 'zod';
import type { ReportedTest, ResultFormat, Verdict } from '../types.js';

const Tags = z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).nullish();
const Step = z.object({
  name: z.string().nullish(),
  output: z.array(z.string()).nullish(),
  result: z
    .object({ status: z.string().toLowerCase(), error_message: z.union([z.string(), z.array(z.string())]).nullish() })
    .nullish(),
});
const Steps = z.array(Step).nullish();
const Element = z.object({
  type: z.string().nullish(),
  name: z.string().default(''),
  line: z.number().nullish(),
  tags: Tags,
  before: Steps,
  steps: z.array(Step.extend({ before: Steps, after: Steps })).nullish(),
  after: Steps,
});
const Feature = z.object({
  name: z.string().default(''),
  uri: z.string().nullish(),
  tags: Tags,
  elements: z.array(Element).nullish(),
});
const Signature = z.union([
  z.object({ elements: z.array(z.unknown()) }),
  z.object({ uri: z.string(), keyword: z.string() }),
]);

export const cucumber: ResultFormat = {
  name: 'Cucumber JSON',
  read(content) {
    if (content.syntax !== 'json' || !isCucumber(content.value)) return undefined;
    return z.array(Feature).parse(content.value).flatMap(readFeature);
  },
};

/** A run without a scenario writes an empty list. */
export function isCucumber(value: unknown): boolean {
  return Array.isArray(value) && (value.length === 0 || Signature.safeParse(value[0]).success);
}

function readFeature({ name, uri, tags, elements }: z.infer<typeof Feature>): ReportedTest[] {
  return (elements ?? []).flatMap((element, index, all) => {
    if (element.type === 'background') return [];
    // Cucumber-JVM and Ruby write the background as an element of its own before each scenario.
    const previous = all[index - 1];
    const steps = [...(previous?.type === 'background' ? stepsOf(previous) : []), ...stepsOf(element)];
    return {
      name: [name, element.name].filter(Boolean).join(' > '),
      file: uri?.replace(/^(?:file|classpath):/, ''),
      line: element.line ?? undefined,
      ...verdictOf(steps),
      labels: [element.name, name, ...(tags ?? []), ...(element.tags ?? [])],
      output: steps.flatMap(({ output }) => output ?? []).join('\n'),
    };
  });
}

function stepsOf({ before, steps, after }: z.infer<typeof Element>): z.infer<typeof Step>[] {
  const own = (steps ?? []).flatMap((step) => [...(step.before ?? []), step, ...(step.after ?? [])]);
  return [...(before ?? []), ...own, ...(after ?? [])];
}

/** An undefined, pending or ambiguous step fails its scenario, as it does Cucumber's own run. */
function verdictOf(steps: z.infer<typeof Step>[]): Verdict {
  const statuses = steps.map(({ result }) => result?.status ?? 'skipped');
  const failed = steps[statuses.findIndex((status) => status !== 'passed' && status !== 'skipped')];
  if (failed) {
    const error = [failed.result?.error_message ?? []].flat().join('\n');
    return { outcome: 'fail', message: error || `The step “${failed.name ?? 'hook'}” is ${failed.result?.status}.` };
  }
  // A hook has no name. A scenario with nothing but hooks checked nothing.
  return { outcome: statuses.includes('skipped') || !steps.some(({ name }) => name) ? 'skipped' : 'pass' };
}
