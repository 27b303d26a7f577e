/** Whether two values of different dimensions may stand in one row. It must not depend on their order. */
type Compatible<Value> = (first: Value, second: Value) => boolean;

/**
 * Rows of one value from each dimension, in which every pair that can stand in some valid row does. Values must be
 * distinct objects or primitives across all dimensions. The same input always gives the same rows.
 */
export function pairwiseRows<Value>(dimensions: Value[][], compatible: Compatible<Value>): Value[][] {
  const met = new Map(dimensions.flat().map((value) => [value, new Set<Value>()]));
  const haveMet = (first: Value, second: Value): boolean => met.get(first)?.has(second) ?? false;

  // Trying every completion is what finds the pairs that exclusions rule out only together.
  const complete = (chosen: Value[], open: Value[][]): Value[] | undefined => {
    const [narrowest, ...rest] = open
      .map((values) => values.filter((value) => chosen.every((other) => compatible(value, other))))
      .sort((a, b) => a.length - b.length);
    if (!narrowest) return chosen;
    const gain = (value: Value): number => chosen.filter((other) => !haveMet(value, other)).length;
    const spent = (value: Value): number => met.get(value)?.size ?? 0;
    for (const value of narrowest.toSorted((a, b) => gain(b) - gain(a) || spent(a) - spent(b))) {
      const row = complete([...chosen, value], rest);
      if (row) return row;
    }
    return undefined;
  };

  const rows: Value[][] = [];
  const bySize = dimensions.toSorted((a, b) => b.length - a.length);
  const couples = bySize.flatMap((first, at) => bySize.slice(at + 1).map((second) => [first, second] as const));
  for (const [first, second] of couples) {
    const others = bySize.filter((values) => values !== first && values !== second);
    for (const [one, other] of first.flatMap((value) => second.map((partner) => [value, partner] as const))) {
      const row = !haveMet(one, other) && compatible(one, other) ? complete([one, other], others) : undefined;
      if (!row) continue;
      for (const value of row) for (const partner of row) met.get(value)?.add(partner);
      rows.push(dimensions.flatMap((values) => values.filter((value) => row.includes(value))));
    }
  }
  return rows;
}
