import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ZodError } from 'zod';
import { ProofplanError } from '../../core/errors.js';
import { memoise } from '../../core/memoise.js';
import { readText } from '../../core/read-text.js';
import { maskSecrets } from '../../core/secrets.js';
import { listed } from '../../core/text.js';
import { workspacePath } from '../../core/workspace.js';
import { caseIdsIn } from './case-ids.js';
import type { ReportFile } from './files.js';
import { FORMATS } from './formats/index.js';
import { timeOf } from './time.js';
import type { ReportContent, ReportedTest, TestResult } from './types.js';
import { parseXml } from './xml.js';

const LCOV = /^(?:TN|SF):/;
const GO_EVENT = /^\{"(?:Time|Action|ImportPath)":/m;

export interface ReadReports<File = ReportFile> {
  results: TestResult[];
  /** The files that held any, and when each says that its run began. */
  reports: (File & { ranAt?: string })[];
  /** The files of a folder that are in no known format. */
  ignored: ReportFile[];
}

/** Reads test reports, each recognised by its content. */
export function readReportFiles<File extends ReportFile>(files: File[], workspace: string): ReadReports<File> {
  const read = files.map((file) => {
    const { tests, ranAt } = readReport(file, file.text ?? readText(file.path).trim()) ?? {};
    return { file: { ...file, ranAt }, tests };
  });
  const locate = memoise((file: string) => localPath(file, workspace));
  return {
    results: read.flatMap(({ file, tests = [] }) => tests.map((test) => resultOf(test, file.report, locate))),
    reports: read.filter(({ tests }) => tests).map(({ file }) => file),
    ignored: read.filter(({ tests }) => !tests).map(({ file }) => file),
  };
}

function resultOf(test: ReportedTest, report: string, locate: (file: string) => string): TestResult {
  const labels = [...new Set(test.labels.filter(Boolean))];
  return {
    ...test,
    report,
    file: test.file && locate(test.file),
    message: maskSecrets(stripVTControlCharacters(test.message ?? '')).trim() || undefined,
    output: stripVTControlCharacters(test.output ?? '').trim() || undefined,
    caseIds: caseIdsIn(labels),
    labels,
  };
}

/** Gives nothing for a file of a folder that is no report. A damaged one is refused there too: it may hold a failure. */
function readReport(
  { path, inFolder }: ReportFile,
  text: string,
): { tests: ReportedTest[]; ranAt?: string } | undefined {
  if (!text) throw badReport(path, 'is empty');
  try {
    const content = contentOf(text);
    for (const format of FORMATS) {
      const tests = content && format.read(content);
      if (tests) return { tests, ranAt: timeOf(format.startOf?.(content)) };
    }
  } catch (error) {
    if (error instanceof SyntaxError) throw badReport(path, `is cut short or damaged: ${error.message}`);
    if (!(error instanceof ZodError)) throw error;
    throw badReport(path, `is damaged at ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
  }
  if (inFolder) return undefined;
  throw badReport(path, LCOV.test(text) ? 'holds coverage, not the results of tests' : 'is in no known format');
}

function contentOf(text: string): ReportContent | undefined {
  if (text.startsWith('<')) return { syntax: 'xml', root: parseXml(text) };
  // Go's own messages stand between the events where its standard error was saved too.
  if (GO_EVENT.test(text)) {
    const lines = text.split('\n').filter((line) => line.startsWith('{'));
    return { syntax: 'json-lines', values: lines.map((line) => JSON.parse(line)) };
  }
  return /^[[{]/.test(text) ? { syntax: 'json', value: JSON.parse(text) } : undefined;
}

function badReport(path: string, fault: string): ProofplanError {
  const formats = FORMATS.map(({ name }) => name);
  return new ProofplanError(
    'BAD_RESULTS',
    `The test report ${path} ${fault}.`,
    `Let the test run finish, with a reporter that writes ${listed(formats, 'or')} to a file.`,
  );
}

// A report may come from another machine, whose checkout lay elsewhere: the longest tail that exists here is the file.
function localPath(file: string, workspace: string): string {
  const portable = file.replaceAll('\\', '/');
  if (!isAbsolute(portable) && !/^[a-z]:\//i.test(portable)) return portable;
  const own = workspacePath(workspace, portable);
  if (isAbsolute(portable) && !own.startsWith('../')) return own;
  const parts = portable.split('/').filter(Boolean);
  const tails = parts.map((_, first) => parts.slice(first).join('/'));
  return tails.find((tail) => existsSync(join(workspace, tail))) ?? portable;
}
