import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { listed } from '../../core/text.js';
import { callsOf, isPositional } from '../../publish/export/playwright/locator.js';
import { isCheck, type Move, needsElement, type Part } from '../../publish/export/playwright/moves.js';
import type { Session } from '../session.js';
import { blocked, Stop, type Verdict, verdictOf } from '../verdict.js';
import { findElement } from './find.js';
import { Judge } from './judge.js';
import { Tab } from './tab.js';

const LONGEST_RUN_MS = 180_000;

export interface Run {
  verdict: Verdict;
  /** As they were given, with what the run has learnt of their moves. */
  parts: Part[];
  /** Those that were carried out, or that failed. */
  reached: Set<Part>;
  /** Where it did not pass. */
  stoppedAt?: Part;
  page?: Awaited<ReturnType<Tab['snapshot']>>;
  isProvisional: boolean;
}

/** Carries out the parts in a fresh context, as far as they go. The given ones are not changed. */
export async function runParts(given: Part[], session: Session, wantsPage: boolean): Promise<Run> {
  await session.reset();
  const parts = structuredClone(given);
  const { browser, site } = session;
  const refusedBefore = browser.refused.length;
  const context = await browser.newContext();
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    context.close().catch(Boolean);
  }, LONGEST_RUN_MS);
  try {
    const tab = new Tab(await context.newPage(), site);
    const judge = new Judge(tab, parts);
    const reached = new Set<Part>();
    const stopped = await firstStop(parts, tab, judge, reached);
    const run = { parts, reached, isProvisional: judge.isProvisional };
    const page = () => (wantsPage ? tab.snapshot().catch(() => undefined) : undefined);
    if (!stopped) return { ...run, verdict: { result: 'pass' }, page: await page() };
    const stop = isLate ? blocked(`It took over ${LONGEST_RUN_MS / 1000} seconds.`) : stopped.stop;
    const verdict = verdictOf(stop, stopped.part.step);
    const refused = [...new Set(browser.refused.slice(refusedBefore))];
    if (refused.length > 0) {
      verdict.result = 'blocked';
      verdict.message += ` A request to ${listed(refused)} was refused, which may be why. --allow-origin lets it through.`;
    }
    verdict.screenshot = await tab.screenshot().catch(() => undefined);
    return { ...run, verdict, stoppedAt: stopped.part, page: await page() };
  } finally {
    clearTimeout(timer);
    await context.close().catch(Boolean);
  }
}

/** A result that cannot be judged does not end the run, since a later one may be contradicted. */
async function firstStop(parts: Part[], tab: Tab, judge: Judge, reached: Set<Part>) {
  let first: { part: Part; stop: Stop } | undefined;
  for (const part of parts) {
    try {
      if (!part.moves) throw blocked(`“${part.text}” needs a drafter, as it names no element or value for certain.`);
      for (const move of part.moves) {
        if (isCheck(move)) await judge.check(move, part);
        else await act(move, part, tab, judge);
      }
      reached.add(part);
    } catch (error) {
      const stop = error instanceof Stop ? error : blocked(`“${part.text}” could not be done. ${reasonOf(error)}`);
      if (part.kind === 'given' && stop.result === 'fail')
        return { part, stop: blocked(`A precondition does not hold. ${stop.message}`) };
      if (stop.result === 'fail') reached.add(part);
      if (stop.result === 'fail' || part.kind !== 'result') return { part, stop };
      first ??= { part, stop };
    }
  }
  return first;
}

async function act(move: Move, part: Part, tab: Tab, judge: Judge): Promise<void> {
  if (needsElement(move) || move.selector) {
    const end = Date.now() + tab.site.waitMs;
    let matches = await locate(move, tab);
    while (matches === 0 && Date.now() < end) matches = await sleep(100).then(() => locate(move, tab));
    if (matches !== 1) {
      const count = matches === 0 ? 'No element fits' : `${matches} elements fit`;
      const hint = tab.status >= 400 ? ` The page answered ${tab.status}.` : '';
      throw blocked(`${count} ${move.element || move.selector || 'the step'}, so “${part.text}” was not done.${hint}`);
    }
  }
  await judge.beforeAction(move);
  await tab.perform(move);
}

/** Keeps a selector that still fits, and else finds one by the step's words. Returns the number of matches. */
async function locate(move: Move, tab: Tab): Promise<number> {
  const calls = callsOf(move.selector);
  const own = calls && !isPositional(calls) ? await tab.locator(move).count() : 0;
  // After a change, an old selector may fit another element than the one that the step names.
  const known = own === 1 ? tab.locator(move) : undefined;
  const found = move.element ? await findElement(tab.page, move, tab.filled(move.element), known) : { matches: 0 };
  if (!found.selector) return own === 1 ? 1 : Math.max(own, found.matches > 1 ? found.matches : 0);
  move.selector = tab.unfilled(found.selector);
  return 1;
}

/** Playwright's first line, and the last thing that it was waiting for. */
function reasonOf(error: unknown): string {
  const [first = '', ...log] = stripVTControlCharacters((error as Error).message).split('\n');
  const cause = log.findLast((line) => /is not \w+|intercepts pointer|did not find/.test(line));
  const why = cause?.replace(/^[\s-]+/, '').replace(/^<.*>.* intercepts/, 'another element intercepts');
  return `${first.replace(/^\w+\.\w+: /, '').replace(/\.$/, '')}${why ? `: ${why}` : ''}.`;
}
