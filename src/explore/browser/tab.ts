import type { Locator, Page } from 'playwright-core';
import { type PageNode, settler, valueFiller } from '../../publish/export/playwright/helpers.js';
import { BODY, callsOf, invoke, locatorOf } from '../../publish/export/playwright/locator.js';
import { KINDS, type Move, takesElement } from '../../publish/export/playwright/moves.js';
import { isAllowed, type Site } from '../site.js';
import { blocked } from '../verdict.js';

const LONGEST_SNAPSHOT = 12_000;

/** The end of a page is kept too, since dialogs stand there. */
function withoutMiddle(tree: string): string {
  const half = LONGEST_SNAPSHOT / 2;
  return tree.length > LONGEST_SNAPSHOT
    ? `${tree.slice(0, half)}\n(some lines are left out)\n${tree.slice(-half)}`
    : tree;
}

/** The page of one run, with what happened in it that a check cannot see. */
export class Tab {
  readonly filled = valueFiller();
  readonly settle: () => Promise<void>;
  /** Of the page that is open. */
  status = 200;
  /** Whether a request may have changed the server's data. */
  hasWritten = false;
  /** When its address last changed. */
  openedAt = 0;
  private interruption?: string;
  private expectsDialog = false;
  private readonly passwords = new Set<string>();

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {
    this.settle = settler(page);
    page.on('response', (response) => {
      const request = response.request();
      this.hasWritten ||= request.method() !== 'GET';
      if (request.isNavigationRequest() && response.frame() === page.mainFrame()) this.status = response.status();
    });
    page.on('framenavigated', (frame) => {
      if (frame === page.mainFrame()) this.openedAt = Date.now();
    });
    page.on('popup', () => {
      this.interruption = 'It opened another tab, and only one is followed.';
    });
    page.on('dialog', (dialog) => {
      if (!this.expectsDialog) {
        this.interruption = `The browser asked "${dialog.message()}", and no move answers that.`;
        dialog.dismiss().catch(Boolean);
      }
      this.expectsDialog = false;
    });
  }

  /** The whole page for a move with no selector. */
  locator({ selector }: Pick<Move, 'selector'>, page = this.page): Locator {
    return locatorOf(page, callsOf(selector) ?? BODY, this.filled);
  }

  /** Makes the call that the move's line in a script makes. */
  async run(move: Move, page = this.page): Promise<unknown> {
    const { run, value, on } = KINDS[move.do];
    const element = on === 'keyboard' && !move.selector ? page.keyboard : this.locator(move, page);
    const target = takesElement(move) ? element : page;
    const text = this.filled(move.value ?? '');
    return typeof run === 'string'
      ? invoke(target, run, value === 'argument' ? [text] : [])
      : run(target as never, text);
  }

  /** The inverse of `filled`. */
  unfilled(text: string): string {
    return this.site.secrets.named(text).replaceAll(this.filled('{{unique}}'), '{{unique}}');
  }

  /** Without its origin. */
  get address(): string {
    return this.unfilled(this.page.url().replace(this.site.url.origin, ''));
  }

  async perform(move: Move): Promise<void> {
    const value = this.filled(move.value ?? '');
    if (
      move.do === 'goto' &&
      !(URL.canParse(value, this.site.url.href) && isAllowed(this.site, new URL(value, this.site.url).href))
    )
      throw blocked(`${move.value} is not on ${this.site.url.origin}. --allow-origin allows another origin.`);
    if (move.do === 'fill' && (await this.locator(move).getAttribute('type')) === 'password') this.passwords.add(value);
    this.expectsDialog ||= move.do === 'accept' || move.do === 'dismiss';
    await this.run(move);
    await this.settle();
    this.requireUninterrupted();
  }

  requireUninterrupted(): void {
    if (this.interruption) throw blocked(this.interruption);
    if (!isAllowed(this.site, this.page.url()))
      throw blocked(`The page left ${this.site.url.origin}, or could not be loaded.`);
  }

  /** What a drafter sees of the page. */
  async snapshot(): Promise<{ address: string; status: number; tree: string; unnamed: string[] }> {
    const { page, site } = this;
    for (const frame of page.frames()) {
      for (const field of await frame.locator('input[type=password]').all())
        this.passwords.add(await field.inputValue());
    }
    const hidden = [...this.passwords].flatMap((value) => (value ? [JSON.stringify(value), value] : []));
    const lines = (await page.locator(':root').ariaSnapshot()).split('\n').map((line) => {
      const value = hidden.find((each) => line.endsWith(`: ${each}`));
      return value ? `${line.slice(0, -value.length)}[secret]` : line;
    });
    const clean = (text: string) => site.secrets.masked(this.unfilled(text));
    const tree = clean(lines.join('\n'));
    return {
      address: clean(this.address),
      status: this.status,
      tree: withoutMiddle(tree),
      unnamed: (await this.controls()).map(clean),
    };
  }

  /** With the places that show a secret painted over. */
  async screenshot(): Promise<Buffer> {
    const { page, site } = this;
    const fields = await page.locator('input, textarea').all();
    const values = await Promise.all(fields.map((field) => field.inputValue()));
    const mask = [
      ...site.secrets.values.map((value) => page.getByText(value)),
      ...fields.filter((_, index) => site.secrets.isIn(values[index] ?? '')),
    ];
    return page.screenshot({ mask });
  }

  /** CSS for what the tree does not name, or shows only on hover. */
  private async controls(): Promise<string[]> {
    const bare = ':is(button, a):not(:text-matches("\\\\S"), :has(:text-matches("\\\\S")), [aria-label])';
    const found = await this.page
      .locator(`:is(input, textarea, select, iframe):visible, ${bare}, [role=alert], [role=status]`)
      .evaluateAll((elements: PageNode[]) =>
        elements.map((element) => {
          const [id, name, classes] = ['id', 'name', 'class'].map((each) => element.getAttribute(each)?.trim());
          const own = id && !/\d/.test(id) ? `#${id}` : name && `[name="${name}"]`;
          return element.localName + (own || (classes ? `.${classes.split(/\s+/).join('.')}` : ''));
        }),
      );
    return [...new Set(found)].filter((css) => /\W/.test(css)).slice(-40);
  }
}
