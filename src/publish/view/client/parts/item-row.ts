import type { PageItem } from '../../data.js';
import { disclosure, h, list, rich } from '../dom.js';
import { groupKey, items } from '../model.js';
import { href } from '../route.js';
import { resultOf, runsOf } from '../states.js';
import { icon } from './icon.js';
import { historyOf, runList } from './runs.js';
import { badges, grounds, script, stepText, warnings } from './script.js';

/** A case or scenario as a line that opens. `beside` is a requirement that is already on show. */
export function itemRow(item: PageItem, { open = false, beside = '' } = {}): HTMLElement {
  const name = [h('span', 'id quiet', item.label), h('span', 'title', rich(item.title))];
  return disclosure(
    'item',
    [icon(resultOf(item), { named: true }), name, badges(item)],
    () => body(item, beside),
    open,
  );
}

function body(item: PageItem, beside: string): HTMLElement {
  const steps = list('ol', '', item.steps.map(stepText));
  const fields = [runList('Result', item, runsOf(item)), script(item, steps), grounds(item, beside), historyOf(item)];
  const facts = Object.entries(item.facts).map(([name, value]) => value && h('span', {}, `${name}: ${value}`));
  const target = href('run', { group: groupKey(item), id: item.id });
  const run = items.includes(item) && h('a', { class: 'screen', href: target }, 'Run it');
  const foot = h('p', 'row note', run, facts, h('span', 'file', item.file ?? 'no file yet'));
  return h('div', 'stack body', warnings(item), h('dl', 'stack', fields), foot);
}
