// The explorer calls these functions, and their source is copied into each spec that uses them, so both judge alike.
// They may therefore use nothing but one another, their arguments and globals.
import type { Locator, Page, Request } from 'playwright-core';

type Box = Record<'left' | 'top' | 'right' | 'bottom' | 'width' | 'height', number>;

/** As much of the DOM as is used here. */
export interface PageNode {
  nodeType: number;
  localName: string;
  data: string;
  childNodes: PageNode[];
  shadowRoot?: PageNode;
  host?: PageNode;
  assignedSlot?: PageNode;
  parentNode?: PageNode;
  assignedNodes?(options: object): PageNode[];
  checkVisibility(): boolean;
  matches(selector: string): boolean;
  contains(other: PageNode): boolean;
  getAttribute(name: string): string | null;
  getBoundingClientRect(): Box;
}

declare const document: {
  documentElement: { outerHTML: string };
  createRange(): { selectNode(node: PageNode): void; getBoundingClientRect(): Box };
  getAnimations(): { playState: string; effect?: { getTiming(): { iterations: number } } }[];
};
declare const window: Record<'scrollX' | 'scrollY' | 'innerWidth' | 'innerHeight', number>;
declare const localStorage: Record<string, string>;
declare function getComputedStyle(node: PageNode): Record<string, string>;

/** The text of each match that a person can see. Playwright takes transparent, clipped and far-off text for visible. */
export function seenTexts(locator: Locator): Promise<string[]> {
  return locator.evaluateAll((elements: PageNode[]) => {
    const lineage = (node?: PageNode): PageNode[] => {
      const parent = node?.assignedSlot ?? node?.parentNode?.host ?? node?.parentNode;
      return node?.nodeType === 1 ? [node, ...lineage(parent)] : [];
    };
    const overlap = (a: Box, b: Omit<Box, 'width' | 'height'>) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isReachable = (box: Box, [node, ...above]: PageNode[], floats = false): boolean => {
      if (!node || /^(?:body|html)$/.test(node.localName))
        return overlap(box, { left: -window.scrollX, top: -window.scrollY, right: Infinity, bottom: Infinity });
      const { overflow = '', position, display } = getComputedStyle(node);
      const passes = floats && position === 'static';
      const own = node.getBoundingClientRect();
      const clips = !passes && overflow !== 'visible' && display !== 'contents';
      const shown = clips && /auto|scroll/.test(overflow) ? own : box;
      if (clips && !overlap(shown, own)) return false;
      if (position !== 'fixed') return isReachable(shown, above, passes || position === 'absolute');
      return overlap(shown, { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight });
    };
    const isSeen = (element: PageNode, box: Box) => {
      const nodes = lineage(element);
      const styles = nodes.map((node) => getComputedStyle(node));
      const isWiped = ({ opacity, clip, clipPath }: Record<string, string>) =>
        Number(opacity) < 0.05 || /rect\([01]px, [01]px|inset\((?:50|100)%\)/.test(`${clip} ${clipPath}`);
      const isDrawn = nodes[styles.findIndex(({ display }) => display !== 'contents')]?.checkVisibility();
      return isDrawn && styles[0]?.visibility === 'visible' && !styles.some(isWiped) && isReachable(box, nodes);
    };
    const hasInk = (element: PageNode) => {
      const isClear = (colour = '') => /^rgba\(.*, 0\)$/.test(colour);
      const styles = lineage(element).map((node) => getComputedStyle(node));
      const back = styles.find(
        (style) =>
          !isClear(style.backgroundColor) ||
          style.backgroundImage !== 'none' ||
          /^(?:abs|fix)/.test(`${style.position}`),
      );
      if (back && back.backgroundImage !== 'none') return true;
      return !isClear(styles[0]?.color) && styles[0]?.color !== (back?.backgroundColor ?? 'rgb(255, 255, 255)');
    };
    const isLegible = (text: PageNode, parent: PageNode) => {
      const range = document.createRange();
      range.selectNode(text);
      return !text.data.trim() || (isSeen(parent, range.getBoundingClientRect()) && hasInk(parent));
    };
    const textOf = (node: PageNode, parent: PageNode): string => {
      if (node.nodeType === 3) return isLegible(node, parent) ? node.data : '';
      const style = node.nodeType === 1 ? getComputedStyle(node) : undefined;
      if (!style || style.display === 'none') return '';
      const children = node.assignedNodes?.({ flatten: true }) ?? [...(node.shadowRoot ?? node).childNodes];
      const text = children.map((child) => textOf(child, node)).join('');
      const gaps = `${style.marginLeft}${style.marginRight}${style.paddingLeft}${style.paddingRight}`;
      return style.display === 'inline' && node.localName !== 'br' && !/[1-9]/.test(gaps) ? text : ` ${text} `;
    };
    return elements.flatMap((element) => {
      const text = textOf(element, element).replace(/\s+/g, ' ').trim();
      return text || isSeen(element, element.getBoundingClientRect()) ? [text] : [];
    });
  });
}

export async function countSeen(locator: Locator): Promise<number> {
  return (await seenTexts(locator)).length;
}

export async function seenLines(locator: Locator): Promise<string> {
  return (await seenTexts(locator)).join('\n');
}

/** Only whole words and numbers count: "1 item" is not in "11 items", and "5" is not in "5.50". */
export async function timesSeen(locator: Locator, text: string): Promise<number> {
  const wanted = text.replace(/\s+/g, ' ').trim();
  const letter = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\d]';
  const edge = (end: string, guard: string) => (new RegExp(end, 'u').test(wanted) ? guard : '');
  const before =
    edge(`^${letter}`, `(?<!${letter})`) + edge('^\\d', '(?<!\\d[.,])') + edge('^\\p{Sc}?\\d', '(?<![-−])');
  const after = edge(`${letter}$`, `(?!${letter})`) + edge('\\d$', '(?![.,]\\d)');
  const pattern = new RegExp(before + wanted.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') + after, 'gu');
  let times = (await seenLines(locator)).match(pattern)?.length ?? 0;
  // A lazy frame may never load, and a look into it would wait for that.
  for (const frame of await locator.locator('iframe:not([loading=lazy])').all()) {
    if (await countSeen(frame)) times += await timesSeen(frame.contentFrame().locator('body'), text).catch(() => 0);
  }
  return times;
}

export function hasFocus(locator: Locator): Promise<boolean> {
  return locator.evaluate((element: PageNode) => element.matches(':focus'));
}

export async function isStored(page: Page, text: string): Promise<boolean> {
  return (await page.evaluate(() => Object.entries(localStorage))).some((pair) => pair.join('=').includes(text));
}

/** Returns a function that waits, five seconds at most, until the page has stopped loading and changing. */
export function settler(page: Page): () => Promise<void> {
  const open = new Map<Request, number>();
  page.on('request', (request) => request.resourceType() === 'eventsource' || open.set(request, Date.now()));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  const state = () =>
    page
      .evaluate(() => {
        const isMoving = document
          .getAnimations()
          .some(({ playState, effect }) => playState === 'running' && effect?.getTiming().iterations === 1);
        return isMoving ? Number.NaN : document.documentElement.outerHTML.length;
      })
      .catch(() => Number.NaN);
  return async () => {
    const start = Date.now();
    for (let last = await state(); Date.now() - start < 5000; ) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const now = await state();
      const isLoading = [...open.values()].some((sent) => Date.now() - sent < 5000);
      if (!isLoading && (now === last || Date.now() - start > 1000)) return;
      last = isLoading ? Number.NaN : now;
    }
  };
}

