import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { explore } from '../../../dist/index.js';
import { launchOptions } from '../launch.js';
import { workspace } from '../support.js';

const SHELL = '/usr/bin/chromium-headless-shell';
const executablePath = process.env.CHROMIUM || (existsSync(SHELL) ? SHELL : launchOptions.executablePath);
if (executablePath) process.env.PROOFPLAN_BROWSER = executablePath;

export const idOf = (number) => `app-TC-${String(number).padStart(3, '0')}`;

function caseFile({ title = 'A case', given = [], steps = [], results }, number) {
  const list = (items) => items.map((item) => `- ${item}\n`).join('');
  const numbered = steps.map((step, index) => `${index + 1}. ${step}\n`).join('');
  return `# ${idOf(number)}: ${title}\n\n**Status:** pending\n\n**Preconditions:**\n${list(given)}\n**Steps:**\n${numbered}\n**Expected Result:**\n${list(results)}`;
}

export const test = base.extend({
  /** Starts a server on this machine, from a handler or from a function that gives each page's HTML. `onSocket` hears of WebSockets. */
  serve: async ({ browserName: _ }, use) => {
    const servers = [];
    await use(async (handle, onSocket) => {
      const server = createServer(async (request, response) => {
        const html = await handle(request, response);
        if (typeof html === 'string') response.setHeader('content-type', 'text/html').end(`<!doctype html>${html}`);
      });
      if (onSocket) server.on('upgrade', ({ url }, socket) => socket.destroy() && onSocket(url));
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  /** Makes a workspace with these cases, numbered from 1. */
  project: async ({ browserName: _ }, use) => {
    const made = [];
    await use((cases, url) => {
      const files = cases.map((each, index) => [`plans/app/${idOf(index + 1)}.md`, caseFile(each, index + 1)]);
      const ws = workspace(Object.fromEntries(files));
      made.push(ws);
      return {
        ...ws,
        read: (name) => readFileSync(join(ws.root, name), 'utf8'),
        explore: (options) => explore({ root: ws.root, url, wait: 1, ...options }),
        playwright: (use) => runPlaywright(ws, use),
      };
    });
    for (const ws of made) ws.remove();
  },
});

/** Runs the workspace's scripts in plain Playwright, and says by case whether each passed. */
async function runPlaywright({ root, write }, use = {}) {
  const config = {
    reporter: 'json',
    workers: 2,
    expect: { timeout: 1500 },
    use: { launchOptions: { ...launchOptions, executablePath }, ...use },
  };
  write('playwright.config.mjs', `export default ${JSON.stringify(config)};`);
  try {
    symlinkSync(
      fileURLToPath(new URL('../../../node_modules', import.meta.url)),
      join(root, 'node_modules'),
      'junction',
    );
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const report = await new Promise((done) =>
    execFile(process.execPath, [runner, 'test'], { cwd: root, maxBuffer: 2 ** 26 }, (_, stdout) => done(stdout)),
  );
  const specs = JSON.parse(report).suites.flatMap((suite) => suite.specs);
  return Object.fromEntries(specs.map(({ title, ok }) => [title.split('@').at(-1), ok]));
}
