import { setTimeout as sleep } from 'node:timers/promises';
import { ProofplanError } from '../../../core/errors.js';
import { type Channel, type Prompt, type Reply, tooLarge } from '../channel.js';
import type { ModelOptions } from '../options.js';
import { explainFault, redact } from './faults.js';
import { readSettings, type Settings } from './settings.js';
import { Terms } from './terms.js';
import { type Answered, openTransport } from './transport.js';

const LONGEST_WAIT = 120;
// Prose and JSON have about four characters a token. No context is so small that a cut prompt counts under 1,000.
const CUT_PROMPT = { charactersPerToken: 6, leastTokens: 1000 };

/** A model's API. */
export function openService(name: string, options: ModelOptions): Channel {
  const settings = readSettings(name, options);
  const { provider, id, baseUrl, contextSize, timeout, concurrency } = settings;
  const transport = openTransport(settings);
  const terms = new Terms(settings);
  const told = new Set<string>();

  async function send(prompt: Prompt, report: (message: string) => void, retried = 0): Promise<Reply> {
    const tell = (message: string) => told.size < told.add(message).size && report(message);
    const request = terms.requestFor(prompt);
    try {
      const answered = await transport.send(request);
      for (const warning of answered.warnings) tell(`Warning for ${name}: ${redact(warning, settings)}.`);
      return { ...answered, fault: faultOf(prompt, answered, settings) };
    } catch (thrown) {
      const fault = explainFault(thrown as Error, settings);
      const { error, retries, retryAfter: wait = 2 ** (retried + 1) } = fault;
      const concession = terms.concede(request, fault);
      if (concession) {
        tell(`${name} refused ${concession} (${redact((thrown as Error).message, settings)}).`);
        return send(prompt, report, retried);
      }
      if (retried >= retries) throw error;
      if (wait > LONGEST_WAIT) {
        throw new ProofplanError(error.code, `${error.message} It asks for a wait of ${wait} s.`, error.nextStep);
      }
      report(`${error.message} Trying again in ${wait} s.`);
      await sleep(wait * 1000);
      return send(prompt, report, retried + 1);
    }
  }

  const identity = [provider.name, id, baseUrl];
  return { name, identity, contextSize, timeout, concurrency, send, close: transport.close };
}

function faultOf({ system, user }: Prompt, answered: Answered, settings: Settings): ProofplanError | undefined {
  const { text, finishReason, inputTokens } = answered;
  const { name, provider } = settings;
  if (finishReason === 'content-filter') {
    return new ProofplanError(
      'MODEL_REFUSED',
      `${name} refused to answer${text ? ` (${redact(text, settings)})` : ''}.`,
      'Choose another model, or leave out --model to use the built-in drafter.',
    );
  }
  const leastTokens = (system.length + user.length) / CUT_PROMPT.charactersPerToken;
  if (provider.cutsPrompts && inputTokens >= CUT_PROMPT.leastTokens && inputTokens < leastTokens) {
    return tooLarge(name, `read only ${inputTokens} tokens of the brief`, provider.cutsPrompts);
  }
  return finishReason === 'length' ? tooLarge(name, 'ran out of tokens before its answer ended') : undefined;
}
