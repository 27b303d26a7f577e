import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import { qualifiedName } from '../../../evidence/code/graph/symbols.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { Codebase, CodeSymbol, EntryPoint, FileFacts, Span } from '../../../evidence/code/types.js';

/** A piece of code that a test can reach: a symbol, or a route whose handler may have no name. */
export type Unit = CodeSymbol | EntryPoint;

export interface Use {
  line: number;
  to: Unit[];
  guessed: boolean;
  /** It is a guess only because a test may hand in a fake. In the product the call is certain. */
  mayBeFaked?: boolean;
}

export function isEntry(unit: Unit): unit is EntryPoint {
  return 'framework' in unit;
}

export function nameOf(unit: Unit): string {
  if (isEntry(unit)) return unit.name;
  return unit.name === 'default' ? posix.basename(unit.file) : qualifiedName(unit);
}

export function holds(span: Span, line: number): boolean {
  return span.line <= line && line <= span.endLine;
}

export function textOf({ file, line, endLine }: Span, linesOf: (file: string) => string[]): string {
  return linesOf(file)
    .slice(line - 1, endLine)
    .join('\n');
}

export function withoutStrings(code: string): string {
  return code.replace(/(["'`]).*?\1/g, '');
}

export function catchesErrors(span: Span, code: Codebase): boolean {
  return code.files.get(span.file)?.catches.some((line) => holds(span, line)) ?? false;
}

/** A suite's method is a test of its own, although its runner counts it as a subtest. */
export function outerTests(tests: Test[]): Test[] {
  const outer = groupBy(tests, ({ file, subtest }) => (subtest ? undefined : file));
  return tests.filter(({ file, line, subtest }) => !subtest || !outer.get(file)?.some((test) => holds(test, line)));
}

/** The constant that a name means at that place. */
export function constantAt(
  code: Codebase,
  file: string,
  line: number,
  name: string,
): FileFacts['constants'][number] | undefined {
  const [symbol] = code.resolve(file, line, name);
  return symbol && code.files.get(symbol.file)?.constants.find((one) => one.name === symbol.name);
}

/** The code graph with each route cut out of the function that registers it, so that one request reaches one route. */
export class Units {
  readonly routes: EntryPoint[];
  private readonly routesIn: Map<string, EntryPoint[]>;

  constructor(
    private readonly code: Codebase,
    entries: EntryPoint[],
  ) {
    this.routes = entries.filter(({ path }) => path !== undefined);
    this.routesIn = groupBy(this.routes, ({ file }) => file);
  }

  at(file: string, line: number): Unit | undefined {
    const symbol = this.code.symbolAt(file, line);
    return symbol && (this.routeWithin(symbol, line) ?? symbol);
  }

  /** The symbol that an entry point is, as opposed to one that only registers it. */
  readonly handlerOf = memoise((entry: EntryPoint): CodeSymbol | undefined => {
    const symbol = this.code.symbolAt(entry.file, entry.endLine);
    const symbols = this.code.files.get(entry.file)?.symbols ?? [];
    const own = symbols.find(
      ({ line, endLine, kind }) => line === entry.line && endLine === entry.endLine && kind !== 'module',
    );
    return own ?? (symbol && symbol.line >= entry.line && symbol.kind !== 'module' ? symbol : undefined);
  });

  /** A route, or the function that is one. */
  readonly isRoute = (unit: Unit): boolean =>
    this.routesIn.get(unit.file)?.some((route) => route === unit || this.handlerOf(route) === unit) ?? false;

  readonly usesOf = memoise((unit: Unit): Use[] => {
    if (!isEntry(unit)) return this.bySymbol(unit.file).get(unit) ?? [];
    const handler = this.handlerOf(unit);
    return handler ? [{ line: unit.line, to: [handler], guessed: false }] : this.usesIn(unit);
  });

  usesIn({ file, line, endLine }: Span): Use[] {
    const byLine = this.byLine(file);
    const uses: Use[] = [];
    for (let at = line; at <= endLine; at++) uses.push(...(byLine.get(at) ?? []));
    return uses;
  }

  private routeWithin(symbol: CodeSymbol, line: number): EntryPoint | undefined {
    const isRegistrar = (route: EntryPoint) => symbol.kind === 'module' || symbol.line < route.line;
    return this.routesIn
      .get(symbol.file)
      ?.find((route) => holds(route, line) && isRegistrar(route) && this.handlerOf(route) !== symbol);
  }

  private readonly links = memoise((file: string) =>
    this.code.linksIn(file).map(({ from, line, to, widened, dispatched = false }) => ({
      from,
      line,
      to,
      guessed: widened !== undefined || dispatched,
      mayBeFaked: widened === undefined && dispatched,
    })),
  );

  private readonly byLine = memoise((file: string) => groupBy(this.links(file), ({ line }) => line));

  private readonly bySymbol = memoise((file: string) =>
    groupBy(this.links(file), ({ from, line }) => (this.routeWithin(from, line) ? undefined : from)),
  );
}
