import { statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { ProofplanError } from '../../core/errors.js';
import { workspacePath } from '../../core/workspace.js';

export interface ReportFile {
  /** As the user typed it, or under the folder that they typed. */
  path: string;
  /** Relative to the workspace. */
  report: string;
  /** Only its folder was named, so it may be no report at all. */
  inFolder: boolean;
  /** Trimmed, if the caller has read it already. */
  text?: string;
}

const REPORTS = '**/*.{xml,json,jsonl,trx,info,lcov}';

/** The files that `--results` names, and those of its folders at any depth, each once. */
export function reportFiles(paths: string[], workspace: string): ReportFile[] {
  const files = new Map<string, ReportFile>();
  for (const given of paths) {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (!stats) throw notFound(`The test report ${given} does not exist.`);
    const inFolder = stats.isDirectory();
    for (const path of inFolder ? filesIn(given) : [given]) {
      const report = workspacePath(workspace, path);
      if (!inFolder || !files.has(report)) files.set(report, { path, report, inFolder });
    }
  }
  return [...files.values()];
}

function filesIn(cwd: string): string[] {
  // A link could lead out of the folder that the caller was allowed to read.
  const names = globSync(REPORTS, {
    cwd,
    followSymbolicLinks: false,
    caseSensitiveMatch: false,
    ignore: '**/node_modules/**',
  });
  if (names.length === 0) throw notFound(`The folder ${cwd} holds no test report.`);
  return names.sort().map((name) => join(cwd, name));
}

function notFound(message: string): ProofplanError {
  return new ProofplanError(
    'RESULTS_NOT_FOUND',
    message,
    'Run the tests with a reporter that writes a file, and pass the file or its folder.',
  );
}
