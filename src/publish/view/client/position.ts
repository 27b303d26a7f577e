// Where the reader was in a view, so that Back returns there.
import { openNow } from './dom.js';
import type { View } from './views/view.js';

/** The inner ones exist only once these are open. */
const OUTER = 'details:not(details details)';

export interface Position {
  top: number;
  /** Of every outer disclosure, in order. */
  open: boolean[];
}

export function positionIn({ element }: View): Position {
  return { top: scrollY, open: [...element.querySelectorAll<HTMLDetailsElement>(OUTER)].map(({ open }) => open) };
}

export function returnTo({ top, open }: Position, view: View): void {
  view.grow?.(open.length);
  for (const [index, details] of view.element.querySelectorAll<HTMLDetailsElement>(OUTER).entries()) {
    if (open[index]) openNow(details);
    else details.open = false;
  }
  scrollTo(0, top);
}

/** Names the current entry of the browser's history. */
export function currentEntry(): number {
  if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
  return history.state;
}
