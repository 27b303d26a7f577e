// Runs before each test file. The developer's model, keys, addresses and cache reach no test and no CLI that it starts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { PROVIDERS } from '../../src/drafting/model/providers.js';

const OURS = /^PROOFPLAN_(?!TEST_)/;
const vendors = PROVIDERS.flatMap(({ keyVariables, urlVariable = [] }) => keyVariables.concat(urlVariable));
for (const name of Object.keys(process.env)) {
  if (OURS.test(name) || vendors.includes(name)) delete process.env[name];
}

// With this set, no run points to an agent that the developer has installed.
process.env.PROOFPLAN_AGENT = '';

const cache = mkdtempSync(join(tmpdir(), 'proofplan-cache-'));
process.env.PROOFPLAN_CACHE_DIR = cache;
afterAll(() => rmSync(cache, { recursive: true, force: true }));
