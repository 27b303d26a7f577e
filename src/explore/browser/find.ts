// From the words that name an element to a selector for it. Only one certain match counts.
import type { Locator, Page } from 'playwright-core';
import { QUOTED, unquoted } from '../../publish/export/playwright/literal.js';
import { type Call, locatorOf, selectorOf } from '../../publish/export/playwright/locator.js';
import type { Move } from '../../publish/export/playwright/moves.js';

type Role = Parameters<Page['getByRole']>[0];

/** `matches` is the number of elements that the words fit. */
type Found = { matches: number; selector?: string };

const FIELDS: Role[] = ['textbox', 'searchbox', 'spinbutton', 'combobox'];
const BOXES: Role[] = ['checkbox', 'switch', 'radio'];
const LISTS: Role[] = ['list', 'table', 'grid', 'listbox'];
const DIALOGS: Role[] = ['dialog', 'alertdialog'];
const KINDS: [words: string, Role[]][] = [
  ['radio button|radio', ['radio']],
  ['button', ['button']],
  ['link', ['link']],
  ['tab', ['tab']],
  ['menu item', ['menuitem']],
  ['check ?box', BOXES],
  ['drop-?down|select', ['combobox', 'listbox']],
  ['(?:text |input )?(?:field|input|box)', FIELDS],
  ['heading', ['heading']],
  ['list|table', LISTS],
  ['dialog|modal', DIALOGS],
];
const BY_MOVE: Partial<Record<Move['do'], Role[]>> = {
  fill: FIELDS,
  press: FIELDS,
  select: ['combobox', 'listbox'],
  check: BOXES,
  uncheck: BOXES,
};
const PRESSABLE: Role[] = ['button', 'link', 'tab', 'menuitem', 'option', ...BOXES];
const KIND = KINDS.map(([words]) => words).join('|');
const ELEMENT = new RegExp(
  `^(?:on |over )?(?:the |an? )?(?:(?<lead>${KIND}) (?=["“\`]))?(?:(?<quoted>${QUOTED})|(?<bare>[^"“\`]*?)) ?(?:\\b(?<kind>${KIND}))?` +
    `(?: (?:in|on|of|for|next to) (?:the )?(?:(?<dialog>dialog|modal)|(?:row (?:for |of )?)?(?<row>${QUOTED})(?: row| item)?))?$`,
  'iu',
);

/**
 * Looks once, without waiting. `words` have their values filled in. If the match is the `known` element, or lies in or
 * around it, it gets no new selector.
 */
export async function findElement(page: Page, move: Move, words: string, known?: Locator): Promise<Found> {
  const { lead, quoted, bare = '', kind = lead, dialog, row } = ELEMENT.exec(words)?.groups ?? {};
  const name = quoted ? unquoted(quoted) : bare.replace(/^the$/i, '');
  const named = KINDS.find(([each]) => new RegExp(`^(?:${each})$`, 'i').test(kind ?? ''))?.[1];
  const roles = BY_MOVE[move.do] ?? named ?? PRESSABLE;
  if (!name && !named) return { matches: 0 };
  const scopes = scopesOf(dialog, row && unquoted(row));
  const counts = await Promise.all(scopes.map((calls) => (calls.length > 0 ? locatorOf(page, calls).count() : 1)));
  const at = counts.findIndex((count) => count > 0);
  const scope = scopes[at];
  if (!scope || counts[at] !== 1) return { matches: counts[at] ?? 0 };
  const root = scope.length > 0 ? locatorOf(page, scope) : page.locator(':root');
  for (const way of waysToFind(root, { name, kind, roles, isQuoted: Boolean(quoted) })) {
    const found = await way();
    const [element] = found;
    if (found.length > 1) return { matches: found.length };
    if (!element) continue;
    const same = known?.and(element).or(known.locator(element)).or(element.locator(known));
    return { matches: 1, selector: (await same?.count()) ? undefined : await selectorFor(page, scope, element, roles) };
  }
  return { matches: 0 };
}

function scopesOf(dialog?: string, row?: string): Call[][] {
  if (dialog) return DIALOGS.map((first) => [{ method: 'getByRole', first }]);
  if (!row) return [[]];
  const text = `:text-is(${JSON.stringify(row)})`;
  return [`tr:has(${text})`, `li:has(${text})`, `li${text}`].map((first) => [{ method: 'locator', first }]);
}

interface Wanted {
  name: string;
  kind?: string;
  roles: Role[];
  isQuoted: boolean;
}

