import type { Command } from 'commander';
import { SCHEMA_VERSION } from '../../core/json.js';
import type { CheckOptions } from '../../publish/check/index.js';
import { ALLOW_FLAG, addCommand, type CommonFlags, printAside, printJson, printLines } from '../output.js';

export function checkCommand(program: Command): void {
  addCommand(program, 'check', 'Fail if a plan no longer fits its spec, or a test of one of its cases failed', [
    'proofplan check',
    'proofplan check --results junit.xml --min-coverage 90',
    'proofplan check --accept login-TC-004',
  ])
    .option('--results <files...>', 'test reports, findings files or folders of them, to put on the cases')
    .option(
      '--accept <cases...>',
      'record that stale or orphaned cases were reviewed: their ids, a requirement, or the place of a change',
    )
    .option('--feature <name>', 'check this feature only')
    .option('--out <dir>', 'the folder that stands in for plans/')
    .option('--min-coverage <percent>', 'fail if fewer requirements have a case', percentage)
    .option('--min-passed <percent>', 'fail if fewer requirements passed all their cases', percentage)
    .option(...ALLOW_FLAG)
    .action(async ({ json, ...options }: CommonFlags & CheckOptions) => {
      const { check } = await import('../../publish/check/index.js');
      const { annotations, summariseCheck } = await import('../../publish/check/report.js');
      const { notices, ...result } = await check(options);
      printAside(notices);
      if (json) printJson({ schemaVersion: SCHEMA_VERSION, ...result });
      else printLines(summariseCheck(result));
      // The runner reads commands from both streams.
      if (process.env.GITHUB_ACTIONS === 'true') (json ? printAside : printLines)(annotations(result.problems));
      if (!result.ok) process.exitCode = 1;
    });
}

function percentage(typed: string): number {
  return Number(typed.replace(/%$/, '') || Number.NaN);
}
