import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import { reportProgress } from '../../../core/progress.js';
import type { CodeSymbol, Edge, FileFacts, Link } from '../types.js';
import { ImplicitUses, ON_IMPORT } from './implicit.js';
import type { Names } from './names.js';
import { amongOverloads } from './overloads.js';
import type { Resolver } from './resolver.js';
import type { Symbols } from './symbols.js';

/** The graph, built one file at a time when it is followed downwards, and whole when it is followed upwards. */
export class Edges {
  private readonly implicit: ImplicitUses;
  private linked = 0;

  constructor(
    private readonly symbols: Symbols,
    private readonly names: Names,
    private readonly resolver: Resolver,
  ) {
    this.implicit = new ImplicitUses(symbols, resolver);
  }

  readonly inFile = memoise((facts: FileFacts): Edge[] => {
    reportProgress('Linking files', ++this.linked, this.symbols.files.size);
    const edges: Edge[] = [];
    const add = (from: CodeSymbol, line: number, { to, widened, dispatched }: Link) => {
      const block = to.length === 1 && to[0]?.file === facts.file ? to[0].block : undefined;
      if (block && to[0]?.parent === 0 && (line < block.line || block.endLine < line)) return;
      if (to.length > 1 || (to.length === 1 && to[0] !== from)) edges.push({ from, line, to, widened, dispatched });
    };
    const module = facts.symbols[0] as CodeSymbol;
    const linksIn = this.resolver.linksIn(facts);
    for (const { target, line, from, atLoad, passedTo } of facts.references) {
      const scope = facts.symbols[from] ?? module;
      const links = passedTo ? this.resolver.handedOver(scope, target, passedTo) : linksIn(scope, target);
      for (const link of amongOverloads(links, facts, from)) {
        add(scope, line, link);
        if (atLoad && facts.language !== 'java') add(module, line, this.implicit.onLoad(link));
      }
    }
    for (const symbol of facts.symbols) for (const link of this.implicit.of(symbol)) add(symbol, link.line, link);
    facts.imports.forEach((entry, at) => {
      const above = facts.imports[at - 1];
      // Each name of a Python import may be a module of its own.
      if (above?.line === entry.line && above.module === entry.module && facts.language !== 'python') return;
      const [from, loaded] = [facts.symbols[entry.from] ?? module, this.names.loaded(facts, entry)];
      const to = loaded.flatMap((file) => this.symbols.files.get(file)?.symbols[0] ?? []);
      add(from, entry.line, { to, widened: ON_IMPORT });
      for (const file of to.length === 0 ? loaded : []) add(from, entry.line, this.implicit.behindBuild(file));
    });
    return edges;
  });

  from(symbol: CodeSymbol): Edge[] {
    return this.bySource(this.symbols.factsOf(symbol)).get(symbol) ?? [];
  }

  /** In lists, each of which is one object for all the symbols that its edges lead to. */
  into(symbol: CodeSymbol): Edge[][] {
    return this.byTarget().get(symbol) ?? [];
  }

  private readonly bySource = memoise((facts: FileFacts) => groupBy(this.inFile(facts), ({ from }) => from));

  private readonly byTarget = once(() => {
    const byTargets = new Map<CodeSymbol | CodeSymbol[], Edge[]>();
    const lists = new Map<CodeSymbol, Edge[][]>();
    for (const facts of this.symbols.files.values()) {
      for (const edge of this.inFile(facts)) {
        const key = edge.to.length === 1 ? (edge.to[0] as CodeSymbol) : edge.to;
        if (byTargets.get(key)?.push(edge)) continue;
        const edges = [edge];
        byTargets.set(key, edges);
        for (const target of edge.to) lists.get(target)?.push(edges) ?? lists.set(target, [edges]);
      }
    }
    return lists;
  });
}
