/** Values without a key are left out. */
export function groupBy<Value, Key>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key | undefined,
): Map<Key, Value[]> {
  return groupByEach(values, (value) => {
    const key = keyOf(value);
    return key === undefined ? [] : [key];
  });
}

/** The groups alone, in order of first appearance. */
export function groupsOf<Value>(values: Iterable<Value>, keyOf: (value: Value) => string): [Value, ...Value[]][] {
  return [...groupBy(values, keyOf).values()].filter((group): group is [Value, ...Value[]] => group.length > 0);
}

/** A value is filed under each of its keys. */
export function groupByEach<Value, Key>(
  values: Iterable<Value>,
  keysOf: (value: Value) => Iterable<Key>,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    for (const key of keysOf(value)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(value);
    }
  }
  return groups;
}
