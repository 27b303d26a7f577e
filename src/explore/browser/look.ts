import type { Locator } from 'playwright-core';
import { shortened } from '../../publish/export/cells.js';
import { type PageNode, seenTexts } from '../../publish/export/playwright/helpers.js';
import { KINDS, type Move } from '../../publish/export/playwright/moves.js';
import type { Tab } from './tab.js';

declare const innerHeight: number;
declare const document: { elementsFromPoint(x: number, y: number): PageNode[] };
declare function getComputedStyle(node: PageNode): Record<string, string>;

/** What one look at the page gave for a check. */
export interface Observation {
  /** How often the thing is there, whatever the check's `not`. A state is there once or not at all. */
  times: number;
  /** The elements that the selector matches. */
  matches: number;
  /** What the check read from the page. */
  reading?: unknown;
}

const LONGEST_SEEN = 400;

export async function look(tab: Tab, check: Move, page = tab.page): Promise<Observation> {
  const matches = check.element !== undefined && !check.selector ? 0 : await tab.locator(check, page).count();
  if (matches === 0 || !isDecidable(check, { matches })) return { times: 0, matches };
  const reading = await tab.run(check, page);
  const value = tab.filled(check.value ?? '');
  const expected = check.do === 'url' ? new URL(value, tab.site.url).href : value;
  return {
    matches,
    reading,
    times: Number(KINDS[check.do].value === 'expected' ? String(reading) === expected : reading),
  };
}

/** What a finding says was there instead. */
export async function described(tab: Tab, check: Move, { reading }: Observation): Promise<string> {
  const element = tab.locator(check);
  if (check.do === 'shows' || (check.do === 'visible' && reading)) return textIn(element);
  if (check.do === 'value' && (await element.getAttribute('type')) === 'password')
    return `${String(reading).length} characters`;
  return KINDS[check.do].value === 'expected' ? JSON.stringify(reading) : `it is ${reading ? '' : 'not '}${check.do}`;
}

/** A state of an element that is not there, or of several, is neither so nor not so. */
export function isDecidable(check: Move, { matches }: Pick<Observation, 'matches'>): boolean {
  return matches === 1 || !KINDS[check.do].matcher;
}

export function holds(check: Move, observed: Observation): boolean {
  return isDecidable(check, observed) && observed.times > 0 !== Boolean(check.not);
}

/** Whether something opaque lies over each match. A bar that stays in place does not count, as scrolling would help. */
export function isCovered(matches: Locator): Promise<boolean> {
  return matches.filter({ visible: true }).evaluateAll((elements: PageNode[]) => {
    const isHidden = (element: PageNode) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const stack = document.elementsFromPoint(left + Math.min(width / 2, 10), top + height / 2);
      return stack.slice(0, Math.max(0, stack.indexOf(element))).some((above) => {
        const { backgroundColor = '', opacity, position = '' } = getComputedStyle(above);
        const isBar = /fixed|sticky/.test(position) && above.getBoundingClientRect().height < innerHeight;
        return !element.contains(above) && backgroundColor.startsWith('rgb(') && opacity === '1' && !isBar;
      });
    };
    return elements.length > 0 && elements.every(isHidden);
  });
}

export async function textIn(element: Locator): Promise<string> {
  return `"${(await seenTexts(element)).join(' | ')}"`;
}

/** Secrets are masked first, since a cut one would not be found. */
export function briefly(seen: string, tab: Tab): string {
  return shortened(tab.site.secrets.masked(tab.unfilled(seen)), LONGEST_SEEN);
}
