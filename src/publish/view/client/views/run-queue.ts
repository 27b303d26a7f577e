import { resultOfRuns } from '../../../results/verdict.js';
import type { PageItem } from '../../data.js';
import { button, type Child, h, list, rich } from '../dom.js';
import { markOf } from '../marks.js';
import { icon } from '../parts/icon.js';
import { isByHand, runsOf, type State } from '../states.js';

/** How many items the side list holds, a few of them before the current one. */
const LISTED = 15;
const BEFORE = 4;

/** What this run has made of an item, whatever earlier results say. A later finding has the last word. */
export function runState(item: PageItem): State {
  return markOf(item)?.status ? resultOfRuns(runsOf(item).filter(isByHand)) : 'not-run';
}

export function queueList(queue: PageItem[], current: number, goTo: (index: number) => void): Child {
  const first = Math.max(0, Math.min(current - BEFORE, queue.length - LISTED));
  const rows = queue.slice(first, first + LISTED).map((item, offset) => {
    const attributes = { class: 'inline plain', 'aria-current': first + offset === current && 'true' };
    const label = [icon(runState(item), { named: true }), h('span', 'cut', rich(item.title))];
    return button(attributes, () => goTo(first + offset), label);
  });
  const after = queue.length - first - rows.length;
  return [
    first > 0 && h('p', 'note', `${first} before`),
    list('ol', 'bare', rows),
    after > 0 && h('p', 'note', `${after} more`),
  ];
}
