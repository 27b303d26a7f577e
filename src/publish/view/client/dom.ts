import { codeValue, splitCode } from '../../../core/markdown.js';

export type Child = Node | string | number | false | null | undefined | Child[];

type Attributes = Record<string, string | number | boolean | undefined>;
type Tag = keyof HTMLElementTagNameMap;

/** Makes an element. Strings become text nodes, so no text is ever parsed as markup. */
export function h<Name extends Tag>(
  tag: Name,
  attributes: string | Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  append(element, children);
  return element;
}

export function append(parent: ParentNode, child: Child): void {
  if (Array.isArray(child)) for (const each of child) append(parent, each);
  else if (child instanceof Node) parent.append(child);
  else if (child || child === 0) parent.append(String(child));
}

export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren();
  append(parent, children);
}

export function button(attributes: string | Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h('button', attributes, children);
  element.type = 'button';
  element.addEventListener('click', onClick);
  return element;
}

export function select(label: string, options: [value: string, text: string][], chosen: string): HTMLSelectElement {
  const items = options.map(([value, text]) => h('option', { value, selected: value === chosen }, text));
  return h('select', { 'aria-label': label }, items);
}

export function link(target: string, ...children: Child[]): HTMLElement {
  return h('a', { href: target }, children);
}

/** Puts each entry into an `li`. */
export function list(tag: 'ul' | 'ol', className: string, entries: Child[]): HTMLElement {
  const items = entries.map((entry) => h('li', {}, entry));
  return h(tag, className, items);
}

/** `rows` hold their own `td` and `th` elements. */
export function table(className: string, columns: Child[], rows: Child[]): HTMLElement {
  const head = columns.map((column) => (column ? h('th', { scope: 'col' }, column) : h('td')));
  const body = rows.map((cells) => h('tr', {}, cells));
  return h('table', className, head.length > 0 && h('thead', {}, h('tr', {}, head)), h('tbody', {}, body));
}

export function warning(...children: Child[]): HTMLElement {
  return h('p', 'warning', children);
}

/** Text with its code spans. */
export function rich(text: string): Child[] {
  return splitCode(text, { escapes: false }).map((span) =>
    span.code ? h('code', {}, codeValue(span.text)) : span.text,
  );
}

export function joined(children: Child[], separator: string): Child[] {
  return children.filter(Boolean).flatMap((child, index) => (index === 0 ? [child] : [separator, child]));
}

/** A `details` element whose body is made when it is first opened, or printed. */
export function disclosure(className: string, summary: Child, body: () => Child, open = false): HTMLDetailsElement {
  const details = h('details', { class: className, open }, h('summary', {}, summary));
  const complete = () => {
    if (details.childElementCount === 1) append(details, body());
  };
  details.addEventListener('toggle', complete);
  if (open) complete();
  return details;
}

/** Opens a disclosure with its body. The browser's own `toggle` event would come after a print or a scroll. */
export function openNow(details: HTMLDetailsElement): void {
  details.open = true;
  details.dispatchEvent(new Event('toggle'));
}

/** The key of a shortcut, unless it is meant for a field or for the browser. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const isTyping = document.activeElement?.matches('input, textarea, select');
  return isTyping || event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key.toLowerCase();
}
