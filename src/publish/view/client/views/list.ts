import { counted } from '../../../../core/text.js';
import type { PageItem } from '../../data.js';
import { button, fill, h, rich, shortcutOf } from '../dom.js';
import { filterItems } from '../filter.js';
import { cases, data, groupKey, groupTitle } from '../model.js';
import { filterBar, focusSearch } from '../parts/filter-bar.js';
import { itemRow } from '../parts/item-row.js';
import { legend } from '../parts/meter.js';
import { href, type Params } from '../route.js';
import { resultOf } from '../states.js';
import type { View } from './view.js';

/** Rows are added this many at a time, as the reader nears the end. */
const BATCH = 100;

/** All cases, or all scenarios of branches. */
export function listView(kind: PageItem['kind'], params: Params): View {
  const all = kind === 'case' ? cases : data.scenarios;
  const rows = h('div', 'rows');
  const status = h('p', { class: 'row', role: 'status' });
  const run = h('a', 'button primary screen');
  const more = button('screen', () => extend(BATCH), 'Show more');
  let found: PageItem[] = [];
  let shown = 0;

  function extend(count: number): void {
    for (const item of found.slice(shown, shown + count)) {
      const above = found[shown++ - 1];
      if (!above || groupKey(above) !== groupKey(item)) rows.append(h('h2', {}, rich(groupTitle(item))));
      rows.append(itemRow(item, { open: found.length === 1 }));
    }
    more.hidden = shown === found.length;
  }

  function apply(filter: Params): void {
    found = filterItems(all, filter);
    shown = 0;
    const total = counted(all.length, kind);
    const count = h('b', {}, found.length === all.length ? total : `${found.length} of ${total}`);
    fill(status, count, ' ', legend(found.map(resultOf)));
    const runnable = found.filter((item) => item.kind === 'case' || !item.review);
    fill(run, runnable.length === 1 ? 'Run it' : 'Run these');
    run.href = href('run', { ...filter, kind: all.length < cases.length + data.scenarios.length ? kind : '' });
    run.hidden = runnable.length === 0;
    fill(rows, found.length === 0 && h('p', 'empty', 'Nothing matches. Try fewer words, or another filter.'));
    extend(BATCH);
  }

  const heading = h('h1', {}, kind === 'case' ? 'Cases' : 'Scenarios for changes');
  const element = h(
    'div',
    'stack page',
    heading,
    filterBar(all, params, apply),
    h('div', 'row spread', status, run),
    rows,
    more,
  );
  const onKey = (event: KeyboardEvent) => {
    if (shortcutOf(event) !== '/') return;
    event.preventDefault();
    focusSearch(element);
  };
  new IntersectionObserver(([end]) => end?.isIntersecting && extend(BATCH), { rootMargin: '600px' }).observe(more);
  apply(params);
  return { element, onKey, grow: (count) => extend(Math.max(0, count - shown)) };
}
