import { APICallError, type JSONSchema7 } from 'ai';
import { Agent, EnvHttpProxyAgent, fetch as fetchWith, type RequestInit, type Response } from 'undici';
import type { Tokens } from '../channel.js';
import type { ModelObject } from '../providers.js';
import type { Settings } from './settings.js';

export interface Request {
  system: string;
  user: string;
  schema?: object;
  maxOutputTokens?: number;
  temperature?: number;
  isStreamed: boolean;
}

export interface Answered extends Tokens {
  text: string;
  finishReason: string;
  /** The SDK's, such as a setting that it left out. */
  warnings: string[];
}

export interface Transport {
  /** One request, never repeated. It throws the SDK's own errors, which hold secrets. */
  send(request: Request): Promise<Answered>;
  close(): Promise<void>;
}

type Call = Parameters<ModelObject['doGenerate']>[0];
type Generated = Pick<
  Awaited<ReturnType<ModelObject['doGenerate']>>,
  'content' | 'finishReason' | 'usage' | 'warnings'
>;

// Node's own fetch gives up after five minutes, whatever the user's timeout is.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };
const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
const STREAM = /^text\/(?:event-stream|plain)/;

export function openTransport({ provider, id, apiKey, isToken, baseUrl, local, timeout }: Settings): Transport {
  const proxied = !local && PROXY_VARIABLES.some((variable) => process.env[variable]);
  const dispatcher = proxied ? new EnvHttpProxyAgent(NO_TIMEOUTS) : new Agent(NO_TIMEOUTS);
  const { origin, pathname, searchParams } = new URL(baseUrl);

  function post(address: string, init?: RequestInit): Promise<Response> {
    const url = new URL(address);
    for (const [name, value] of searchParams) url.searchParams.set(name, value);
    // A redirect would carry the key and the sources to an address that the user did not name.
    return fetchWith(url, { ...init, dispatcher, redirect: 'manual' });
  }

  const modelWith = (send: typeof post) =>
    provider.open(id, { apiKey, baseURL: origin + pathname, fetch: send as unknown as typeof fetch }, isToken);

  // A server that cannot stream answers at once. That answer is paid for, so it is read and not asked for again.
  async function stream(call: Call): Promise<Generated> {
    let whole: Response | undefined;
    const model = await modelWith(async (url, init) => {
      const response = await post(url, init);
      if (!response.ok || STREAM.test(response.headers.get('content-type') ?? '')) return response;
      whole = response;
      throw new Error('The answer is not a stream.');
    });
    try {
      return await readStream(model, call);
    } catch (error) {
      if (!whole) throw error;
      return (await modelWith(async () => whole as Response)).doGenerate(call);
    }
  }

  return {
    async send({ system, user, schema, isStreamed, ...terms }) {
      const call: Call = {
        ...terms,
        prompt: [
          { role: 'system', content: system },
          { role: 'user', content: [{ type: 'text', text: user }] },
        ],
        responseFormat: schema && { type: 'json', name: 'answer', schema: schema as JSONSchema7 },
        abortSignal: AbortSignal.timeout(timeout * 1000),
      };
      try {
        return answerOf(await (isStreamed ? stream(call) : (await modelWith(post)).doGenerate(call)));
      } catch (error) {
        throw call.abortSignal?.reason ?? error;
      }
    },
    close: () => dispatcher.destroy(),
  };
}

async function readStream(model: ModelObject, call: Call): Promise<Generated> {
  const reader = (await model.doStream(call)).stream.getReader();
  let text = '';
  let warnings: Generated['warnings'] = [];
  for (;;) {
    const { value: part } = await reader.read().catch((error) => Promise.reject(streamError(error, 0)));
    if (!part) throw streamError(new Error('The answer broke off'), 0);
    if (part.type === 'error') throw streamError(part.error, 500);
    if (part.type === 'stream-start') warnings = part.warnings;
    if (part.type === 'text-delta') text += part.delta;
    if (part.type !== 'finish') continue;
    if (!text && !part.finishReason.raw) throw new Error('It holds no text');
    return { content: [{ type: 'text', text }], finishReason: part.finishReason, usage: part.usage, warnings };
  }
}

/** A fault after the answer began has no status of its own. 0 is a broken connection, and 500 the server's word. */
function streamError(error: unknown, statusCode: number): APICallError {
  const message = (error as Error)?.message ?? String(error);
  const responseBody = error instanceof Error ? message : JSON.stringify(error);
  return new APICallError({ message, statusCode, responseBody, isRetryable: true, url: '', requestBodyValues: {} });
}

function answerOf({ content, finishReason, usage, warnings }: Generated): Answered {
  return {
    text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    finishReason: finishReason.unified,
    inputTokens: usage.inputTokens.total ?? 0,
    outputTokens: usage.outputTokens.total ?? 0,
    warnings: warnings.map((warning) =>
      warning.type === 'other' ? warning.message : (warning.details ?? `${warning.feature} is not supported`),
    ),
  };
}
