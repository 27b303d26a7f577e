// A check counts only if it could have failed, so the page is also looked at before the action.
import { setTimeout as sleep } from 'node:timers/promises';
import { lookAt, timesSeen } from '../../publish/export/playwright/helpers.js';
import { QUIET_MS } from '../../publish/export/playwright/lines.js';
import {
  actionBefore,
  isAboutElements,
  isCheck,
  type Move,
  movesOf,
  type Part,
} from '../../publish/export/playwright/moves.js';
import { blocked, contradicted, REPEAT_ADVICE } from '../verdict.js';
import { findElement } from './find.js';
import { briefly, described, holds, isCovered, isDecidable, look, type Observation, textIn } from './look.js';
import type { Tab } from './tab.js';

interface BeforeAction {
  times: number;
  held: boolean;
  address: string;
  /** The page's text, kept where the check's element was not found. */
  text?: string;
  /** It was there, though not where a script would look just before the action. */
  wasHidden: boolean;
}

/** Judges the checks of one run. It completes them as it goes, with `selector`, `changes` and `at`. */
export class Judge {
  /** A check was made on another page than its earlier look, so only another run can show that it could fail. */
  isProvisional = false;
  private readonly earlier = new Map<Move, BeforeAction>();
  /** The checks whose element has been on the page. */
  private readonly seenOnPage = new Set<Move>();
  private readonly typedAt = new Map<string, string>();
  /** How often a text that a step enters was on the page before that. A form may hide the list that holds it. */
  private readonly beforeTyping = new Map<Move, number>();
  /** The selector that each check had when the run began. */
  private readonly stored: Map<Move, string | undefined>;
  private isQuiet = false;

  constructor(
    private readonly tab: Tab,
    private readonly parts: Part[],
  ) {
    this.stored = new Map(movesOf(parts).map((move) => [move, move.selector]));
  }

  async beforeAction(action: Move): Promise<void> {
    const { tab, parts } = this;
    const moves = movesOf(parts);
    this.isQuiet = false;
    if (action.do === 'fill' && action.value?.trim()) this.typedAt.set(action.value.trim(), tab.address);
    if (tab.page.url() === 'about:blank') return;
    const checks = moves.slice(moves.indexOf(action)).filter(isCheck);
    const due = checks.filter((check) => actionBefore(check, parts) === action);
    // What a page shows by itself, a moment after it has loaded, is no effect of the action.
    if (due.some(({ changes }) => changes === undefined))
      await sleep(Math.max(0, tab.openedAt + QUIET_MS - Date.now()));
    for (const check of checks) {
      if (due.includes(check)) this.earlier.set(check, await this.lookEarly(check));
      else if (this.isTyped(check) && !this.typedAt.has(check.value ?? '')) {
        const { times } = await this.lookNow(check);
        this.beforeTyping.set(check, Math.max(times, this.beforeTyping.get(check) ?? 0));
      } else if (check.not && !this.seenOnPage.has(check)) await this.lookNow(check);
    }
  }

  async check(check: Move, part: Part): Promise<void> {
    const { tab } = this;
    const earlier = this.earlier.get(check);
    const action = (move: Move) => actionBefore(move, this.parts);
    const others = (part.moves ?? []).filter(
      (move) => move !== check && isCheck(move) && action(move) === action(check),
    );
    const isBacked = others.some((other) => other.changes || this.earlier.get(other)?.held === false);
    const mustChange = earlier !== undefined && (check.changes ?? !(check.stays || isBacked));
    const hasChanged = (observed: Observation) =>
      earlier !== undefined && (!earlier.held || (!check.not && observed.times > earlier.times));
    if ((check.stays || check.not) && !isBacked && earlier?.held !== false) await this.waitForQuiet();

    const end = Date.now() + tab.site.waitMs;
    let observed = await this.lookNow(check);
    for (
      let pause = 100;
      !(holds(check, observed) && (!mustChange || hasChanged(observed))) && Date.now() < end;
      pause *= 2
    ) {
      await sleep(Math.min(pause, 500));
      observed = await this.lookNow(check);
    }
    tab.requireUninterrupted();
    if (!holds(check, observed)) throw await this.explain(check, part, observed);
    if (mustChange && !hasChanged(observed)) {
      const advice = this.isTyped(check) ? ` ${REPEAT_ADVICE}` : '';
      throw blocked(`“${part.text}” held before the action too, so it does not show that the action worked.${advice}`);
    }
    await (check.not ? this.requireMeaning(check, part) : this.requireUncovered(check, part));
    // A check that need not change is not held to it later, when an earlier run may have left it so.
    check.changes ??= hasChanged(observed) && !check.stays;
    if (earlier && check.changes && !check.at && this.needsOwnLook(check, earlier)) {
      check.at = tab.address;
      this.isProvisional = true;
    }
  }

