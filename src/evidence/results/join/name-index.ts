import { groupByEach } from '../../../core/group-by.js';
import type { Declared } from './types.js';

/** Gives the tests that a result may come from, by the ways to read its name. `isAlone`: no other result has that name. */
export type NameIndex = (names: string[], isAlone: boolean) => Declared[];

/** A name that is written out beats a template that fits it too, unless the report has that name more than once. */
export function nameIndex(tests: Declared[]): NameIndex {
  const written = groupByEach(tests, ({ names }) => new Set(names.filter((pieces) => pieces.length === 1).flat()));
  const templates = tests.filter(({ names }) => names.some((pieces) => pieces.length > 1));
  return (names, isAlone) => {
    const exact = names.map((name) => written.get(name)).find(Boolean) ?? [];
    if (exact.length > 0 && isAlone) return exact;
    const fitting = templates.filter((test) => test.names.some((pieces) => names.some((name) => fits(name, pieces))));
    return [...new Set([...exact, ...fitting])];
  };
}

function fits(name: string, pieces: string[]): boolean {
  const [first = '', ...rest] = pieces;
  const last = rest.pop();
  if (last === undefined || !name.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return name.slice(at).endsWith(last);
}
