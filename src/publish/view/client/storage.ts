// A browser may forbid storage, or have none left. The page then still works, until it is closed.

function attempt<Value>(work: () => Value | null): Value | undefined {
  try {
    return work() ?? undefined;
  } catch {
    return undefined;
  }
}

export function load(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key));
}

export function loadJson<Value>(key: string): Value | undefined {
  return attempt(() => JSON.parse(load(key) ?? ''));
}

/** Returns whether it was kept. No value removes the key. */
export function store(key: string, value?: string): boolean {
  attempt(() => (value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, value)));
  return load(key) === value;
}

/** What follows `prefix` in each key that starts with it. */
export function keysUnder(prefix: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
