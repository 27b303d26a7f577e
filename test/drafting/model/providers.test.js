import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { PROVIDERS } from '../../../src/drafting/model/providers.js';
import { bench, faithful, notes } from './job.js';
import { eventsText, STREAM } from './server.js';
import { WIRES } from './wires.js';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }));
afterEach(() => {
  sleep.mockClear();
  vi.restoreAllMocks();
});

const KEY = 'key-made-up-for-this-test';
const DEPLOYMENT = '/openai/deployments/planner/chat/completions?api-version=2024-10-21';
const waits = () => sleep.mock.calls.map(([milliseconds]) => milliseconds / 1000);

describe.each(PROVIDERS.map(({ name }) => name))('%s', (provider) => {
  const wire = WIRES[provider];
  beforeEach(() => void vi.stubEnv(wire.keyVariable, KEY));

  const opening = eventsText(wire.events(wire.reply({ text: '{"notes":', input: 1, output: 1 })).slice(0, 3));

  async function failure(answer, code, calls) {
    const { run, job, requests, baseUrl, said, cache } = await bench(provider, answer);
    const error = await run().catch((error) => error);
    expect(error).toMatchObject({ name: 'ProofplanError', code });
    expect(requests).toHaveLength(calls);
    expect(job.finish).not.toHaveBeenCalled();
    expect(cache.list()).toEqual([]);
    for (const secret of [KEY, new URL(baseUrl).host])
      expect(inspect([error, said()], { depth: 9 })).not.toContain(secret);
    return error;
  }

  test('drafts with structured output, and counts the tokens', async () => {
    const printed = ['info', 'warn', 'log'].map((method) => vi.spyOn(console, method));
    const { run, requests, model, progress } = await bench(provider, faithful);
    expect(await run()).toEqual({ draft: notes('one', 'two'), drafter: model });
    expect(requests).toMatchObject([
      { path: wire.path(wire.id), key: KEY, evidence: { lines: ['one', 'two'] }, schema: { required: ['notes'] } },
    ]);
    expect(progress.at(-1)).toEqual({
      message: 'Used 100 input and 20 output tokens in 1 call.',
      inputTokens: 100,
      outputTokens: 20,
    });
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  });

  test('streams, with an output limit and a temperature', async () => {
    const { run, requests } = await bench(provider, faithful);
    await run();
    const [{ body, path, limit, temperature }] = requests;
    expect(body.stream ?? path.includes('stream')).toBe(true);
    expect(limit).toBeGreaterThan(8000);
    expect(temperature).toBe(provider === 'google' ? 1 : 0.2);
  });

  test('takes the answer of a server that cannot stream, without asking twice', async () => {
    const { run, requests } = await bench(provider, (request) => ({ ...faithful(request), whole: true }));
    expect((await run()).draft).toEqual(notes('one', 'two'));
    expect(requests).toHaveLength(1);
  });

  test('falls back to JSON in text when the schema is refused, and still verifies', async () => {
    const refusal = { status: 400, message: 'The compiled grammar is too large' };
    const { run, requests, said } = await bench(provider, [refusal, { draft: notes('one', 'too') }]);
    expect((await run()).draft).toEqual(notes('one', 'two'));
    expect(requests.map(({ schema }) => schema !== undefined)).toEqual([true, false, false]);
    expect(requests[1].system).toContain('"required":["notes"]');
    expect(said()[1]).toContain('refused structured output');
  });

  test.for([
    { status: 400, message: 'You have reached your specified API usage limits.' },
    { status: 429, message: 'Limit reached', code: 'enforced_spend_limit_reached' },
    { status: 429, message: 'Quota exceeded', code: 'insufficient_quota' },
  ])('does not retry a spend limit: $message', async (refusal) => {
    await failure(() => refusal, 'MODEL_QUOTA', 1);
  });

  test('waits as long as Retry-After says', async () => {
    const { run, said } = await bench(provider, [
      { status: 429, message: 'Slow down', headers: { 'retry-after': '75' } },
    ]);
    expect((await run()).draft).toEqual(notes('one', 'two'));
    expect(waits()).toEqual([75]);
    expect(said()[1]).toMatch(/is rate limited \(HTTP 429: Slow down\)\. Trying again in 75 s\.$/);
  });

  test('gives up on a lasting rate limit, and on a long wait at once', async () => {
    await failure(() => ({ status: 429, message: 'Slow down' }), 'MODEL_RATE_LIMIT', 6);
    const long = () => ({ status: 429, message: 'Slow down', headers: { 'retry-after': '3600' } });
    expect((await failure(long, 'MODEL_RATE_LIMIT', 1)).message).toContain('a wait of 3600 s');
  });

  test('backs off from a failing server', async () => {
    await failure(() => ({ status: 529, message: 'Overloaded' }), 'MODEL_UNAVAILABLE', 4);
    expect(waits()).toEqual([2, 4, 8]);
  });

  test('recovers from a 5xx page and from a connection that breaks before or during the reply', async () => {
    const { run, requests } = await bench(provider, [
      (response) => response.writeHead(502).end('<html>Bad gateway</html>'),
      (response) => response.destroy(),
      (response) => response.writeHead(200, STREAM).write(opening, () => response.destroy()),
    ]);
    expect((await run()).draft).toEqual(notes('one', 'two'));
    expect(requests).toHaveLength(4);
  });

  test('tries once more after a timeout', async () => {
    let clock;
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
      clock = new AbortController();
      return clock.signal;
    });
    await failure(() => () => clock.abort(new DOMException('Timed out', 'TimeoutError')), 'MODEL_TIMEOUT', 2);
    expect(timeout).toHaveBeenCalledWith(1_800_000);
  });

  test('names the variable of a bad key, and not the key', async () => {
    const error = await failure(({ key }) => wire.badKey(key), 'MODEL_KEY', 1);
    expect(error.nextStep).toContain(wire.keyVariable);
  });

  test.for([
    ['a refusal', { text: 'I cannot help.', end: 'refused' }, 'MODEL_REFUSED', 1],
    ['an unknown model', { status: 404, message: 'No such model' }, 'MODEL_NOT_FOUND', 1],
    ['a request that is rejected with and without a schema', { status: 400, message: 'No' }, 'MODEL_REQUEST', 2],
    ['a web page', (response) => response.end('<html>Sign in</html>'), 'MODEL_REQUEST', 1],
    ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end(), 'MODEL_REQUEST', 1],
    ['prose', { text: 'Here are my thoughts.' }, 'MODEL_BAD_OUTPUT', 3],
    ['silence', { text: '' }, 'MODEL_BAD_OUTPUT', 3],
    ['JSON of another shape', { draft: { cases: [] } }, 'MODEL_BAD_OUTPUT', 3],
    ['an answer cut short', { text: '{"notes":[{"quo', end: 'cut' }, 'MODEL_TOO_LARGE', 1],
    ['a prompt that is too long', wire.longPrompt, 'MODEL_TOO_LARGE', 1],
  ])('explains %s', async ([, action, code, calls]) => {
    await failure(() => action, code, calls);
  });
});

