import { type CacheEntry, cacheEntry, cacheFolder } from '../../core/cache.js';
import { counted } from '../../core/text.js';
import type { Channel, Prompt, Tokens } from './channel.js';
import { drafterName, type ModelOptions } from './options.js';

const MINUTE = 60_000;

/** A session with the model or agent that the options name, if they name one. Nothing is sent or started yet. */
export async function openSession(options: ModelOptions): Promise<Session | undefined> {
  const name = drafterName(options);
  if (!name) return undefined;
  const agent = options.agent?.trim();
  const channel = agent
    ? (await import('./agent/index.js')).openAgent(name, agent, options)
    : (await import('./service/index.js')).openService(name, options);
  return new Session(channel, options.onProgress);
}

/** The calls of one run: their cache, their progress and their cost. */
export class Session {
  readonly used: Tokens = { inputTokens: 0, outputTokens: 0 };
  private calls = 0;
  private recalled = 0;
  private cacheWorks = true;

  constructor(
    readonly channel: Channel,
    private readonly onProgress: ModelOptions['onProgress'],
  ) {}

  report(message: string): void {
    this.onProgress?.({ message, ...this.used });
  }

  /** Ends the session, and reports its cost. */
  async close(): Promise<void> {
    await this.channel.close();
    const [input, output] = Object.values(this.used).map((count) => count.toLocaleString('en-US'));
    const cost = this.used.inputTokens > 0 ? `Used ${input} input and ${output} output tokens in` : 'Made';
    if (this.calls > 0) this.report(`${cost} ${counted(this.calls, 'call')}.`);
    if (this.recalled > 0) this.report(`Took ${counted(this.recalled, 'answer')} from the cache.`);
  }

  /** The whole answer, from the cache if it is there. `round` tells a second try at one prompt from the first. */
  async ask(prompt: Prompt, round: number): Promise<string> {
    const entry = this.entryOf(prompt, round);
    const earlier = entry.read()?.toString();
    if (earlier !== undefined) {
      this.recalled++;
      return earlier;
    }
    const text = await this.askAnew(prompt);
    entry.write(Buffer.from(text));
    if (this.cacheWorks && !entry.read()) {
      this.cacheWorks = false;
      this.report(
        `Answers cannot be cached in ${cacheFolder()}. Set PROOFPLAN_CACHE_DIR to a folder that can be written.`,
      );
    }
    return text;
  }

  /** The whole answer, without the cache. One can take many minutes, and silence looks like a hang. */
  async askAnew(prompt: Prompt): Promise<string> {
    const { name, timeout } = this.channel;
    let minutes = 0;
    const say = () => this.report(`Waited ${++minutes} min for an answer from ${name} (--timeout is ${timeout} s).`);
    const timer = setInterval(say, MINUTE);
    const reply = await this.channel.send(prompt, (line) => this.report(line)).finally(() => clearInterval(timer));
    this.calls++;
    this.used.inputTokens += reply.inputTokens;
    this.used.outputTokens += reply.outputTokens;
    if (reply.fault) throw reply.fault;
    return reply.text;
  }

  /** Makes a later run ask again. */
  discard(prompt: Prompt, round: number): void {
    this.entryOf(prompt, round).remove();
  }

  private entryOf({ system, user }: Prompt, round: number): CacheEntry {
    return cacheEntry('answers-1', JSON.stringify([this.channel.identity, system, user, round]));
  }
}
