import { z } from 'zod';
import type { Prompt } from '../channel.js';
import { isHosted } from '../providers.js';
import type { Fault } from './faults.js';
import type { Settings } from './settings.js';
import type { Request } from './transport.js';

const MOST_OUTPUT = 64_000;
const LEAST_OUTPUT = 4000;
const ANSWER_SHARE = 0.4;
const CHARACTERS_PER_TOKEN = 3;
const TEMPERATURE = 0.2;

const OUTPUT_LIMIT = /max_?(?:completion|output|new)?_?tokens/i;
const SCHEMA = /schema|grammar|response_format/i;
// The prompt shows these to the model, and the verifier holds its answer to them.
const NOTES = ['$schema', 'description', 'default'];
// Azure and Anthropic refuse these, and the SDK drops them for Gemini. A local server's grammar gains by them.
const BOUNDS = ['minItems', 'maxItems', 'minLength', 'maxLength', 'pattern', 'format', 'minimum', 'maximum'];

/** What a run asks of a service beside the prompt. Services differ in what they take, and say so only by refusing. */
export class Terms {
  private mostOutput: number | undefined = MOST_OUTPUT;
  private temperature: number | undefined;
  private isStreamed = true;
  private readonly refusedSchemas = new Set<string>();

  constructor(private readonly settings: Settings) {
    this.temperature = settings.provider.temperature ?? TEMPERATURE;
  }

  requestFor({ system, user, schema }: Prompt): Request {
    const { contextSize, provider } = this.settings;
    const free = Math.max(contextSize * ANSWER_SHARE, contextSize - (system + user).length / CHARACTERS_PER_TOKEN);
    const strict = strictSchema(schema, isHosted(provider) ? [...NOTES, ...BOUNDS] : NOTES);
    return {
      system,
      user,
      schema: this.refusedSchemas.has(JSON.stringify(strict)) ? undefined : strict,
      maxOutputTokens: this.mostOutput && Math.min(this.mostOutput, Math.floor(free)),
      temperature: this.temperature,
      isStreamed: this.isStreamed,
    };
  }

  /** Gives up the term that a failed request was refused for, if there is one, and says which. */
  concede(request: Request, { status, text, error: { code } }: Fault): string | undefined {
    const { schema, maxOutputTokens, temperature, isStreamed } = request;
    const isRefused = status === 400 || status === 422;
    if (isRefused && maxOutputTokens && OUTPUT_LIMIT.test(text)) {
      const half = Math.floor(maxOutputTokens / 2);
      this.mostOutput = half < LEAST_OUTPUT ? undefined : half;
      return `an output limit of ${maxOutputTokens} tokens, and is asked with ${this.mostOutput ?? 'its own'}`;
    }
    if (isRefused && temperature !== undefined && /\btemperature\b/i.test(text)) {
      this.temperature = undefined;
      return 'the temperature, and is asked with its own';
    }
    if (isRefused && isStreamed && /\bstream(?:ing|_options)?\b/i.test(text)) {
      this.isStreamed = false;
      return 'to stream, and is asked for the answer at once';
    }
    // llama.cpp and Ollama answer 500 to a schema that they cannot compile.
    if (schema && ((isRefused && code === 'MODEL_REQUEST') || ((isRefused || status === 500) && SCHEMA.test(text)))) {
      this.refusedSchemas.add(JSON.stringify(schema));
      return 'structured output, and is asked for JSON in text';
    }
    return undefined;
  }
}

/** The schema's output side, where every key is required, as strict structured output needs. */
function strictSchema(schema: z.ZodType, without: string[]): object {
  const { $schema, ...strict } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      for (const keyword of without) delete jsonSchema[keyword];
    },
  });
  return strict;
}
