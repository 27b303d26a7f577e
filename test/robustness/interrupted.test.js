import { readdirSync, utimesSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { plan } from '../../src/index.js';
import { workspace } from '../support/workspace.js';

const FAULTS = fileURLToPath(new URL('faults.cjs', import.meta.url));
const BEFORE = '# Loans\n\n- **FR-001**: When a member asks, the system must print a blue receipt.\n';
const AFTER = `${BEFORE.replace('blue', 'green')}- **FR-002**: When a book is due, the system must show a banner.\n`;
const replan = (ws) => plan([ws.path('loans.md')], { root: ws.root, update: true });

/** As if the killed run had died a minute ago, so that its locks are stale. */
function wait(ws) {
  const then = new Date(Date.now() - 60_000);
  for (const name of readdirSync(ws.path('plans'), { recursive: true }))
    utimesSync(ws.path(`plans/${name}`), then, then);
}

describe.each(['kill', 'full disk'])('after a %s at each write of a rerun', (fault) => {
  test('every file is whole, and the next run finishes the job', { timeout: 600_000 }, async () => {
    const model = workspace({ 'loans.md': BEFORE });
    await replan(model);
    model.write('loans.md', AFTER);
    const before = model.snapshot();
    await replan(model);
    const after = model.snapshot();

    let point = 1;
    for (; ; point++) {
      const ws = workspace(before);
      const env = { FAULT: fault, FAULT_AT: String(point), NODE_OPTIONS: `--require ${JSON.stringify(FAULTS)}` };
      const { code, stdout, stderr } = await ws.run(['plan', 'loans.md', '--update'], { env });
      if (stdout.includes('Plan:')) break;
      if (fault !== 'kill') expect([code, stderr]).toEqual([2, expect.stringMatching(/FILE_SYSTEM: ENOSPC/)]);
      for (const [name, text] of Object.entries(ws.snapshot())) {
        if (name.endsWith('ledger.json')) expect(JSON.parse(text).version).toBe(2);
        else if (!name.endsWith('.tmp')) expect([before[name], after[name]], `${name} at ${point}`).toContain(text);
      }
      wait(ws);
      await replan(ws);
      expect(ws.snapshot(), `at ${point}`).toEqual(after);
    }
    expect(point).toBeGreaterThan(8);
  });
});
