import { once } from '../../../core/memoise.js';
import { moduleResolver } from '../modules/index.js';
import type { CodeFiles } from '../modules/types.js';
import type { Codebase } from '../types.js';
import { Edges } from './edges.js';
import { declaredEntryPoints, migrations } from './entries.js';
import { feasibleReach } from './feasible.js';
import { withGateways } from './gateways.js';
import { Names } from './names.js';
import { publicApi } from './public-api.js';
import { Resolver } from './resolver.js';
import { usesOf } from './search.js';
import { Symbols } from './symbols.js';

/** Links pass through all the project's files. `written` are those of them that are not generated. */
export function linkCodebase(project: CodeFiles, written: Codebase['files']): Omit<Codebase, 'notAnalysed'> {
  const { workspace, paths, files } = project;
  const symbols = new Symbols(files);
  const names = new Names(symbols, moduleResolver(project));
  const resolver = new Resolver(symbols, names);
  const edges = new Edges(symbols, names, resolver);
  const resolve: Codebase['resolve'] = (file, line, name) => {
    const scope = symbols.at(file, line);
    return scope ? resolver.meaning(scope, name) : [];
  };
  const entryPoints = once(() => {
    const declared = withGateways(project, declaredEntryPoints(project, resolve));
    const all = [...declared, ...migrations(project), ...publicApi({ project, symbols, names }, declared)];
    return all.filter(({ file }) => written.has(file) || !files.has(file));
  });
  return {
    workspace,
    paths,
    files: written,
    resolve,
    entryPoints,
    symbolAt: (file, line) => symbols.at(file, line),
    resolveImport: (file, module) => names.moduleOf(file, module)?.files ?? [],
    linksIn(file) {
      const facts = files.get(file);
      return facts ? edges.inFile(facts) : [];
    },
    usesOf: (spans, options) => usesOf(symbols, edges, spans, options),
    canReach(groups, spans) {
      const reached = feasibleReach(
        symbols,
        edges,
        groups.map((group) => group.flatMap((file) => files.get(file)?.symbols ?? [])),
      );
      const bits = spans
        .flatMap((span) => symbols.within(span))
        .reduce((all, one) => all | (reached.get(one) ?? 0n), 0n);
      return groups.map((_, index) => ((bits >> BigInt(index)) & 1n) === 1n);
    },
  };
}