  private async lookEarly(check: Move): Promise<BeforeAction> {
    const { tab } = this;
    const { at, value = '' } = check;
    const observed = at
      ? await lookAt(tab.page, tab.filled(at), (page) => look(tab, check, page))
      : await this.lookNow(check);
    const isMissing = observed.matches === 0 && !at;
    // Behind a modal dialog, a list has no role to be found by, and its text is still there.
    const behind = tab.page.locator('[aria-hidden=true], [inert]');
    const here = isMissing && check.do === 'shows' ? await timesSeen(behind, tab.filled(value)) : observed.times;
    const times = at ? here : Math.max(here, this.beforeTyping.get(check) ?? 0);
    const text = isMissing && !check.selector ? await textIn(tab.locator({})) : undefined;
    return {
      times,
      held: holds(check, { ...observed, times }),
      address: tab.address,
      text,
      wasHidden: times > observed.times,
    };
  }

  private async lookNow(check: Move): Promise<Observation> {
    const { tab } = this;
    try {
      if (check.element !== undefined || check.instead) await this.findAgain(check);
      const observed = await look(tab, check);
      if (observed.matches > 0) this.seenOnPage.add(check);
      if (observed.matches > 0) delete check.guess;
      return observed;
    } catch (error) {
      if (!/context was destroyed/.test(String(error))) throw error;
      await tab.settle();
      return this.lookNow(check);
    }
  }

  /** A stored selector wins whenever it fits. Another is sought only until the element has been seen, since it may go. */
  private async findAgain(check: Move): Promise<void> {
    const { tab } = this;
    const selector = this.stored.get(check);
    if (selector && (await tab.locator({ selector }).count()) > 0) check.selector = selector;
    else if (!this.seenOnPage.has(check)) {
      const found = check.instead ?? (await findElement(tab.page, check, tab.filled(check.element ?? ''))).selector;
      check.selector = found ? tab.unfilled(found) : selector;
    }
  }

  private async waitForQuiet(): Promise<void> {
    if (!this.isQuiet) await sleep(QUIET_MS);
    this.isQuiet = true;
  }

  /** A check that does not hold is a contradiction only if the right thing was looked at. */
  private async explain(check: Move, part: Part, observed: Observation): Promise<Error> {
    const { tab } = this;
    const page = tab.locator({});
    const fail = async (seen: string) => contradicted(part.text.replace(/\.$/, ''), briefly(seen, tab));
    if (tab.status === 401) return blocked('The page answered 401. Sign in with --storage-state or --header.');
    if (observed.matches > 0 && isDecidable(check, observed)) return fail(await described(tab, check, observed));
    const text = await textIn(page);
    const isNowhere = check.do === 'shows' && (await timesSeen(page, tab.filled(check.value ?? ''))) === 0;
    const isUnmoved = check.do === 'visible' && this.earlier.get(check)?.text === text;
    const isGone = check.selector !== undefined && !check.guess && isAboutElements(check);
    if (isNowhere || isUnmoved || isGone) return fail(isGone ? `nothing matches ${check.selector}` : text);
    const count = observed.matches === 0 ? 'No one element fits' : `${observed.matches} elements fit`;
    return blocked(`${count} ${check.selector ?? check.element}, so “${part.text}” could not be judged.`);
  }

  private async requireUncovered(check: Move, { text }: Part): Promise<void> {
    const { tab } = this;
    if (check.do === 'shows' && (await isCovered(tab.locator(check).getByText(tab.filled(check.value ?? '')))))
      throw blocked(`The text of “${text}” is on the page, but another element covers it.`);
  }

  /** Anything is absent from a page that is broken, or by a selector that is wrong. */
  private async requireMeaning(check: Move, part: Part): Promise<void> {
    const { tab } = this;
    if (tab.status >= 500) throw contradicted(part.text, `the page answered ${tab.status}`);
    const isBlank = (await textIn(tab.locator({}))) === '""' && (await tab.page.locator('input:visible').count()) === 0;
    if (tab.status >= 400 || isBlank)
      throw blocked(`The page ${isBlank ? 'is blank' : `answered ${tab.status}`}, so “${part.text}” proves nothing.`);
    if (!this.seenOnPage.has(check))
      throw blocked(`${check.selector ?? check.element} was never on the page, so “${part.text}” could not fail.`);
  }

  private isTyped({ do: kind, value = '', not }: Move): boolean {
    const isEntered = movesOf(this.parts).some((move) => move.do === 'fill' && move.value?.trim() === value);
    return kind === 'shows' && !not && !value.includes('{{unique}}') && isEntered;
  }

  /** Text on a page that a step went to, or a saved name on a page that the run was sent to, may have been there all along. */
  private needsOwnLook(check: Move, earlier: BeforeAction): boolean {
    const { tab, parts } = this;
    const moves = movesOf(parts);
    const since = moves.slice(moves.indexOf(actionBefore(check, parts) as Move), moves.indexOf(check));
    const isElsewhere = (address?: string) => address?.split('#')[0] !== tab.address.split('#')[0];
    if (check.do !== 'shows' || check.not) return false;
    if (since.some((move) => move.do === 'goto')) return isElsewhere(earlier.address);
    return (
      this.isTyped(check) && tab.hasWritten && (earlier.wasHidden || isElsewhere(this.typedAt.get(check.value ?? '')))
    );
  }
}
