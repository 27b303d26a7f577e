import { formatSource, type Source } from '../../../../core/source.js';
import { plain } from '../../../../core/text.js';
import type { PageItem } from '../../data.js';
import { type Child, h } from '../dom.js';
import { itemHref, requirementHref } from '../route.js';

export function place(source: Source): HTMLElement {
  return h('span', 'place', formatSource(source));
}

export function requirementLink(feature: string, id: string): HTMLElement {
  return h('a', { class: 'id', href: requirementHref(feature, id) }, id);
}

export function itemLink(item: PageItem, words = item.id): HTMLElement {
  return h('a', { class: 'id', href: itemHref(item), title: plain(item.title) }, words);
}

/** An author's words, above where they stand. */
export function quotation(words: Child, ...origin: Child[]): HTMLElement {
  return h('blockquote', {}, h('p', {}, words), h('p', {}, origin));
}
