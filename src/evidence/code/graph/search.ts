import type { CodeSymbol, Edge, ReachOptions, Span, Step, Use } from '../types.js';
import type { Edges } from './edges.js';
import { qualifiedName, type Symbols } from './symbols.js';

/** A symbol that a search came to, by `edge` from `previous`. */
class Visit implements Use {
  readonly depth: number;
  readonly widened: boolean;

  constructor(
    readonly symbol: CodeSymbol,
    readonly line: number,
    readonly edge?: Edge,
    private readonly previous?: Visit,
  ) {
    this.depth = edge ? (previous?.depth ?? 0) + 1 : 0;
    this.widened = Boolean(edge?.widened || previous?.widened);
  }

  path(): Step[] {
    const steps: Step[] = [];
    for (let visit: Visit | undefined = this; visit; visit = visit.previous) {
      const { edge, symbol, line } = visit;
      steps.push(edge ? stepAt(edge.from, edge.line, edge.widened) : stepAt(symbol, line));
    }
    return steps;
  }
}

function stepAt(symbol: CodeSymbol, line: number, widened?: string): Step {
  return { file: symbol.file, line, symbol: qualifiedName(symbol), ...(widened && { widened }) };
}

/**
 * Breadth first, in rounds: all that needs no guess, then all that needs one, and so on. Every visit is listed, and
 * only the first to each symbol is followed.
 */
function search(starts: Visit[], next: (visit: Visit) => Visit[], options: ReachOptions): Visit[] {
  const { maxDepth = Number.POSITIVE_INFINITY, certain } = options;
  const visits: Visit[] = [];
  const followed = new Set<CodeSymbol>();
  let guessed: Visit[][] = [];
  let levels: Visit[][] = [];
  const enqueue = (visit: Visit) => {
    const queue = visit.edge?.widened ? guessed : levels;
    if (visit.depth > maxDepth) return;
    queue[visit.depth] ??= [];
    queue[visit.depth]?.push(visit);
  };
  starts.forEach(enqueue);
  do {
    for (const level of levels) {
      for (const visit of level ?? []) {
        visits.push(visit);
        if (followed.has(visit.symbol)) continue;
        followed.add(visit.symbol);
        next(visit).forEach(enqueue);
      }
    }
    [levels, guessed] = [guessed, []];
  } while (levels.length > 0 && !certain);
  return visits;
}

export function usesOf(symbols: Symbols, edges: Edges, spans: Span[], options: ReachOptions = {}): Use[] {
  const starts = spans.flatMap((span) =>
    symbols.within(span).map((symbol) => new Visit(symbol, Math.max(span.line, symbol.line))),
  );
  const taken = new Set<Edge[]>();
  const users = (visit: Visit) =>
    edges.into(visit.symbol).flatMap((list) => {
      if (taken.has(list)) return [];
      taken.add(list);
      return list.map((edge) => new Visit(edge.from, edge.line, edge, visit));
    });
  return search(starts, users, options);
}
