import type { Transition } from '../../notations.js';

/** Stands for the start as `from`, and for the end as `to`. */
export const EDGE = '[*]';
export const ANY_STATE = '*';

/** Tells `IN_REVIEW`, `InReview` and "in review" for the same state. */
export function stateKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('cancelled', 'canceled');
}

/** Marks the first move into each state that has no way out, unless it is one of the `open` ones. */
export function markFinals(moves: Transition[], open: string[] = []): void {
  const allowed = moves.filter(({ forbidden, to }) => !forbidden && to !== EDGE);
  const ways = new Set(allowed.map(({ from }) => from));
  const left = new Set([...ways, ...open].map(stateKey));
  if (left.has(ANY_STATE) || ways.size < 2) return;
  for (const move of allowed) {
    move.final = !left.has(stateKey(move.to));
    left.add(stateKey(move.to));
  }
}

export function describeTransition({ from, to, event, guard, forbidden }: Transition): string {
  const cause = [event, guard && `[${guard}]`].filter(Boolean).join(' ');
  const move = `${from === EDGE ? '(start)' : from} → ${to === EDGE ? '(end)' : to}`;
  return `${move}${cause && `: ${cause}`}${forbidden ? ' (forbidden)' : ''}`;
}
