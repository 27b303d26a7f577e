import { holding } from '../../../evidence/code/graph/lines.js';
import type { CodeSymbol, Span, Step } from '../../../evidence/code/types.js';
import { unique, without } from './identifiers.js';
import { registersEntry, varied } from './places.js';
import type { Graph, Related, Site } from './types.js';

const MAX_WHOLE = 60;
const AROUND = 10;
const MAX_WAYS = 3;
const MAX_CALLERS = 4;
const MAX_CONSTANTS = 10;

/** The code that a reader of the site would open next, most needed first. */
export function relatedTo(site: Site, graph: Graph): Related[] {
  const { path, line, span, old, now, hunks } = site;
  const { code } = graph;
  const links = code
    .linksIn(path)
    .filter((link) => !link.widened && span.line <= link.line && link.line <= span.endLine);
  const isChanged = (at: number) => hunks.some((hunk) => hunk.line <= at && at < hunk.line + hunk.added.length);
  const onChangedLines = links.flatMap((link) => (isChanged(link.line) ? link.to : []));
  const isFunction = ({ kind }: CodeSymbol) => kind === 'function' || kind === 'method';
  const declared = (role: Related['role'], symbols: CodeSymbol[]) =>
    symbols.map((symbol) => ({
      role,
      spans: [{ ...symbol, endLine: Math.min(symbol.endLine, symbol.line + MAX_WHOLE) }],
    }));
  const calling = (steps: Step[]) => steps.map((step) => ({ role: 'caller' as const, spans: around(step, graph) }));
  const ways = varied(site.places).slice(0, MAX_WAYS);
  const [nearest = [], ...others] = ways.map((way) => way.path.slice(0, -1).toReversed());
  const dropped = without(calledIn(old.lines), calledIn(now.lines)).flatMap((callee) =>
    code.resolve(path, line, callee),
  );
  const constants = unique([...onChangedLines, ...links.flatMap(({ to }) => to)]).filter(
    ({ kind, line, endLine }) => (kind === 'constant' || kind === 'field') && endLine - line <= AROUND,
  );
  const found = [
    ...declared('constant', constants.slice(0, MAX_CONSTANTS)),
    ...calling(nearest),
    ...declared('no longer called', dropped.filter(isFunction)),
    ...declared('called', onChangedLines.filter(isFunction)),
    ...calling([...site.callers.slice(0, MAX_CALLERS), ...others.flat()]),
  ];
  return found.flatMap(({ role, spans }) =>
    spans.map(({ file, line, endLine }) => ({
      role,
      file,
      line,
      lines: graph.linesOf(file).slice(line - 1, endLine),
    })),
  );
}

function calledIn(lines: string[]): string[] {
  return lines.flatMap((line) => line.match(/(?<![\w$.])[\w$.]+(?=\()/g) ?? []);
}

/** The whole function or route around a reference. Of a long one, its first line and those nearby. */
function around(step: Step, graph: Graph): Span[] {
  const { file, line } = step;
  const [route] = registersEntry(step, graph) ? holding(graph.entries.get(file), line).slice(-1) : [];
  if (route && route.endLine - route.line <= MAX_WHOLE) return [route];
  const symbol = graph.code.symbolAt(file, line);
  if (!symbol || symbol.kind === 'module') return [{ file, line: Math.max(line - 1, 1), endLine: line + 2 }];
  if (symbol.endLine - symbol.line <= MAX_WHOLE) return [symbol];
  const near = { file, line: Math.max(line - AROUND, symbol.line), endLine: Math.min(line + AROUND, symbol.endLine) };
  return near.line > symbol.line ? [{ ...symbol, endLine: symbol.line }, near] : [near];
}