test('a server that is not running is an error at once, without its address', async () => {
  const { run, stop } = await bench('ollama', faithful);
  await stop();
  await expect(run()).rejects.toMatchObject({
    code: 'MODEL_UNREACHABLE',
    message: expect.not.stringContaining('127.'),
  });
  expect(waits()).toEqual([]);
});

test('an error in the middle of a stream is retried', async () => {
  const { anthropic } = WIRES;
  const begun = anthropic.events(anthropic.reply({ text: '{"notes":', input: 1, output: 1 })).slice(0, 3);
  const events = eventsText([...begun, anthropic.error(529, 'Overloaded', 'overloaded_error')]);
  const { run, said } = await bench('anthropic', [(response) => response.writeHead(200, STREAM).end(events)]);
  expect((await run()).draft).toEqual(notes('one', 'two'));
  expect(said()[1]).toMatch(/is failing .*Overloaded/);
});

test('a term that a service refuses is given up for the rest of the run, and the schema is kept', async () => {
  const picky = (request) => {
    if (request.limit > 16_384) return { status: 400, message: 'max_tokens is too large: at most 16384' };
    if (request.temperature) return { status: 400, message: "Unsupported value: 'temperature'" };
    if (request.body.stream) return { status: 400, message: 'Your organization must be verified to stream this model' };
    return request.problems ? faithful(request) : { draft: notes('one') };
  };
  const { run, requests } = await bench('openai', picky);
  expect((await run()).draft).toEqual(notes('one', 'two'));
  expect(requests).toHaveLength(6);
  expect(requests.at(-1)).toMatchObject({ limit: 16_000, schema: { required: ['notes'] } });
});

