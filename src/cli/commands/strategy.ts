import { type Command, Option } from 'commander';
import { ProofplanError } from '../../core/errors.js';
import { SCHEMA_VERSION } from '../../core/json.js';
import { drafterName } from '../../drafting/model/options.js';
import type { StrategyOptions } from '../../planners/strategy/gather.js';
import type { StrategyResult } from '../../planners/strategy/types.js';
import { addDraftingFlags, type DraftingFlags, modelOptionsOf, offerDrafter, runDrafting } from '../drafting.js';
import { collect } from '../lists.js';
import { addCommand, printAside, printJson, printLines } from '../output.js';

interface StrategyFlags extends DraftingFlags {
  spec?: string[];
  base?: string;
  results?: string[];
  all?: boolean;
  why?: string;
  dismiss?: string;
  reason?: string;
}

export function strategyCommand(program: Command): void {
  const command = addCommand(program, 'strategy', 'Decide which tests to keep, add, update, merge and delete', [
    'proofplan strategy',
    'proofplan strategy src/billing --spec docs/refunds.md',
    'proofplan strategy --base main --results junit.xml',
    'proofplan strategy --why D1',
  ])
    .argument('[path...]', 'source or test files and folders (default: the whole workspace)')
    .option('--spec <doc>', 'a document or folder whose requirements need proof; may be repeated', collect)
    .option('--base <ref>', 'only what has changed since this branch or commit')
    .option('--results <file>', 'a test, coverage or mutation report, or a folder of them; may be repeated', collect)
    .option('--all', 'write out every decision but the KEEPs, not only the first')
    .option('--why <key>', 'give the grounds of one decision or risk: the path from test to code, and the assertion')
    .addOption(
      new Option('--dismiss <key>', 'set a decision aside until its code changes').conflicts([
        'why',
        'brief',
        'draft',
        'model',
      ]),
    )
    .option('--reason <text>', 'why the decision is dismissed');
  addDraftingFlags(command).action(async (paths: string[], flags: StrategyFlags) => {
    const { dismiss, reason } = flags;
    const options = { ...flags, specs: flags.spec };
    if (dismiss !== undefined) {
      const { dismissDecision } = await import('../../planners/strategy/job.js');
      const done = await dismissDecision(dismiss, { ...options, paths, reason: reason ?? '' });
      if (flags.json) return printJson({ schemaVersion: SCHEMA_VERSION, ...done });
      return printLines([
        `Dismissed the ${done.action} for ${done.subject} until its code changes. Commit ${done.file}.`,
      ]);
    }
    if (reason !== undefined)
      throw new ProofplanError('BAD_USAGE', '--reason belongs to a dismissal.', 'Add --dismiss KEY.');
    const finished = await drafted(paths, options, flags);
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

async function drafted(
  paths: string[],
  options: StrategyOptions,
  flags: DraftingFlags,
): Promise<StrategyResult | undefined> {
  if (flags.brief || flags.draft !== undefined || drafterName(modelOptionsOf(flags)))
    return runDrafting(await (await import('../../planners/strategy/job.js')).strategyJob(paths, options), flags);
  const result = await (await import('../../planners/strategy/cached.js')).builtInStrategy(paths, options);
  if (result.verdict !== 'BLOCKED') offerDrafter(flags);
  return result;
}
