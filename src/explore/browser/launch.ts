import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, LaunchOptions } from 'playwright-core';
import { ProofplanError } from '../../core/errors.js';
import { listed } from '../../core/text.js';
import { isAllowed, type Site } from '../site.js';

interface DomNode {
  appendChild(child: DomNode): DomNode;
  remove(): void;
}
declare const document: DomNode & { documentElement?: DomNode; createElement(name: string): DomNode };

/** They open a fresh context in a third of the time that the whole browser takes. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

/** The user's browser, started when the first case needs it, and kept to the allowed origins. */
export class GuardedBrowser {
  /** The origins that a page could not open or send to, a request each. */
  readonly refused: string[] = [];
  private started?: Promise<Browser>;

  constructor(
    private readonly site: Site,
    private readonly headed = false,
  ) {}

  async newContext(): Promise<BrowserContext> {
    this.started ??= this.start();
    const { url, storage, waitMs } = this.site;
    const storageState = (storage && { cookies: storage.cookies, origins: storage.origins }) as unknown;
    const context = await (await this.started).newContext({
      baseURL: url.href,
      storageState: storageState as BrowserContextOptions['storageState'],
      acceptDownloads: false,
    });
    await context.addInitScript(adoptPolicy, this.socketPolicy());
    context.on('console', (message) => {
      const [origin] = /Content Security Policy/.test(message.text())
        ? (/\bwss?:\/\/[^/'\s]+/.exec(message.text()) ?? [])
        : [];
      if (origin) this.refused.push(origin.replace('ws', 'http'));
    });
    context.setDefaultTimeout(Math.max(waitMs, 5000));
    context.setDefaultNavigationTimeout(30_000);
    return context;
  }

  async close(): Promise<void> {
    await this.started?.then((browser) => browser.close(), Boolean);
  }

  notices(): string[] {
    const origins = [...new Set(this.refused)];
    return origins.length > 0 ? [`Requests to ${listed(origins)} were refused. --allow-origin lets them through.`] : [];
  }

  /** No request of a WebSocket can be intercepted, so the browser is told to refuse those to other origins. */
  private socketPolicy(): string {
    return `connect-src http: https: data: blob: ${this.site.origins.map((origin) => origin.replace('http', 'ws')).join(' ')}`;
  }

  // Playwright's own routes see only the first address of a redirect, and carry added headers along it.
  private async start(): Promise<Browser> {
    const browser = await launch(this.headed);
    const protocol = await browser.newBrowserCDPSession();
    protocol.on(
      'Fetch.requestPaused',
      ({ requestId, request, resourceType, responseStatusCode, responseHeaders = [] }) => {
        // A worker takes its policy from the answer that holds its script.
        if (responseStatusCode) {
          const headers = [...responseHeaders, { name: 'content-security-policy', value: this.socketPolicy() }];
          protocol
            .send('Fetch.continueResponse', { requestId, responseCode: responseStatusCode, responseHeaders: headers })
            .catch(Boolean);
          return;
        }
        const isOwn = isAllowed(this.site, request.url);
        const sent = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
        // Another origin may serve a script, a font or a picture, to a request that says nothing of the user.
        const isPlain =
          /^(?:GET|HEAD|OPTIONS)$/.test(request.method) && !sent.has('cookie') && !sent.has('authorization');
        if (
          !isOwn &&
          (resourceType === 'Document' || !isPlain || this.site.secrets.isIn([request.url, ...sent.values()].join()))
        ) {
          this.refused.push(new URL(request.url).origin);
          protocol.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }).catch(Boolean);
          return;
        }
        const added = isOwn ? Object.entries(this.site.headers) : [];
        const headers = [...new Map([...sent, ...added])].map(([name, value]) => ({ name, value }));
        protocol.send('Fetch.continueRequest', { requestId, ...(added.length > 0 && { headers }) }).catch(Boolean);
      },
    );
    await protocol.send('Fetch.enable', {
      patterns: [{ urlPattern: 'http*' }, { urlPattern: 'http*', resourceType: 'Other', requestStage: 'Response' }],
    });
    return browser;
  }
}

/** Runs in each document before it has an element. A policy outlives the element that brought it. */
function adoptPolicy(content: string): void {
  const head = (document.documentElement ?? document).appendChild(document.createElement('head'));
  head.appendChild(Object.assign(document.createElement('meta'), { httpEquiv: 'content-security-policy', content }));
  head.remove();
}

async function launch(headed: boolean): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const named = process.env.PROOFPLAN_BROWSER;
  const onPath = (names: string[]) =>
    (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = (paths: string[]) => paths.filter((path) => existsSync(path)).map((path) => ({ executablePath: path }));
  // With no options, Playwright starts the browser that it has installed.
  const choices: LaunchOptions[] = named
    ? found([named])
    : [
        ...found(onPath(headed ? [] : SHELLS)),
        {},
        ...found(onPath(PROGRAMS)),
        { channel: 'chrome' },
        { channel: 'msedge' },
      ];
  const faults: string[] = [];
  for (const choice of choices) {
    try {
      // Signals are the caller's, who has a case's status to put back first.
      const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
      return await chromium.launch({ ...choice, ...signals, headless: !headed, args: ['--disable-gpu'] });
    } catch (error) {
      if (choice.executablePath)
        faults.push(`${choice.executablePath} did not start: ${(error as Error).message.split('\n')[0]}`);
    }
  }
  const { version } = createRequire(import.meta.url)('playwright-core/package.json');
  throw new ProofplanError(
    'NO_BROWSER',
    faults[0] ??
      (named ? `PROOFPLAN_BROWSER names ${named}, which does not exist.` : 'No Chrome, Chromium or Edge was found.'),
    `Install one with "npx playwright-core@${version} install chromium", or name its program in PROOFPLAN_BROWSER.`,
  );
}
