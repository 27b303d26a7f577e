import { PRIORITIES } from '../../../../core/priority.js';
import { capitalise, plain } from '../../../../core/text.js';
import { WORST_FIRST } from '../../../results/verdict.js';
import type { PageItem } from '../../data.js';
import { h, select } from '../dom.js';
import { TRAITS } from '../filter.js';
import { groupKey, groupTitle } from '../model.js';
import { type Params, remember } from '../route.js';
import { STATE_NAMES } from '../states.js';

type Choice = [value: string, text: string];

/** The search field and the filters that can tell `items` apart. */
export function filterBar(items: PageItem[], params: Params, onChange: (filter: Params) => void): HTMLElement {
  const groups = new Map(items.map((item) => [groupKey(item), plain(groupTitle(item))]));
  const traits = Object.entries(TRAITS).filter(([name, { has }]) => name === params.only || items.some(has));
  const priorities = PRIORITIES.filter((level) => items.some(({ priority }) => priority === level));
  const menus: [name: string, label: string, choices: Choice[]][] = [
    ['group', 'Plan', groups.size > 1 ? [...groups] : []],
    ['priority', 'Priority', priorities.map((level) => [level, level])],
    ['result', 'Result', WORST_FIRST.map((result) => [result, capitalise(STATE_NAMES[result])])],
    ['only', 'Kind', traits.map(([value, { name }]) => [value, name])],
  ];
  const search = h('input', { type: 'search', 'aria-label': 'Search', placeholder: 'Search', value: params.q });
  const controls = new Map<string, HTMLInputElement | HTMLSelectElement>([['q', search]]);
  for (const [name, label, choices] of menus.filter(([, , choices]) => choices.length > 0)) {
    controls.set(name, select(label, [['', `Any ${label.toLowerCase()}`], ...choices], params[name] ?? ''));
  }
  const bar = h('div', { class: 'row filters screen', role: 'search' }, [...controls.values()]);
  bar.addEventListener('input', () => {
    const filter = Object.fromEntries([...controls].map(([name, { value }]) => [name, value]));
    remember(filter);
    onChange(filter);
  });
  return bar;
}

export function focusSearch(view: HTMLElement): void {
  view.querySelector<HTMLInputElement>('input[type=search]')?.select();
}

/**
 * A menu would take the next shortcut for the first letter of another choice. So `leave` is called after a choice by
 * pointer, and at the first letter after a choice by arrow keys. Choosing by typing still works.
 */
export function leaveMenusAfterChoice(bar: HTMLElement, leave: () => void): void {
  let key = '';
  let hasChosen = false;
  for (const menu of bar.querySelectorAll('select')) {
    menu.addEventListener('keydown', (event) => {
      key = event.key;
      if (!hasChosen || !/^\S$/.test(key)) return;
      if (!event.ctrlKey && !event.metaKey) event.preventDefault();
      leave();
    });
    menu.addEventListener('change', () => {
      hasChosen = key.length > 1;
      if (!key) leave();
    });
    for (const type of ['focus', 'pointerdown']) {
      menu.addEventListener(type, () => {
        [key, hasChosen] = ['', false];
      });
    }
  }
}
