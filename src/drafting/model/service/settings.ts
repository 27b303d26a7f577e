import { ProofplanError } from '../../../core/errors.js';
import { isLoopback } from '../../../core/loopback.js';
import { listed } from '../../../core/text.js';
import { type Limits, readLimits } from '../channel.js';
import type { ModelOptions } from '../options.js';
import type { Provider } from '../providers.js';
import { compatible, isHosted, keyVariableOf, PROVIDERS } from '../providers.js';

/** `apiKey` and `baseUrl` are secrets: they belong in no message and no file. */
export interface Settings extends Limits {
  /** As the user wrote it. */
  name: string;
  provider: Provider;
  id: string;
  apiKey?: string;
  /** Whether the key is a bearer token. */
  isToken: boolean;
  baseUrl: string;
  /** Whether the server is on this machine. */
  local: boolean;
}

const MODEL_ID = /^[\w.:@/+=-]+$/;
const HEADER_VALUE = /^[!-~]+$/;
// The vendors' SDKs insist on a key, though a gateway may need none.
const NO_KEY = 'none';

export function readSettings(name: string, options: ModelOptions): Settings {
  const { provider, id } = readName(name);
  const { env } = process;
  const address = options.baseUrl || env.PROOFPLAN_BASE_URL || env[provider.urlVariable ?? ''] || provider.defaultUrl;
  if (!address) throw badModel(`No server is known for the model "${name}".`, provider.urlVariable);
  const url = readUrl(address);
  // A portal may show the address of the call itself.
  const path = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '');
  url.pathname = provider.rootOf?.(path, id, url.searchParams) ?? path;
  const local = isLoopback(url.hostname);
  const isToken = provider.tokenVariable !== undefined && keyVariableOf(provider) === provider.tokenVariable;
  // A local server often queues its calls, and they would time out while they wait.
  const { contextSize = 128_000 } = provider;
  const defaults = { contextSize, timeout: local ? 1800 : 600, concurrency: local ? 1 : 4 };
  const apiKey = readKey(provider, url.href);
  return { name, provider, id, apiKey, isToken, baseUrl: url.href, local, ...readLimits(options, defaults) };
}

function readName(name: string): { provider: Provider; id: string } {
  const [prefix, ...rest] = name.split('/');
  const named = PROVIDERS.find((provider) => provider.name === prefix?.toLowerCase());
  const id = named ? rest.join('/') : name;
  if (!MODEL_ID.test(id)) throw badModel(`"${name}" is not a model's name.`);
  return { provider: named ?? compatible, id };
}

function badModel(message: string, urlVariable?: string): ProofplanError {
  if (urlVariable) return new ProofplanError('BAD_MODEL', message, `Set ${urlVariable}, or add --base-url.`);
  const forms = PROVIDERS.filter((provider) => provider !== compatible).map((provider) => `${provider.name}/<id>`);
  const nextStep = `Write ${listed(forms, 'or')}; for any other server, write compatible/<id> and add --base-url.`;
  return new ProofplanError('BAD_MODEL', message, nextStep);
}

function readUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['http:', 'https:'].includes(url.protocol) && url.href === url.origin + url.pathname + url.search)
    return url;
  throw new ProofplanError(
    'BAD_BASE_URL',
    'The base URL is not an http or https address, or it has a password or a fragment.',
    'Write it like http://localhost:8080/v1, and put a key in the environment.',
  );
}

function readKey(provider: Provider, baseUrl: string): string | undefined {
  const variable = keyVariableOf(provider);
  const key = variable && process.env[variable]?.trim();
  if (key && HEADER_VALUE.test(key)) return key;
  if (!key && !isHosted(provider)) return undefined;
  if (!key && provider.defaultUrl && baseUrl !== provider.defaultUrl) return NO_KEY;
  throw new ProofplanError(
    'MODEL_KEY',
    key ? `${variable} holds a space or another character that no key has.` : `${provider.keyVariables[0]} is not set.`,
    `Set it to your ${provider.name} API key, or leave out --model to use the built-in drafter.`,
  );
}
