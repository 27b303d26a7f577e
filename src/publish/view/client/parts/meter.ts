import { groupBy } from '../../../../core/group-by.js';
import { type Child, h } from '../dom.js';
import { STATE_NAMES, STATES, type State } from '../states.js';
import { icon } from './icon.js';

function tally(states: State[]): [State, number][] {
  const groups = groupBy(states, (state) => state);
  return STATES.filter((state) => groups.has(state)).map((state) => [state, groups.get(state)?.length ?? 0]);
}

/** A bar of shares. It always has a `legend` near it, which says the same in words. */
export function meter(states: State[]): HTMLElement {
  return shares(tally(states));
}

export function shares(counts: [State, number][]): HTMLElement {
  const parts = counts.map(([state, count]) => {
    const part = h('span', state);
    part.style.flexGrow = String(count);
    return part;
  });
  return h('span', { class: 'meter', 'aria-hidden': 'true' }, parts);
}

/** `entry` makes a state's words into a link or a button. */
export function legend(states: State[], entry: (words: Child, state: State) => Child = (words) => words): HTMLElement {
  const entries = tally(states).map(([state, count]) =>
    h('span', {}, entry([icon(state), h('b', {}, count), ` ${STATE_NAMES[state]}`], state), ' '),
  );
  return h('span', 'row note legend', entries);
}
