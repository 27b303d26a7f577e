import { spawn } from '@lydell/node-pty';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, workspace } from '../../support/workspace.js';
import { DESIGN, PLAN } from './support.js';

const [ENTER, DOWN, CONTROL_C] = ['\r', '\u001B[B', '\u0003'];

/** Runs the command in a pseudo-terminal. Each `[text, keys]` waits for the text, then types the keys. */
async function converse(script, ...flags) {
  const space = workspace({ 'docs/design.md': DESIGN });
  const terminal = spawn(process.execPath, [CLI, 'risk', 'docs/design.md', ...flags], { cwd: space.root, cols: 200 });
  onTestFinished(() => terminal.kill());
  const screens = [''];
  terminal.onData((chunk) => {
    const at = screens.length - 1;
    screens[at] += chunk;
    const [text, keys] = script[at] ?? [];
    if (!text || !screens[at].includes(text)) return;
    screens.push('');
    terminal.write(keys);
  });
  const { exitCode } = await new Promise((resolve) => terminal.onExit(resolve));
  return { ...space, screens, code: exitCode };
}

describe('in a terminal', () => {
  test('the four questions come one at a time, and their answers reach the plan', async () => {
    const { code, screens, read } = await converse([
      ['Content / asset change', DOWN + ENTER],
      ['owns this feature?', `Depot${ENTER}`],
      ['release or milestone?', `Winter 2${ENTER}`],
      ['No known constraints', DOWN + ENTER],
      ['Known Constraints', `One test rig${ENTER}`],
    ]);
    expect(code).toBe(0);
    expect(screens[0]).not.toContain('owns this feature?');
    expect(screens[1]).not.toContain('milestone?');
    expect(read(PLAN)).toMatch(/^# Depot - .*UX\/UI flow.*Winter 2.*Known constraint: “One test rig”/s);
    expect(read(PLAN)).not.toContain('Assumptions');
  });

  test('a flag answers its question, and a skipped one becomes an assumption', async () => {
    const { screens, read } = await converse(
      [['release or milestone?', ENTER]],
      '--type=ux',
      '--team=Depot',
      '--constraint=none',
    );
    expect(screens.join('')).not.toMatch(/best describes|owns this|known constraints/);
    expect(read(PLAN)).toContain('No target release was given');
  });

  test('Ctrl-C writes nothing', async () => {
    const { code, screens, list } = await converse([['Content / asset change', CONTROL_C]]);
    expect([code, list()]).toEqual([2, ['docs/design.md']]);
    expect(screens.at(-1)).toContain('error CANCELLED');
  });
});
