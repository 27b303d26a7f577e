import { expect, onTestFinished, test, vi } from 'vitest';
import { printAside } from '../../src/cli/output.js';
import { showProgress } from '../../src/cli/progress.js';
import { onProgress, reportProgress } from '../../src/core/progress.js';

const ERASE = '\r\x1b[K';

/** What reaches standard error when each `[milliseconds, ...report]` is made, and a notice follows. */
function printed(isTTY, reports) {
  const written = [];
  const stderr = { isTTY, columns: 80, write: (text) => written.push(text) };
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => {
    vi.restoreAllMocks();
    onProgress(() => {});
  });
  showProgress();
  for (const [at, ...report] of reports) {
    vi.spyOn(performance, 'now').mockReturnValue(at);
    reportProgress(...report);
  }
  printAside(['Done']);
  return written.join('');
}

test('long work keeps one line up to date, which is gone before anything else is printed', () => {
  const reports = [100, 2000, 2010, 3000].map((at, index) => [at, 'Reading', index + 1, 4]);
  expect(printed(true, reports)).toBe(`${ERASE}Reading: 2 of 4${ERASE}Reading: 4 of 4${ERASE}Done\n`);
});

test('a pipe gets no progress', () => {
  expect(printed(false, [[2000, 'Reading', 1, 2]])).toBe('Done\n');
});

test("a file's name stays text", () => {
  expect(printed(true, [[2000, 'Reading a\x1b[2J\n.md']])).toBe(`${ERASE}Reading a[2J.md…${ERASE}Done\n`);
});
