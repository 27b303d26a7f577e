import { type Command, Option } from 'commander';
import { ProofplanError } from '../core/errors.js';
import { SCHEMA_VERSION } from '../core/json.js';
import type { Job } from '../drafting/job.js';
import { installedAgents } from '../drafting/model/agent/presets.js';
import { type ModelOptions, twoDrafters } from '../drafting/model/options.js';
import { unusedKeyHint } from '../drafting/model/providers.js';
import { DraftRejected, describeProblem } from '../drafting/rejected.js';
import { type CommonFlags, printAside, printJson, printText } from './output.js';

export interface DraftingFlags extends CommonFlags, Omit<ModelOptions, 'onProgress'> {
  brief?: boolean;
  draft?: string;
}

export function addDraftingFlags(command: Command): Command {
  return addModelFlags(
    command
      .addOption(new Option('--brief', 'print what an agent needs to draft this, and write nothing').conflicts('draft'))
      .option('--draft <file>', "verify an agent's draft (- for standard input), and write it"),
  )
    .option('--context-size <tokens>', "the model's context; a larger input is drafted in parts", Number)
    .option(
      '--concurrency <calls>',
      'the most calls at a time (default: 4; 2 for an agent; 1 on this machine)',
      Number,
    );
}

export function addModelFlags(command: Command): Command {
  return command
    .option('--agent <name|command>', 'use an installed claude, codex or gemini, or any command (or PROOFPLAN_AGENT)')
    .option('--model <provider/id>', 'use a model of anthropic, openai, google, azure or ollama (or PROOFPLAN_MODEL)')
    .option('--base-url <url>', "the address of the model's API, as for an OpenAI-compatible server")
    .option(
      '--timeout <seconds>',
      'the longest wait for one answer (default: 600; 900 for an agent; 1800 on this machine)',
      Number,
    );
}

/** The model or agent that the flags name, else the environment's. An empty flag names none. */
export function modelOptionsOf(flags: DraftingFlags): ModelOptions {
  const { baseUrl, contextSize, timeout, concurrency } = flags;
  const { model, agent } = namedIn(flags);
  if (baseUrl && flags.model === undefined && !model) {
    throw new ProofplanError('BAD_USAGE', '--base-url is given, but no model.', 'Add --model compatible/<id>.');
  }
  return {
    model,
    agent,
    baseUrl,
    contextSize,
    timeout,
    concurrency,
    onProgress: ({ message }) => printAside([message]),
  };
}

function namedIn({ model, agent, brief, draft }: DraftingFlags): Pick<ModelOptions, 'model' | 'agent'> {
  if (brief || draft !== undefined) {
    if (model || agent) throw twoDrafters(model ? '--model' : '--agent', brief ? '--brief' : '--draft');
    return {};
  }
  if (model !== undefined || agent !== undefined) return { model, agent };
  const { PROOFPLAN_MODEL, PROOFPLAN_AGENT } = process.env;
  if (PROOFPLAN_MODEL?.trim() && PROOFPLAN_AGENT?.trim()) throw twoDrafters('PROOFPLAN_MODEL', 'PROOFPLAN_AGENT');
  return { model: PROOFPLAN_MODEL, agent: PROOFPLAN_AGENT };
}

/** Runs a job as the flags say. Gives no result where it has printed a brief or a draft's problems instead. */
export async function runDrafting<Draft, Result>(
  job: Job<Draft, Result>,
  flags: DraftingFlags,
): Promise<Result | undefined> {
  const options = modelOptionsOf(flags);
  if (flags.brief) {
    const { briefOf, formatBrief } = await import('../drafting/brief.js');
    printText(`${formatBrief({ schemaVersion: SCHEMA_VERSION, ...briefOf(job) })}\n`);
    return undefined;
  }
  const { runJob } = await import('../drafting/run.js');
  try {
    if (flags.draft !== undefined) {
      return await runJob(job, { draft: await (await import('../drafting/accept.js')).readDraft(flags.draft) });
    }
    const result = await runJob(job, options);
    if (!job.idle) offerDrafter(flags);
    return result;
  } catch (error) {
    if (!(error instanceof DraftRejected)) throw error;
    const { problems, message, nextStep } = error;
    if (flags.json) printJson({ schemaVersion: SCHEMA_VERSION, problems });
    else printAside([...problems.map(describeProblem), message, nextStep]);
    process.exitCode = 1;
    return undefined;
  }
}

/** The hint follows the result, which the caller prints, and comes once however many jobs a command runs. */
export function offerDrafter(flags: DraftingFlags): void {
  const { model, agent } = namedIn(flags);
  if ((model ?? agent) === undefined) process.off('beforeExit', hintAtDrafter).once('beforeExit', hintAtDrafter);
}

/** For a user who has named no drafter, and has a better one at hand. */
function hintAtDrafter(): void {
  const [agent] = installedAgents();
  const hint = agent
    ? `Hint: ${agent} is installed, but was not started. For a better draft, run this again with --agent ${agent}.`
    : unusedKeyHint();
  if (hint) printAside([hint]);
}
