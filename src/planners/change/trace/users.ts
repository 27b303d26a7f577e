import { posix } from 'node:path';
import { qualifiedName } from '../../../evidence/code/graph/symbols.js';
import { isTestPath } from '../../../evidence/code/paths.js';
import type { Span, Use } from '../../../evidence/code/types.js';
import { isTestFile } from '../triage/kinds.js';
import { unique } from './identifiers.js';
import { isProven, placesAbove, registersEntry, varied } from './places.js';
import type { Caller, Graph, Users } from './types.js';

const MAX_DEPTH = 14;
const MAX_TEST_DEPTH = 6;
const MAX_PLACES = 40;
const MAX_CALLERS = 12;
const MAX_CODE = 200;

export const NO_USERS: Users = { places: [], callers: [], testLines: [], tests: [] };

/** The places, callers and tests from which the spans can be reached. */
export function usersOf(graph: Graph, spans: Span[]): Users {
  const uses = graph.code.usesOf(spans, { maxDepth: MAX_DEPTH });
  const places = placesAbove(graph, spans, uses);
  const kept = new Set(varied(places).slice(0, MAX_PLACES));
  const direct = uses.filter(
    ({ depth, widened, symbol }) => depth === 1 && !widened && symbol.kind !== 'class' && !isTestPath(symbol.file),
  );
  // An object is linked to each method that it holds, at that method's own line.
  const callers = direct.filter(
    ({ symbol, line }) => symbol.parameters || graph.code.symbolAt(symbol.file, line) === symbol,
  );
  const callerOf = ({ symbol, line }: Use): Caller => ({
    file: symbol.file,
    line,
    symbol: qualifiedName(symbol),
    code: graph.linesOf(symbol.file)[line - 1]?.trim().slice(0, MAX_CODE) ?? '',
  });
  const oneAFolder = unique(callers, ({ symbol }) => posix.dirname(symbol.file));
  return {
    places: places.filter((place) => kept.has(place)),
    callers: unique([...oneAFolder, ...callers], ({ symbol, line }) => `${symbol.file}:${line}`)
      .slice(0, MAX_CALLERS)
      .map(callerOf),
    testLines: uses
      .filter(({ depth, widened, symbol }) => depth === 1 && !widened && isTestFile(symbol.file))
      .map(callerOf),
    tests: unique(uses.filter((use) => isTestOf(use, graph)).map(({ symbol }) => symbol.file)),
  };
}

/** A test that builds the application links to every route's handler, but need not request it. */
function isTestOf(use: Use, graph: Graph): boolean {
  if (use.depth > MAX_TEST_DEPTH || !isTestFile(use.symbol.file)) return false;
  const path = use.path();
  return isProven(path, graph) && !path.some((step) => registersEntry(step, graph));
}
