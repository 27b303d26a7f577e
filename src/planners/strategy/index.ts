import { drafterName } from '../../drafting/model/options.js';
import { type DrafterOptions, runJob } from '../../drafting/run.js';
import { builtInStrategy } from './cached.js';
import type { StrategyOptions } from './gather.js';
import type { StrategyResult } from './types.js';

/** Decides which tests to keep, add, update, merge and delete. Runs nothing and writes nothing. */
export async function strategy(
  paths: string[] = [],
  options: StrategyOptions & DrafterOptions = {},
): Promise<StrategyResult> {
  if (options.draft === undefined && !drafterName(options)) return builtInStrategy(paths, options);
  return runJob(await (await import('./job.js')).strategyJob(paths, options), options);
}
