import type { Command } from 'commander';
import { SCHEMA_VERSION } from '../../core/json.js';
import { addDraftingFlags, type DraftingFlags, runDrafting } from '../drafting.js';
import { addCommand, printAside, printJson, printLines } from '../output.js';

interface StrategyFlags extends DraftingFlags {
  spec?: string[];
  base?: string;
  results?: string[];
  all?: boolean;
}

export function strategyCommand(program: Command): void {
  const collect = (path: string, earlier: string[] = []) => [...earlier, path];
  const command = addCommand(program, 'strategy', 'Decide which tests to keep, add, update, merge and delete', [
    'proofplan strategy',
    'proofplan strategy src/billing --spec docs/refunds.md',
    'proofplan strategy --base main --results junit.xml',
  ])
    .argument('[path...]', 'source or test files and folders (default: the whole workspace)')
    .option('--spec <doc>', 'a document or folder whose requirements need proof; may be repeated', collect)
    .option('--base <ref>', 'only what has changed since this branch or commit')
    .option('--results <file>', 'a test report, an lcov report or a folder of them; may be repeated', collect)
    .option('--all', 'write out every decision but the KEEPs, not only the first');
  addDraftingFlags(command).action(async (paths: string[], flags: StrategyFlags) => {
    const { strategyJob } = await import('../../planners/strategy/job.js');
    const finished = await runDrafting(await strategyJob(paths, { ...flags, specs: flags.spec }), flags);
    if (!finished) return;
    const { notices, ...result } = finished;
    printAside(notices);
    if (flags.json) printJson({ schemaVersion: SCHEMA_VERSION, ...result });
    else
      printLines(
        (await import('../../planners/strategy/report/index.js')).renderStrategy(finished, flags.all ?? false),
      );
  });
}
