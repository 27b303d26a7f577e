import { splitLines } from '../../../evidence/git/hunks.js';
import type { ChangeHunk } from '../types.js';
import { inputsIn } from './inputs.js';
import { labelsIn } from './labels.js';
import { varied } from './places.js';
import type { Site, Trace } from './types.js';
import { MAX_LINE } from './version.js';

const MAX_PLACES = 8;
const MAX_CALLERS = 8;
const MAX_INPUTS = 8;
const MAX_TESTS = 5;

export function sitesWith(trace: Trace, hunks: ChangeHunk[]): Site[] {
  const ids = new Set(hunks.map(({ id }) => id));
  return trace.traced.filter((site) => site.hunks.some(({ id }) => ids.has(id)));
}

/** What a drafter reads about the users of `hunks`. `isBrief` leaves out the longest parts. */
export function reachOf(trace: Trace, hunks: ChangeHunk[], isBrief: boolean): object[] {
  const ids = new Set(hunks.map(({ id }) => id));
  return sitesWith(trace, hunks).map((site) => {
    const entry = {
      file: site.file.path,
      declaration: site.symbol,
      status: site.status,
      hunks: site.hunks.map(({ id }) => id).filter((id) => ids.has(id)),
      entryPoints: varied(site.places)
        .slice(0, isBrief ? 3 : MAX_PLACES)
        .map(({ kind, name, path }, at) => {
          const through =
            at < 2 && !isBrief && path.length > 1 ? `, through ${path.map(({ symbol }) => symbol).join(' > ')}` : '';
          return `${kind} ${name}${through}`;
        }),
      callers: site.callers
        .slice(0, isBrief ? 2 : MAX_CALLERS)
        .map(({ file, line, symbol, code }) => `${file}:${line} in ${symbol}: ${code}`),
      userWords: userWordsOf(site, trace),
      tests: site.tests.slice(0, isBrief ? 1 : MAX_TESTS),
    };
    if (entry.entryPoints.length === 0 && site.status !== 'removed') entry.entryPoints.push('none was found');
    return Object.fromEntries(Object.entries(entry).filter(([, value]) => value?.length));
  });
}

/** The labels, settings and parameters that belong to a site. */
export function userWordsOf(site: Site, trace: Trace): string[] {
  const changed = [...site.now.lines, ...site.old.lines].join('\n');
  const whole = splitLines(site.file.after ?? '').slice(site.span.line - 1, site.span.endLine);
  const inputs = inputsIn(whole.map((line) => line.slice(0, MAX_LINE)).join('\n')).slice(0, MAX_INPUTS);
  return [
    ...labelsIn(changed, trace.labels).map((label) => `label: ${label}`),
    ...inputs.map(({ kind, name }) => `${kind}: ${name}`),
  ];
}
