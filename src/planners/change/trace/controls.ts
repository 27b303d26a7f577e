import type { Step } from '../../../evidence/code/types.js';
import { labelAt } from './labels.js';
import type { Graph } from './types.js';

const BINDS_EVENT = /\bon(?:Click|Press|Change)=|@(?:click|change)[\w.]*=|\bon:?(?:click|change)=/;

/** The label of the nearest element on the path whose handler is the next link. */
export function controlOn(path: Step[], { linesOf, labels }: Graph): string | undefined {
  const binding = path.findLast(({ file, line }) => BINDS_EVENT.test(linesOf(file)[line - 1] ?? ''));
  return binding && labelAt(linesOf(binding.file), binding.line, labels);
}
