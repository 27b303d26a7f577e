import { groupBy } from '../../../core/group-by.js';
import type { Syntax } from '../facts/syntax.js';
import type { Walker } from '../facts/walker.js';
import { isTestPath } from '../paths.js';
import { argparse, click } from './click.js';
import { cobra } from './cobra.js';
import { commander } from './commander.js';
import { jaxRs, nest, spring } from './controllers.js';
import { express } from './express.js';
import { fileRoutes } from './file-routes.js';
import { flask } from './flask.js';
import type { Framework, Source } from './framework.js';
import { goHttp, grpc } from './go-http.js';
import { components, pages } from './pages.js';
import { picocli } from './picocli.js';
import { jobs, mainFunctions } from './programs.js';
import { django, routeTables } from './route-tables.js';
import { ownPrefixes } from './routers.js';
import { viewSets } from './viewsets.js';

const FRAMEWORKS: Framework[] = [
  ownPrefixes,
  express,
  nest,
  fileRoutes,
  pages,
  components,
  commander,
  flask,
  routeTables,
  django,
  viewSets,
  click,
  argparse,
  goHttp,
  grpc,
  cobra,
  spring,
  jaxRs,
  picocli,
  mainFunctions,
  jobs,
];

/** Adds the file's entry points and mounts to its facts. What a test or a tool's dot folder sets up is none. */
export function readEntryPoints({ facts, calls, nodes }: Walker, root: Syntax): void {
  if (isTestPath(facts.file) || facts.file.startsWith('.')) return;
  const byNode = new Map(calls.map((call) => [call.node, call]));
  const decorators = groupBy(calls, ({ decorates }) => decorates);
  const source: Source = {
    facts,
    root,
    calls,
    callAt: (node) => node && byNode.get(node),
    decoratorsOf: (symbol) => (symbol && decorators.get(symbol)) ?? [],
    nodeOf: (symbol) => nodes.get(symbol),
    imported: (pattern) => facts.imports.map(({ module }) => pattern.exec(module)?.[0]).find(Boolean),
    add: ({ line, endLine }, entry) => facts.entryPoints.push({ file: facts.file, line, endLine, name: '', ...entry }),
    mount: (mount) => facts.mounts.push(mount),
  };
  for (const { languages, read } of FRAMEWORKS) if (languages.includes(facts.language)) read(source);
}
