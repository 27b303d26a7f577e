import type { OpenAICompatibleProviderSettings } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';

export interface Connection {
  apiKey?: string;
  baseURL: string;
  fetch: typeof fetch;
}

/** An object, because the SDK sends a model that is named by a string to a hosted gateway. */
export type ModelObject = Extract<LanguageModel, { specificationVersion: 'v3' }>;

export interface Provider {
  /** What stands before the `/` in a model's name. */
  name: string;
  /** The first one that is set holds the key. */
  keyVariables: string[];
  /** The one of them that holds a bearer token, where the vendor sends its keys in another header. */
  tokenVariable?: string;
  /** The variable that the vendor's own clients take their address from. A provider that has one is hosted, and needs a key. */
  urlVariable?: string;
  defaultUrl?: string;
  /** The API's root on a server, from the path that the user gave, as the vendor's own clients find it. */
  rootOf?(path: string, id: string, query: URLSearchParams): string;
  /** Set where the vendor advises against a low one. */
  temperature?: number;
  /** In tokens, where it is less than a hosted model's. */
  contextSize?: number;
  /** Set for a server that drops part of a long prompt instead of refusing it: how to raise its limit. */
  cutsPrompts?: string;
  open(id: string, connection: Connection, isToken: boolean): Promise<ModelObject>;
}

const anthropic: Provider = {
  name: 'anthropic',
  keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  tokenVariable: 'ANTHROPIC_AUTH_TOKEN',
  urlVariable: 'ANTHROPIC_BASE_URL',
  defaultUrl: 'https://api.anthropic.com/v1',
  rootOf: versioned('v1'),
  async open(id, { apiKey, ...connection }, isToken) {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ ...connection, [isToken ? 'authToken' : 'apiKey']: apiKey })(id);
  },
};

const openai: Provider = {
  name: 'openai',
  keyVariables: ['OPENAI_API_KEY'],
  urlVariable: 'OPENAI_BASE_URL',
  defaultUrl: 'https://api.openai.com/v1',
  // Chat Completions, which gateways also speak, and which stores no request by default as Responses does.
  open: async (id, connection) => (await import('@ai-sdk/openai')).createOpenAI(connection).chat(id),
};

const google: Provider = {
  name: 'google',
  keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  urlVariable: 'GOOGLE_GEMINI_BASE_URL',
  defaultUrl: 'https://generativelanguage.googleapis.com/v1beta',
  rootOf: versioned('v1beta'),
  // Gemini 3 may repeat itself for ever at a lower one.
  temperature: 1,
  open: async (id, connection) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(connection)(id),
};

/** Azure OpenAI. The id is a deployment's name. */
const azure: Provider = {
  name: 'azure',
  keyVariables: ['AZURE_OPENAI_API_KEY', 'AZURE_OPENAI_AD_TOKEN'],
  tokenVariable: 'AZURE_OPENAI_AD_TOKEN',
  urlVariable: 'AZURE_OPENAI_ENDPOINT',
  rootOf(path, id, query) {
    if (!['', '/openai'].includes(path)) return path;
    // A dated version belongs to the older API, which has a path for each deployment.
    return /^\d/.test(query.get('api-version') ?? '') ? `/openai/deployments/${id}` : '/openai/v1';
  },
  open: (id, { apiKey, ...connection }, isToken) =>
    openCompatible(id, {
      ...connection,
      ...(isToken ? { apiKey } : { headers: { 'api-key': apiKey ?? '' } }),
      // Reasoning models refuse the older name, and a deployment's name does not tell which kind it is.
      transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens }),
    }),
};

/** Any server that speaks OpenAI's Chat Completions. It never gets a vendor's key. */
export const compatible: Provider = {
  name: 'compatible',
  keyVariables: ['PROOFPLAN_API_KEY'],
  contextSize: 32_768,
  open: openCompatible,
};

const ollama: Provider = {
  ...compatible,
  name: 'ollama',
  defaultUrl: 'http://127.0.0.1:11434/v1',
  rootOf: versioned('v1'),
  contextSize: 16_384,
  cutsPrompts: 'Start Ollama with OLLAMA_CONTEXT_LENGTH set to --context-size or more.',
};

export const PROVIDERS: Provider[] = [anthropic, openai, google, azure, ollama, compatible];

export function isHosted({ urlVariable }: Provider): boolean {
  return urlVariable !== undefined;
}

/** The variable that holds a provider's key, if one does. */
export function keyVariableOf({ keyVariables }: Provider): string | undefined {
  return keyVariables.find((variable) => process.env[variable]?.trim());
}

/** For a user who has a key and has named no model. */
export function unusedKeyHint(): string | undefined {
  const provider = PROVIDERS.filter(isHosted).find(keyVariableOf);
  return (
    provider &&
    `Hint: ${keyVariableOf(provider)} is set, but nothing was sent. Add --model ${provider.name}/<id> to draft with a model.`
  );
}

async function openCompatible(id: string, settings: Omit<OpenAICompatibleProviderSettings, 'name'>) {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    ...settings,
    name: 'compatible',
    supportsStructuredOutputs: true,
    includeUsage: true,
  })(id);
}

/** For a vendor whose clients add the API's version to an address. One that has a version keeps it. */
function versioned(version: string): (path: string) => string {
  return (path) => (/\/v\d\w*$/.test(path) ? path : `${path}/${version}`);
}