test("a model that the SDK does not know gets our output limit, and the SDK's warnings are shown once", async () => {
  const { run, requests, said } = await bench('anthropic', [{ draft: notes('one') }]);
  await run({ model: 'anthropic/claude-next' });
  expect(requests.map(({ limit }) => limit)).toEqual([64_000, 64_000]);
  expect(said().filter((line) => line.startsWith('Warning'))).toEqual([expect.stringContaining('temperature')]);
});

test('structured output requires every key, and the prompt only those without a default', async () => {
  vi.stubEnv('AZURE_OPENAI_API_KEY', KEY);
  const { run, job, requests } = await bench('azure', faithful);
  const extra = { tags: z.array(z.string()).max(3).default([]), format: z.int().min(1).nullable().default(null) };
  expect((await run({}, { ...job, split: undefined, schema: job.schema.extend(extra) })).draft).toMatchObject({
    tags: [],
    format: null,
  });
  const [{ schema, system }] = requests;
  expect(schema.required).toEqual(['notes', 'tags', 'format']);
  expect(Object.keys(schema.properties)).toEqual(schema.required);
  expect(JSON.stringify(schema)).not.toMatch(/default|maxItems|minimum|maximum|minLength/);
  expect(JSON.parse(system.split('\n').at(-1))).toMatchObject({
    required: ['notes'],
    properties: { tags: { maxItems: 3 } },
  });
});

test.for([
  ['anthropic', 'ANTHROPIC_BASE_URL', '/gateway/', '/gateway/v1/messages'],
  ['anthropic', 'ANTHROPIC_BASE_URL', '/v1', '/v1/messages'],
  ['google', 'GOOGLE_GEMINI_BASE_URL', '', '/v1beta/models/gemini-2.5-pro:streamGenerateContent?alt=sse'],
  ['openai', 'OPENAI_BASE_URL', '/openai/v1/?api-version=preview', '/openai/v1/chat/completions?api-version=preview'],
  ['ollama', 'PROOFPLAN_BASE_URL', '', '/v1/chat/completions'],
  ['azure', 'AZURE_OPENAI_ENDPOINT', '/', '/openai/v1/chat/completions'],
  ['azure', 'AZURE_OPENAI_ENDPOINT', '?api-version=2024-10-21', DEPLOYMENT],
  ['azure', 'AZURE_OPENAI_ENDPOINT', DEPLOYMENT, DEPLOYMENT],
])('%s reads %s with the path "%s" as its vendor does', async ([provider, variable, path, called]) => {
  const { run, requests, baseUrl } = await bench(provider, faithful);
  vi.stubEnv(WIRES[provider].keyVariable, KEY);
  vi.stubEnv(variable, new URL(baseUrl).origin + path);
  await run({ baseUrl: undefined });
  expect(requests[0].path).toBe(called);
});

test.for([
  ['anthropic', 'ANTHROPIC_AUTH_TOKEN'],
  ['azure', 'AZURE_OPENAI_AD_TOKEN'],
])('%s sends %s as a bearer token', async ([provider, variable]) => {
  vi.stubEnv(variable, KEY);
  const { run, requests } = await bench(provider, faithful);
  await run();
  expect(requests).toMatchObject([{ key: undefined, headers: { authorization: `Bearer ${KEY}` } }]);
});

test("a wait is also read from a date and from Google's error details", async () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2030-01-01T00:00:00Z'));
  const { run } = await bench('google', [
    { status: 429, message: 'Exhausted', details: [{ retryDelay: '37s' }] },
    { status: 503, message: 'Busy', headers: { 'retry-after': 'Tue, 01 Jan 2030 00:00:09 GMT' } },
  ]);
  await run();
  expect(waits()).toEqual([37, 9]);
});

test('a prompt that Ollama cut is an error, not a poorer draft', async () => {
  const cut = (request) => ({ ...faithful(request), input: 2048 });
  const { run } = await bench('ollama', cut, ['word '.repeat(2000)]);
  await expect(run()).rejects.toMatchObject({
    code: 'MODEL_TOO_LARGE',
    nextStep: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
  });
});

test("a compatible server gets no vendor's key, and its model's name whole", async () => {
  vi.stubEnv('OPENAI_API_KEY', KEY);
  const { run, requests } = await bench('compatible', faithful);
  expect((await run({ model: 'Qwen/Qwen3-8B' })).drafter).toBe('Qwen/Qwen3-8B');
  expect(requests).toMatchObject([{ key: undefined, body: { model: 'Qwen/Qwen3-8B' } }]);
});
