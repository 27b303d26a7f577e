import { memoise } from '../../../core/memoise.js';
import type { CodeSymbol } from '../types.js';
import type { Edges } from './edges.js';
import type { Symbols } from './symbols.js';

/**
 * Which groups of starting symbols reach each symbol, a bit for each group. A call that may land on several classes
 * counts for a class only in the groups that also reach the class itself, as they must to hold an instance of it.
 */
export function feasibleReach(symbols: Symbols, edges: Edges, groups: CodeSymbol[][]): Map<CodeSymbol, bigint> {
  const reached = new Map<CodeSymbol, bigint>();
  /** The groups that call a method, whether or not they have its class. */
  const called = new Map<CodeSymbol, bigint>();
  const waiting = new Map<CodeSymbol, Set<CodeSymbol>>();
  const sent = new Map<CodeSymbol[], bigint>();
  const changed = new Set<CodeSymbol>();
  const add = (symbol: CodeSymbol, bits: bigint) => {
    const known = reached.get(symbol) ?? 0n;
    if ((known | bits) === known) return;
    reached.set(symbol, known | bits);
    changed.add(symbol);
  };
  // A framework creates what is decorated, and reflection what no code names.
  const gateOf = memoise((method: CodeSymbol) => {
    const owner = symbols.ownerOf(method);
    return owner?.kind === 'class' && !owner.decorators && edges.into(owner).length > 0 ? owner : undefined;
  });
  const dispatch = (method: CodeSymbol, bits: bigint) => {
    const gate = gateOf(method);
    if (!gate) return add(method, bits);
    called.set(method, (called.get(method) ?? 0n) | bits);
    waiting.set(gate, (waiting.get(gate) ?? new Set<CodeSymbol>()).add(method));
    add(method, bits & (reached.get(gate) ?? 0n));
  };
  const follow = (symbol: CodeSymbol, bits: bigint) => {
    for (const { to, dispatched } of edges.from(symbol)) {
      const known = (to.length > 1 && sent.get(to)) || 0n;
      if (to.length > 1 && (known | bits) === known) continue;
      if (to.length > 1) sent.set(to, known | bits);
      for (const target of to) (dispatched ? dispatch : add)(target, bits);
    }
  };

  for (const [index, group] of groups.entries()) for (const symbol of group) add(symbol, 1n << BigInt(index));
  for (const symbol of changed) {
    changed.delete(symbol);
    const bits = reached.get(symbol) ?? 0n;
    follow(symbol, bits);
    for (const method of waiting.get(symbol) ?? []) add(method, bits & (called.get(method) ?? 0n));
  }
  return reached;
}
