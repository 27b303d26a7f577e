import type { Syntax } from '../facts/syntax.js';
import { lastName, pathOf, stringOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import { chainedAfter, type Framework, type Source } from './framework.js';
import { addMount, addRoute, givenPath, HTTP_METHOD, routerOf } from './routers.js';

const ROUTERS = /gorilla\/mux|(?<=go-chi\/)chi|(?<=gin-gonic\/)gin|(?<=labstack\/)echo|(?<=gofiber\/)fiber|httprouter/;
const METHOD_AND_PATH = /^(?:([A-Z]+) +)?((?:\/|\$\{).*)?$/;
const IS_ROUTER = /(Router|Group|ServeMux|Engine|Echo)(\{\}|\(\))$|\.Subrouter\(\)$/;
const RPC_SIGNATURE = /^\(\w+ context\.Context,\s+\w+ \*(?:connect\.Request\[|\w*(?:pb|proto|v\d)\w*\.\w+Request\b)/;

/** net/http, gorilla/mux, chi, gin, echo and fiber. */
export const goHttp: Framework = {
  languages: ['go'],
  read(source) {
    const framework = source.imported(ROUTERS) ?? 'net/http';
    for (const call of source.calls) {
      if (/^(Handle|HandleFunc|Handler|HandlerFunc|Mount|Route)$/.test(call.name)) readHandle(call, source, framework);
      else if (HTTP_METHOD.test(call.name) || call.name === 'Any') {
        const path = pathOf(call.args[0]);
        const isStatement = call.node.parent?.type === 'expression_statement';
        // gin joins a path without a leading slash to its group's, and only a router has methods in capitals.
        const isPath =
          path !== undefined && (/^(\/|\$\{|$)/.test(path) || (framework === 'gin' && !/[a-z]/.test(call.name)));
        if (isStatement && call.args.length > 1 && isPath) addRoute(source, framework, call, path ?? '', [call.name]);
      } else readHandOver(call, source);
    }
  },
};

function readHandle(call: Call, source: Source, framework: string): void {
  const handler = call.args.at(-1);
  if (!handler || !call.receiver) return;
  const given = call.args.at(-2);
  const pattern = /^(HandleFunc|Mount|Route)$/.test(call.name) && given ? givenPath(given) : pathOf(given);
  const [matches, method, path = ''] = METHOD_AND_PATH.exec(pattern ?? '') ?? [];
  const isChained = source.callAt(call.receiver) !== undefined;
  if (matches === undefined || (pattern === undefined && !isChained)) return;
  const isSubtree = /^(Mount|Route)$/.test(call.name);
  if (isSubtree || (call.name === 'Handle' && path.endsWith('/'))) {
    const prefix = isSubtree ? path : strippedBy(handler, source);
    for (const child of wrapped(handler, source)) addMount(source, call, child, prefix);
    if (isSubtree) return;
  }
  const declared = [source.callAt(call.receiver), ...chainedAfter(call, source)].find(
    (one) => one?.name === 'Methods',
  )?.args;
  const methods = (declared ?? call.args.slice(0, -2)).map(
    (one) => stringOf(one) ?? lastName(one.text).replace(/^Method/, ''),
  );
  addRoute(source, framework, call, path, method ? [method] : methods);
}

function strippedBy(handler: Syntax, source: Source): string {
  const calls = (handler.value ?? handler).descendants().map(source.callAt);
  return givenPath(calls.find((call) => call?.name === 'StripPrefix')?.args[0]);
}

/** The handler and those that middleware wraps in it. */
function wrapped(handler: Syntax, source: Source): Syntax[] {
  const inner = source.callAt(handler.value ?? handler)?.args ?? [];
  return [
    handler,
    ...inner.filter(({ type }) => /^(identifier|call_expression)$/.test(type)).flatMap((one) => wrapped(one, source)),
  ];
}

/** `api.Register(group)` registers its routes on what it is given. */
function readHandOver(call: Call, source: Source): void {
  const given = call.args.find(({ chain }) => IS_ROUTER.test(chain));
  if (!given || call.callee.startsWith('?')) return;
  const { name, prefix } = routerOf(given, source);
  source.mount({ router: call.callee, parent: name, prefix, line: call.node.line });
}

export const grpc: Framework = {
  languages: ['go'],
  read(source) {
    for (const symbol of source.facts.symbols.filter(({ kind, exported }) => kind === 'method' && exported)) {
      const node = source.nodeOf(symbol);
      const parameters = node?.field('parameters')?.text ?? '';
      // A gateway serves gRPC methods under URLs, but not Connect's.
      const framework = parameters.includes('connect.Request') ? 'connect' : 'grpc';
      if (node?.field('body') && RPC_SIGNATURE.test(parameters))
        source.add(symbol, { kind: 'route', name: `RPC ${symbol.name}`, framework, method: 'RPC' });
    }
  },
};