/** Surest first. */
function waysToFind(root: Locator, { name, kind, roles, isQuoted }: Wanted): (() => Promise<Locator[]>)[] {
  const literal = name.replace(/[^\p{L}\p{N} ]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  const marks = '[^\\p{L}\\p{N}]*';
  const whole = (source: string) => new RegExp(`^${marks}${source}${marks}$`, 'iu');
  const byRole = (name?: RegExp, some = roles) =>
    some.map((role) => root.getByRole(role, { name })).reduce((all, each) => all.or(each));
  const shown = (locator: Locator) => () => locator.filter({ visible: true }).all();
  if (roles === LISTS) {
    const title = whole(`(?:all |my )?${literal.replace(/s$/i, '')}(?:e?s)?(?: list| table)?`);
    return name ? [() => byRole(title).all(), () => listsUnder(byRole(), title)] : [() => byRole().all()];
  }
  if (roles === DIALOGS) {
    const titled = name
      ? byRole(whole(literal)).or(byRole().filter({ has: root.page().getByRole('heading', { name: whole(literal) }) }))
      : byRole();
    return [shown(titled), ...(name ? [] : [shown(root.locator('.modal, .dialog, #modal, #dialog'))])];
  }
  if (!name) return [shown(byRole())];
  if (roles === PRESSABLE || !(roles === FIELDS || roles.includes('combobox'))) {
    // What is called a button is often a link that looks like one.
    const others = kind && /button|link|tab|item/i.test(kind) ? [shown(byRole(whole(literal), PRESSABLE))] : [];
    return [shown(byRole(whole(literal))), ...others, ...(kind ? [] : [shown(root.getByText(whole(literal)))])];
  }
  const controls = root.locator('input, textarea, select, [contenteditable]');
  const ending = new RegExp(`(?:^| )${literal}${marks}$`, 'iu');
  return [
    shown(byRole(whole(literal)).or(root.getByLabel(whole(literal)).and(controls))),
    shown(root.getByPlaceholder(whole(literal))),
    // "The name field" may be labelled "Service type name". A name in quotes is the whole label.
    ...(isQuoted ? [] : [shown(byRole(ending)), shown(controls.and(root.locator(`[name=${JSON.stringify(name)} i]`)))]),
  ];
}

/** Most lists have no name of their own, and go by the heading above them or by their id. */
async function listsUnder(lists: Locator, title: RegExp): Promise<Locator[]> {
  const own = lists.and(lists.page().locator(':not(:is(nav, header, footer, li, td) *)'));
  const heading = 'xpath=preceding::*[self::h1 or self::h2 or self::h3 or self::h4 or @role="heading"][1]';
  const found: Locator[] = [];
  for (const list of (await own.all()).slice(0, 50)) {
    const ids = [await list.getAttribute('id'), await list.getAttribute('data-testid')];
    const names = [
      ...(await list.locator(heading).allInnerTexts()),
      ...ids.map((id) => id?.replace(/[-_]/g, ' ') ?? ''),
    ];
    if (names.some((name) => title.test(name))) found.push(list);
  }
  return found;
}

/** A selector that fits this element alone, by what it is and not by where it stands. */
async function selectorFor(page: Page, scope: Call[], element: Locator, roles: Role[]): Promise<string | undefined> {
  const [node] = (await element.ariaSnapshotJSON({ depth: 1 })) as { role?: string; name?: string }[];
  const [testId, id, field, placeholder, classes] = await Promise.all(
    ['data-testid', 'id', 'name', 'placeholder', 'class'].map((name) => element.getAttribute(name)),
  );
  const exactly = (method: string, first?: string | null) => first && { method, first, options: { exact: true } };
  const role = node?.role !== 'text' && node?.role;
  const isContainer = roles === LISTS || roles === DIALOGS;
  const candidates = [
    testId && { method: 'getByTestId', first: testId },
    // A dialog that is found by its title would count as closed once that changed.
    roles === DIALOGS && role && { method: 'getByRole', first: role },
    role && node?.name && { method: 'getByRole', first: role, options: { name: node.name, exact: true } },
    // Digits mark an id that a framework made up.
    id && /^[a-z][a-z_-]*$/i.test(id) && { method: 'locator', first: `#${id}` },
    exactly('getByPlaceholder', placeholder),
    field && { method: 'locator', first: `[name=${JSON.stringify(field)}]` },
    !isContainer && exactly('getByText', (await element.textContent())?.replace(/\s+/g, ' ').trim()),
    role && { method: 'getByRole', first: role },
    ...(classes?.match(/(?<!\S)[a-z][a-z-]*(?!\S)/gi) ?? []).map((name) => ({ method: 'locator', first: `.${name}` })),
  ];
  for (const call of candidates) {
    const locator = call && locatorOf(page, [...scope, call]);
    if (locator && (await locator.count()) === 1 && (await locator.and(element).count()) === 1)
      return selectorOf([...scope, call]);
  }
  return undefined;
}
