import { type Child, disclosure, list } from '../dom.js';

const SHOWN = 4;

/** The first entries, and a disclosure with the rest, which are made only when it opens. */
export function few<Entry>(entries: Entry[], render: (entry: Entry) => Child): Child {
  const rest = entries.slice(SHOWN);
  return [
    list('ul', 'bare', entries.slice(0, SHOWN).map(render)),
    rest.length > 0 && disclosure('more', `${rest.length} more`, () => list('ul', 'bare', rest.map(render))),
  ];
}
