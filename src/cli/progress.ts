import { onProgress } from '../core/progress.js';

const QUIET_AT_FIRST_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

let shown: { work: string; at: number } | undefined;

/** Keeps one line of a terminal up to date. It is drawn when work reports, since busy code lets no timer run. */
export function showProgress(): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  onProgress((work, done, total) => {
    const at = performance.now();
    if (at < QUIET_AT_FIRST_MS || (work === shown?.work && at - shown.at < REDRAW_MS)) return;
    shown = { work, at };
    const line = total === undefined ? `${work}…` : `${work}: ${done} of ${total}`;
    // A file's name could otherwise drive the terminal.
    process.stderr.write(ERASE_LINE + line.replace(/\p{Cc}/gu, '').slice(0, (process.stderr.columns || 80) - 1));
  });
}

/** To be called before anything else is printed. */
export function clearProgress(): void {
  if (shown) process.stderr.write(ERASE_LINE);
  shown = undefined;
}