/** Looks at another page in a tab of its own. */
export async function lookAt<Seen>(page: Page, address: string, look: (tab: Page) => Promise<Seen>): Promise<Seen> {
  const tab = await page.context().newPage();
  try {
    const settle = settler(tab);
    await tab.goto(address);
    await settle();
    return await look(tab);
  } finally {
    await tab.close();
  }
}

/** `fill` stops at a field's `maxlength` without a word, which would turn a boundary case into another one. */
export async function fillWhole(locator: Locator, value: string): Promise<void> {
  await locator.fill(value);
  const taken = await locator
    .inputValue()
    .catch(async () => (await locator.allInnerTexts()).join('').replace(/\n$/, ''));
  if (taken !== value)
    throw new Error(`The field did not take the whole value: it holds ${taken.length} characters of ${value.length}`);
}

export async function choose(locator: Locator, label: string): Promise<void> {
  await locator.selectOption({ label });
}

/** Playwright's own `check` fails where ticking a box removes it. */
export async function tick(locator: Locator): Promise<void> {
  if (!(await locator.isChecked())) await locator.click();
}

export async function untick(locator: Locator): Promise<void> {
  if (await locator.isChecked()) await locator.click();
}

export function acceptNext(page: Page): void {
  page.once('dialog', (dialog) => dialog.accept().catch(Boolean));
}

export function dismissNext(page: Page): void {
  page.once('dialog', (dialog) => dialog.dismiss().catch(Boolean));
}

/** Returns a function that fills in `{{unique}}`, the `known` values, and secrets from the environment. */
export function valueFiller(known: Record<string, string> = {}): (text: string) => string {
  const unique = Array.from({ length: 8 }, () => String.fromCharCode(97 + Math.random() * 26)).join('');
  return (text) =>
    text.replace(/\{\{(?:unique(?::(\d+))?|([A-Z][A-Z\d_]*))\}\}/g, (_, length = 8, name) => {
      const value = name ? (known[name] ?? process.env[`PROOFPLAN_SECRET_${name}`]) : unique.slice(0, Number(length));
      if (value === undefined) throw new Error(`PROOFPLAN_SECRET_${name} is not set`);
      return value;
    });
}
