import { posix } from 'node:path';
import { z } from 'zod';
import { memoise } from '../../core/memoise.js';
import { elementsAt, parseXml } from '../results/xml.js';
import type { FileCoverage, MeasureFormat, Measures, TestName } from './types.js';

type Row = [file: string, line: number, ran: boolean];

const LCOV_LINE = /^DA:(\d+),(-?\d+(?:\.\d+)?(?:e\+?\d+)?)(?:,|$)/i;
const GO_BLOCK = /^(.+):(\d{1,7})\.\d+,(\d{1,7})\.\d+ \d+ (\d+)$/;

/** A line ran if any of its records, from several tests or shards, says so. */
function fromRows(rows: Row[]): Measures {
  const files = new Map<string, FileCoverage>();
  for (const [file, line, ran] of rows) {
    const own = files.get(file) ?? { file, lines: new Map() };
    own.lines.set(line, ran || own.lines.get(line) === true);
    files.set(file, own);
  }
  return { coverage: [...files.values()] };
}

function linesIn(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

export const lcov: MeasureFormat = {
  mark: /^(?:TN|SF):/,
  read(text) {
    let file: string | undefined;
    const rows = linesIn(text).flatMap((row, at): Row[] => {
      if (row === 'end_of_record') file = undefined;
      if (row.startsWith('SF:')) file = row.slice('SF:'.length);
      if (!row.startsWith('DA:')) return [];
      const [, line, hits] = LCOV_LINE.exec(row) ?? [];
      if (!file || !line) throw new SyntaxError(`line ${at + 1} cannot be read`);
      return [[file, Number(line), Number(hits) > 0]];
    });
    if (file) throw new SyntaxError(`it ends inside the record of ${file}`);
    return fromRows(rows);
  },
};

export const goProfile: MeasureFormat = {
  mark: /^mode: (?:set|count|atomic)\b/,
  read: (text) =>
    fromRows(
      linesIn(text).flatMap((row, at) => {
        if (!row || row.startsWith('mode:')) return [];
        const [, file, first, last, hits] = GO_BLOCK.exec(row) ?? [];
        if (!file) throw new SyntaxError(`line ${at + 1} cannot be read`);
        const length = Number(last) - Number(first) + 1;
        return Array.from({ length }, (_, more): Row => [file, Number(first) + more, Number(hits) > 0]);
      }),
    ),
};

export const cobertura: MeasureFormat = {
  mark: /^(?:<[?!][^>]*>\s*)*<coverage\b[^>]*\bline-rate=/,
  read(text) {
    const root = parseXml(text);
    const [source, other] = elementsAt(root, 'sources', 'source').map((one) => one.text.trim());
    return fromRows(
      elementsAt(root, 'packages', 'package', 'classes', 'class').flatMap((type) => {
        const file = posix.join(source && !other ? source : '', type.attributes.filename ?? '');
        return elementsAt(type, 'lines', 'line').map(
          ({ attributes: { number, hits } }): Row => [file, Number(number), Number(hits) > 0],
        );
      }),
    );
  },
};

export const jacoco: MeasureFormat = {
  mark: /^(?:<[?!][^>]*>\s*)*<report\b[^>]*>\s*<(?:sessioninfo|group|package)\b/,
  read(text) {
    const groups = [parseXml(text)];
    for (const group of groups) groups.push(...elementsAt(group, 'group'));
    return fromRows(
      groups
        .flatMap((group) => elementsAt(group, 'package'))
        .flatMap((folder) =>
          elementsAt(folder, 'sourcefile').flatMap((source) => {
            const file = posix.join(folder.attributes.name ?? '', source.attributes.name ?? '');
            return elementsAt(source, 'line').map(
              ({ attributes: { nr, ci } }): Row => [file, Number(nr), Number(ci) > 0],
            );
          }),
        ),
    );
  },
};

const pythonReport = z.object({
  files: z.record(
    z.string(),
    z.object({
      executed_lines: z.array(z.number()),
      missing_lines: z.array(z.number()),
      contexts: z.record(z.string(), z.array(z.string())).default({}),
    }),
  ),
});

export const coveragePy: MeasureFormat = {
  mark: /^\{[\s\S]{0,2000}"executed_lines"\s*:/,
  read(text) {
    const named = memoise(contextName);
    const coverage = Object.entries(pythonReport.parse(JSON.parse(text)).files).map(([file, measured]) => {
      const { executed_lines: ran, missing_lines: missed, contexts } = measured;
      // The empty context is all that ran outside a test, and fixtures run in `|setup` and `|teardown`.
      const testsOf = (all: string[]) => all.filter((one) => one && !/\|(?:setup|teardown)$/.test(one)).map(named);
      return {
        file,
        lines: new Map([...ran.map((line) => [line, true] as const), ...missed.map((line) => [line, false] as const)]),
        testsByLine: new Map(Object.entries(contexts).map(([line, all]) => [Number(line), testsOf(all)])),
      };
    });
    return { coverage };
  },
};

/** pytest-cov gives `tests/test_a.py::TestA::test_b[1]|run`, and `dynamic_context` gives `test_a.TestA.test_b`. */
function contextName(context: string): TestName {
  const name = context.replace(/\|run$/, '');
  if (name.includes('::')) return { name, title: name };
  const [, className, title = name] = /^(.*)\.(.*)$/.exec(name) ?? [];
  return { name, title, className };
}
