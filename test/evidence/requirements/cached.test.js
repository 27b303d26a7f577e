import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cachedEvidence } from '../../../src/evidence/requirements/cached.js';
import { readEvidence } from '../../../src/evidence/requirements/evidence.js';
import { workspace } from '../../support/workspace.js';

vi.mock('../../../src/evidence/requirements/evidence.js', { spy: true });

test('unchanged text is read once, and edited text or a damaged cache again', async () => {
  const ws = workspace({ 'spec.md': '# Cart\n\n| Id | Rule |\n|---|---|\n| FR-1 | A cart must hold 10 items. |\n' });
  vi.stubEnv('PROOFPLAN_CACHE_DIR', ws.path('cache'));
  const read = () => cachedEvidence([ws.path('spec.md')], ws.root, { ask: true });
  const first = await read();
  expect(await read()).toStrictEqual(first);
  expect(readEvidence).toHaveBeenCalledTimes(1);

  for (const entry of readdirSync(ws.path('cache'), { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) writeFileSync(join(entry.parentPath, entry.name), 'damaged');
  }
  expect(await read()).toStrictEqual(first);
  ws.write('spec.md', ws.read('spec.md').replace('10', '20'));
  expect((await read()).requirements[0].quote).toContain('20');
});

test.for([
  [[true, false, true], 1],
  [[false, true, false], 2],
])('readings that ask %j each get what an uncached one gives', async ([asks, parses]) => {
  const ws = workspace({ 'spec.md': '# Cart\n\nThe cart must load quickly.\n' });
  const paths = [ws.path('spec.md')];
  const fresh = [];
  for (const ask of asks) fresh.push(await readEvidence(paths, ws.root, { ask }));
  expect(fresh.map(({ questions }) => questions.length > 0)).toEqual(asks);
  readEvidence.mockClear();
  for (const [at, ask] of asks.entries()) expect(await cachedEvidence(paths, ws.root, { ask })).toEqual(fresh[at]);
  expect(readEvidence).toHaveBeenCalledTimes(parses);
});
