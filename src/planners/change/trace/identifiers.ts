export const STRING = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`([^`]*)`/g;

/** Code without what a formatter changes: spaces, trailing commas and the kind of quotes. */
export function compact(code: string): string {
  return code
    .replace(/\s/g, '')
    .replace(/,(?=[)\]}]|$)|;$/g, '')
    .replaceAll("'", '"');
}

export function stringsIn(code: string): string[] {
  return [...code.matchAll(STRING)].map(([, double, single, raw]) => double ?? single ?? raw ?? '');
}

export function identifiersIn(code: string): string[] {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

export function unique<Item>(items: Item[], keyOf: (item: Item) => unknown = (item) => item): Item[] {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** The items of `some` that `others` lacks. */
export function without<Item>(some: Item[], others: Item[], keyOf: (item: Item) => unknown = (item) => item): Item[] {
  const keys = new Set(others.map(keyOf));
  return unique(some, keyOf).filter((item) => !keys.has(keyOf(item)));
}
