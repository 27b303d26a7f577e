// Where a run may go, and with which credentials.
import { once } from 'node:events';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { ProofplanError } from '../core/errors.js';
import { isLoopback } from '../core/loopback.js';
import { readText } from '../core/read-text.js';
import { maskSecrets } from '../core/secrets.js';
import { Secrets } from './secrets.js';
import type { ExploreOptions } from './types.js';

const STORAGE_STATE = z.object({
  cookies: z.array(z.looseObject({ name: z.string(), value: z.string(), domain: z.string() })),
  origins: z
    .array(
      z.looseObject({ origin: z.string(), localStorage: z.array(z.object({ name: z.string(), value: z.string() })) }),
    )
    .default([]),
});

export interface Site {
  url: URL;
  /** That of `url`, and those that the user allowed. */
  origins: string[];
  headers: Record<string, string>;
  /** Less what belongs to other sites. */
  storage?: z.infer<typeof STORAGE_STATE> & { file: string };
  secrets: Secrets;
  waitMs: number;
}

/** Checks the options, and sends nothing. */
export function siteOf(options: ExploreOptions): Site {
  const { allowOrigins = [], allowChanges, wait = 5 } = options;
  const url = addressOf(options.url, '--url');
  const all = [url, ...allowOrigins.map((origin) => addressOf(origin, '--allow-origin'))];
  const remote = all.find(({ hostname }) => !isLoopback(hostname));
  if (remote && !allowChanges) {
    throw new ProofplanError(
      'NOT_LOCAL',
      `${remote.origin} is not on this machine, and the cases create, change and delete data.`,
      'If its data may be changed, as on a test system, add --allow-changes.',
    );
  }
  if (!(wait > 0 && wait <= 120))
    throw new ProofplanError('BAD_USAGE', '--wait must be above 0 and at most 120.', 'Give seconds, as in --wait 10.');
  const headers = headersOf(options.headers?.length ? options.headers : process.env.PROOFPLAN_HEADERS?.split('\n'));
  const storage = options.storageState === undefined ? undefined : storageOf(options.storageState, all);
  const stored = [...(storage?.cookies ?? []), ...(storage?.origins.flatMap((each) => each.localStorage) ?? [])];
  const secrets = new Secrets([...Object.values(headers), ...stored.map(({ value }) => value)]);
  return { url, origins: all.map(({ origin }) => origin), headers, storage, secrets, waitMs: wait * 1000 };
}

export function isAllowed({ origins }: Site, address: string): boolean {
  return URL.canParse(address) && origins.includes(new URL(address).origin);
}

export function isSignedIn({ headers, storage }: Site): boolean {
  return storage !== undefined || Object.keys(headers).length > 0;
}

export async function requireListening({ url, waitMs }: Site): Promise<void> {
  const host = url.hostname.replace(/^\[|\]$/g, '').replace(/^.+\.localhost$/, 'localhost');
  const socket = connect({ host, port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80) });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(Math.max(waitMs, 5000)) });
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    throw new ProofplanError(
      'APP_UNREACHABLE',
      `Nothing answers at ${url.origin} (${cause === 'ABORT_ERR' ? 'timed out' : cause}).`,
      'Start the application, and pass its address to --url.',
    );
  } finally {
    socket.destroy();
  }
}

export function cookieFits({ domain }: { domain: string }, { hostname }: URL): boolean {
  return domain.startsWith('.') ? `.${hostname}`.endsWith(domain) : hostname === domain;
}

function addressOf(typed: string, flag: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ProofplanError(
      'BAD_URL',
      `${flag} needs an http or https address.`,
      'Write it as http://localhost:3000.',
    );
  if (url.username || url.password || maskSecrets(url.href) !== url.href) {
    throw new ProofplanError(
      'BAD_URL',
      `${flag} holds a credential, which would be written into the scripts.`,
      'Sign in with --header or --storage-state.',
    );
  }
  return url;
}

function headersOf(lines: string[] = []): Record<string, string> {
  const pairs = lines
    .filter((line) => line.trim())
    .map((line, index) => {
      const [, name, value] = /^([\w!#$%&'*+.^`|~-]+): *([ -~]+)$/.exec(line.trim()) ?? [];
      if (name && value) return [name.toLowerCase(), value];
      const message = `Header ${index + 1} is not a name, a colon and a value.`;
      throw new ProofplanError('BAD_USAGE', message, 'Write it as --header "Authorization: Bearer $TOKEN".');
    });
  return Object.fromEntries(pairs);
}

function storageOf(file: string, allowed: URL[]): Site['storage'] {
  try {
    const { cookies, origins } = STORAGE_STATE.parse(JSON.parse(readText(file)));
    return {
      file: resolve(file),
      cookies: cookies.filter((cookie) => allowed.some((url) => cookieFits(cookie, url))),
      origins: origins.filter(({ origin }) => allowed.some((url) => url.origin === origin)),
    };
  } catch (error) {
    // A parser's own message would quote the file.
    const why =
      error instanceof SyntaxError || error instanceof z.ZodError ? 'is not a storage state' : 'cannot be read';
    throw new ProofplanError(
      'BAD_STORAGE_STATE',
      `${file} ${why}.`,
      'Sign in with "npx playwright open --save-storage=auth.json <url>", and pass that file.',
    );
  }
}
