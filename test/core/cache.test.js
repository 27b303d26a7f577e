import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { cacheEntry } from '../../src/core/cache.js';
import { workspace } from '../support/workspace.js';

const BODY = Buffer.from('what was worked out');
let ws;

beforeEach(() => {
  ws = workspace();
  vi.stubEnv('PROOFPLAN_CACHE_DIR', ws.root);
});

test('an entry is read back only under the same name and inputs', () => {
  cacheEntry('kind', 'name', 'inputs').write(BODY);
  expect(cacheEntry('kind', 'name', 'inputs').read()).toEqual(BODY);
  expect(cacheEntry('kind', 'name', 'other inputs').read()).toBeUndefined();
  expect(cacheEntry('kind', 'other name', 'inputs').read()).toBeUndefined();
});

test('an entry that is cut short or altered is a missing one', () => {
  const entry = cacheEntry('kind', 'name');
  entry.write(BODY);
  const file = ws.path(ws.list()[0]);
  const whole = readFileSync(file, 'latin1');
  for (const damaged of ['', whole.slice(0, -1), whole.replace('worked', 'walked')]) {
    writeFileSync(file, damaged);
    expect(entry.read()).toBeUndefined();
  }
});

test('a cache that cannot be written is no error', () => {
  ws.write('kind', 'a file where the folder should be');
  const entry = cacheEntry('kind', 'name');
  entry.write(BODY);
  expect(entry.read()).toBeUndefined();
});

test('a write removes the entries that are over a month old', () => {
  cacheEntry('kind', 'old').write(BODY);
  utimesSync(ws.path(ws.list()[0]), 0, 0);
  cacheEntry('kind', 'new').write(BODY);
  expect(readdirSync(ws.path('kind'))).toHaveLength(1);
  expect(cacheEntry('kind', 'new').read()).toEqual(BODY);
});
