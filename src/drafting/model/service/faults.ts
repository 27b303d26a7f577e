// What a failed call means, and how often it may be repeated.
import { APICallError } from 'ai';
import { ProofplanError } from '../../../core/errors.js';
import { oneLine } from '../../../core/text.js';
import { LONG_PROMPT, TOO_LARGE } from '../channel.js';
import { keyVariableOf } from '../providers.js';
import type { Settings } from './settings.js';

export interface Fault {
  error: ProofplanError;
  /** 0 if no answer began. */
  status: number;
  /** The answer's body, or the network's error. */
  text: string;
  retries: number;
  /** The wait that the server asked for, in seconds. */
  retryAfter?: number;
}

/** `what` follows the model's name. */
type Kind = readonly [code: string, what: string, nextStep: string, retries?: number];

const BAD_KEY = /API_KEY_INVALID|API key not valid/i;
const NO_CREDIT =
  /insufficient_quota|credit balance|specified API usage limits|spend(?:ing)?[ _](?:limit|cap)|billing_hard_limit/i;
const NOBODY_THERE = /ECONNREFUSED|ENOTFOUND|certificate|SSL|bad port/i;
const GOOGLE_DELAY = /"retryDelay":\s*"([\d.]+)s"/;

const RESUME = 'Run the command again later; finished calls are not repeated.';
const CHECK_ADDRESS = "Check the model's id, and that the base URL is the root of its API, which often ends in /v1.";
const CHECK_NETWORK = 'Check the network and the base URL, and that the server runs.';
const CHECK_BILLING = "Check the account's billing and limits; finished calls are not repeated.";
const WAIT_LONGER = 'Raise --timeout, or lower --context-size so that each part is smaller.';

/** The SDK's error is not kept as the cause, since it holds the address and the headers. */
export function explainFault(thrown: Error, settings: Settings): Fault {
  const { name, timeout } = settings;
  const call = APICallError.isInstance(thrown) ? thrown : undefined;
  const [status, text] = [call?.statusCode ?? 0, call?.responseBody ?? thrown.message];
  if (thrown.name === 'TimeoutError') {
    const error = new ProofplanError('MODEL_TIMEOUT', `${name} gave no answer in ${timeout} s.`, WAIT_LONGER);
    return { error, status, text, retries: 1 };
  }
  const [code, what, nextStep, retries = 0] =
    status < 300 && call?.isRetryable
      ? ['MODEL_UNREACHABLE', 'could not be reached', CHECK_NETWORK, NOBODY_THERE.test(text) ? 0 : 3]
      : kindOfAnswer(status, text, settings);
  const said = [status >= 300 && `HTTP ${status}`, redact(thrown.message, settings)].filter(Boolean).join(': ');
  const error = new ProofplanError(code, `${name} ${what} (${said}).`, nextStep);
  return { error, status, text, retries, retryAfter: retryAfter(call?.responseHeaders ?? {}, text) };
}

function kindOfAnswer(status: number, text: string, { provider }: Settings): Kind {
  if (status === 402 || NO_CREDIT.test(text))
    return ['MODEL_QUOTA', 'has no credit left, or has reached its spend limit', CHECK_BILLING];
  if (status === 401 || status === 403 || BAD_KEY.test(text)) {
    const variable = keyVariableOf(provider) ?? provider.keyVariables.join(' or ');
    return ['MODEL_KEY', 'did not accept the key', `Set ${variable} to a key that may use this model.`];
  }
  if (status === 413 || (status >= 400 && LONG_PROMPT.test(text)))
    return [TOO_LARGE.code, TOO_LARGE.what, TOO_LARGE.nextStep];
  if (status === 429) return ['MODEL_RATE_LIMIT', 'is rate limited', `${RESUME} A lower --concurrency may help.`, 5];
  if (status === 408 || status >= 500) return ['MODEL_UNAVAILABLE', 'is failing', RESUME, 3];
  if (status === 404) return ['MODEL_NOT_FOUND', 'was not found', CHECK_ADDRESS];
  if (status >= 400) return ['MODEL_REQUEST', 'rejected the request', CHECK_ADDRESS];
  return ['MODEL_REQUEST', 'answered with something that is not a reply of its API', CHECK_ADDRESS];
}

/** A server's words, fit to print. Some repeat the key or their own address. */
export function redact(text: string, { apiKey = '', baseUrl }: Settings): string {
  const { host, hostname, pathname, searchParams } = new URL(baseUrl);
  const secrets = [apiKey, host, hostname, pathname, ...searchParams.values()].filter((secret) => secret.length > 4);
  const hidden = secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
  return oneLine(hidden).slice(0, 300).replace(/\.$/, '');
}

function retryAfter(headers: Record<string, string>, body: string): number | undefined {
  const asked = headers['retry-after'] ?? GOOGLE_DELAY.exec(body)?.[1];
  if (!asked) return undefined;
  const seconds = Number.isNaN(Number(asked)) ? (Date.parse(asked) - Date.now()) / 1000 : Number(asked);
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}
