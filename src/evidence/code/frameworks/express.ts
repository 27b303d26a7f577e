import type { Syntax } from '../facts/syntax.js';
import { itemsOf, named, pathOf, stringsOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import { isFunction } from '../languages/javascript-declarations.js';
import { type Framework, SCRIPTS, type Source } from './framework.js';
import { addMount, addRoute, givenPath, HTTP_METHOD } from './routers.js';

const SERVERS = /^(express|fastify|koa|@koa\/router|hono|h3|elysia|restify|polka|@hapi\/hapi)\b/;
const SERVER_NAME = /(^|\.)(app|server|fastify|\w*[rR]outer|routes?)$/;
const CLIENT_NAME = /axios|client|http|fetch|request|cache|storage|headers|params/i;

/** Express, and the servers that register routes as it does: Fastify, Koa, Hono, h3, Elysia. */
export const express: Framework = {
  languages: SCRIPTS,
  read(source) {
    const server = source.imported(SERVERS);
    for (const call of source.calls) {
      if (!call.receiver) continue;
      if (HTTP_METHOD.test(call.name) || call.name === 'all') readRoute(call, source, server);
      else if (call.name === 'route' && hasHandler(call.args[0])) {
        const path = pathOf(named(call.args, 'url', 'path'));
        if (path) addRoute(source, server ?? 'fastify', call, path, stringsOf(named(call.args, 'method')));
      } else if (/^(use|route|mount|register)$/.test(call.name)) readMount(call, source);
    }
  },
};

/** As a key, a shorthand or a method. */
function hasHandler(options: Syntax | undefined): boolean {
  return options?.type === 'object' && options.children.some(({ text }) => /^(async )?handler\b/.test(text));
}

function readRoute(call: Call, source: Source, server: string | undefined): void {
  const [first, ...handlers] = call.args;
  const framework = server ?? 'express';
  if (first && followsRoute(call, source)) {
    addRoute(source, framework, call, '', [call.name]);
    return;
  }
  const last = handlers.at(-1);
  const receiver = call.receiver?.excerpt(40) ?? '';
  if (!last || CLIENT_NAME.test(receiver.split('(')[0] ?? '')) return;
  const isHandler = isFunction(last) || hasHandler(last);
  const isAnswered = /^(await_expression|return_statement)$/.test(call.node.parent?.type ?? '');
  if (!isHandler && (last.type === 'object' || isAnswered || !(server || SERVER_NAME.test(receiver)))) return;
  // A path may lack its leading slash where the call is clearly a route's. Koa's `get(name, path, ...)` starts with none.
  const isRouter = server !== undefined && SERVER_NAME.test(receiver) && isHandler && !pathOf(handlers[0]);
  const paths = itemsOf(first).map((one) => (server && SERVER_NAME.test(receiver) ? givenPath(one) : pathOf(one)));
  for (const path of paths)
    if (path && (isRouter || /^(\/|\*|\$\{)/.test(path))) addRoute(source, framework, call, path, [call.name]);
}

/** `router.route('/books').get(list).post(create)`. */
function followsRoute({ receiver }: Call, source: Source): boolean {
  const before = source.callAt(receiver);
  if (!before) return false;
  return before.name === 'route'
    ? before.args.length === 1 && pathOf(before.args[0]) !== undefined
    : followsRoute(before, source);
}

function readMount(call: Call, source: Source): void {
  const [first, ...others] = call.args;
  if (!first) return;
  if (call.name === 'register') addMount(source, call, first, givenPath(named(others, 'prefix')));
  else if (pathOf(first) !== undefined) for (const child of others) addMount(source, call, child, givenPath(first));
  else {
    addMount(source, call, first, '');
    const prefix = /^[\w$.]+$/.test(first.text) ? givenPath(first) : '';
    for (const child of others) addMount(source, call, child, prefix, 'optional');
  }
}
