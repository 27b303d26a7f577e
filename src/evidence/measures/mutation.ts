import { posix } from 'node:path';
import { z } from 'zod';
import { memoise } from '../../core/memoise.js';
import { elementsAt, parseXml, textAt } from '../results/xml.js';
import type { MeasureFormat, Mutant, TestName } from './types.js';

const STATUSES: Record<string, Mutant['status']> = {
  Killed: 'killed',
  KILLED: 'killed',
  Survived: 'survived',
  SURVIVED: 'survived',
  NoCoverage: 'uncovered',
  NO_COVERAGE: 'uncovered',
  Timeout: 'timeout',
  TIMED_OUT: 'timeout',
  MEMORY_ERROR: 'timeout',
};

const position = z.object({ line: z.number() });
const ids = z.array(z.string()).default([]);
const strykerReport = z.object({
  config: z.object({ disableBail: z.unknown().optional() }).optional(),
  files: z.record(
    z.string(),
    z.object({
      source: z.string().optional(),
      mutants: z.array(
        z.object({
          mutatorName: z.string(),
          replacement: z.string().optional(),
          status: z.string(),
          location: z.object({ start: position, end: position }),
          killedBy: ids,
          coveredBy: ids,
        }),
      ),
    }),
  ),
  testFiles: z
    .record(z.string(), z.object({ tests: z.array(z.object({ id: z.string(), name: z.string() })) }))
    .default({}),
});

/** The schema of mutation-testing-elements, which Stryker and other tools write. */
export const stryker: MeasureFormat = {
  mark: /^\{[\s\S]*"mutants"\s*:\s*\[/,
  read(text) {
    const { config, files, testFiles } = strykerReport.parse(JSON.parse(text));
    const tests = new Map(
      Object.entries(testFiles).flatMap(([file, own]) =>
        own.tests.map(({ id, name }): [string, TestName] => [id, { name, file: file || undefined }]),
      ),
    );
    const named = (all: string[]) => all.flatMap((id) => tests.get(id) ?? []);
    const mutants = Object.entries(files).flatMap(([file, own]) =>
      own.mutants.flatMap(({ mutatorName: change, replacement, location, killedBy, coveredBy, status: written }) => {
        const status = STATUSES[written];
        const span = { file, line: location.start.line, endLine: location.end.line };
        return status
          ? { ...span, change, replacement, status, killedBy: named(killedBy), coveredBy: named(coveredBy) }
          : [];
      }),
    );
    const sources = new Map(Object.entries(files).flatMap(([file, { source }]) => (source ? [[file, source]] : [])));
    return { mutants, sources, isFullMatrix: config?.disableBail === true };
  },
};

export const pit: MeasureFormat = {
  mark: /^(?:<[?!][^>]*>\s*)*<mutations\b/,
  read(text) {
    const elements = elementsAt(parseXml(text), 'mutation');
    const named = memoise(pitTestName);
    const mutants = elements.flatMap((element) => {
      const at = (name: string) => textAt(element, name) ?? '';
      const testsAt = (...names: string[]) =>
        [...new Set(names.flatMap((name) => at(name).split('|')))].filter(Boolean).map(named);
      const [line, status] = [Number(at('lineNumber')), STATUSES[element.attributes.status ?? '']];
      if (!at('sourceFile') || !at('lineNumber')) throw new SyntaxError('a mutation has no file or no line');
      if (!status) return [];
      return {
        file: posix.join(...at('mutatedClass').split('.').slice(0, -1), at('sourceFile')),
        line,
        endLine: line,
        change: at('description') || at('mutator').replace(/.*\./, ''),
        status,
        killedBy: testsAt('killingTest', 'killingTests'),
        coveredBy: testsAt('killingTests', 'succeedingTests', 'coveringTests'),
      };
    });
    return { mutants, isFullMatrix: elements.some((one) => elementsAt(one, 'killingTests').length > 0) };
  },
};

/** JUnit 4 gives `a.B.adds(a.B)`, and JUnit 5 `a.B.[engine:…]/[class:a.B]/[nested-class:C]/[method:adds()]`. */
function pitTestName(written: string): TestName {
  const classes = [...written.matchAll(/\[(?:class|nested-class|runner):([^\]]+)\]/g)].map(([, name]) => name);
  const [, method] = /\[(?:method|test|test-template|test-factory):([\w$]+)/.exec(written) ?? [];
  const [, outer, plain] = /^([\w$.]+)\.([\w$]+)/.exec(written) ?? [];
  const [className, title] = method ? [classes.join('$'), method] : [outer, plain];
  return { name: title ? `${className}.${title}` : written, className, title };
}
